import { chunk, once, range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { quoted } from '../../../text/clean';
import { refuse } from '../../../text/input-error';
import { streamOf } from '../generators/stream';
import { dealStrip } from '../generators/strips';
import { type Grid, maskWhere, union } from '../masks';
import type { Dealer, NamedPattern, Variant } from '../variant';
import { NICKNAMES, ninetyCall } from './ninety-calls';
import { bothOf, titled } from './square-patterns';

// A ticket's spots are its 15 numbers, five to a row. Its blanks are only a matter of layout.
const GRID: Grid = { rows: 3, columns: 5, freeMask: 0 };
const CARD = '90-ball';
const BALLS = range(1, 91);
const ROWS = times(3, (index) => maskWhere(GRID, (row) => row === index));

const poolOf = (ball: number): number => Math.min(8, Math.floor(ball / 10));

function patterns(): NamedPattern[] {
  const whole = [union(ROWS)];
  const corners = maskWhere(GRID, (row, column) => row !== 1 && column % 4 === 0);
  const stages = [
    { ...titled('One line', ROWS, 'any line', 'single line', '1 line'), name: 'line' },
    titled('Two lines', bothOf(ROWS, ROWS), 'double line', '2 lines'),
    titled('Full house', whole, 'house', 'housie', 'blackout', 'coverall'),
  ];
  const sidePrizes = [
    { ...titled('Early five', whole, 'jaldi five', 'quick five', 'early 5'), anyOf: 5 },
    { ...titled('Four corners', [corners]), name: 'corners' },
    ...['Top', 'Middle', 'Bottom'].map((row, index) =>
      titled(`${row} line`, [ROWS[index]!], `${row} row`),
    ),
  ];
  return [...stages, ...sidePrizes.map((prize) => ({ ...prize, isSidePrize: true }))].map(
    (pattern) => ({ ...pattern, card: CARD }),
  );
}

export const NINETY: Variant = {
  ...GRID,
  spec: { balls: 90 },
  title: '90-ball',
  card: CARD,
  nouns: { card: 'ticket', ball: 'ball', face: 'number', cage: 'real cage' },
  typedAs: 'digits',
  drawnAs: 'numbers',
  separator: ' ',
  balls: BALLS,
  pools: times(9, (pool) => BALLS.filter((ball) => poolOf(ball) === pool)),
  headings: [],
  printedColumns: 9,
  flashboard: chunk(BALLS, 15),
  lines: new Map(ROWS.map((mask, row) => [mask, `row ${row + 1}`])),
  cardsPerDeal: 6,
  games: {
    usual: ['line', 'two-lines', 'full-house'],
    tambola: ['early-five', 'corners', 'top-line', 'middle-line', 'bottom-line', 'full-house'],
  },
  nicknames: NICKNAMES,
  patterns: once(patterns),
  poolOf,
  colourGroupOf: poolOf,
  nameOf: String,
  shortNameOf: String,
  faceOf: (ball) => ball,
  callOf: ninetyCall,
  readBall: (text) =>
    /^\d+$/.test(text.trim()) && BALLS.includes(Number(text))
      ? Number(text)
      : refuse(`${quoted(text)} is not a ball. Type a number from 1 to 90.`),
  deal: (random) => dealStrip((count) => random.below(count)),
  dealerFor: stripDealer,
  isLegal: (numbers) =>
    numbers.length === 15 &&
    new Set(numbers).size === 15 &&
    numbers.every(
      (ball, spot) =>
        BALLS.includes(ball) && (spot % 5 === 0 || poolOf(ball) > poolOf(numbers[spot - 1]!)),
    ),
  layOut: (numbers) =>
    times(3, (row) =>
      times(9, (column) =>
        range(row * 5, row * 5 + 5).find((spot) => poolOf(numbers[spot]!) === column),
      ),
    ),
};

/** Tickets are asked for in order, so the latest strip is kept rather than dealt six times. */
function stripDealer(key: number): Dealer {
  let latest = { place: '', tickets: [] as number[][] };
  return (number, game) => {
    const strip = Math.floor((number - 1) / 6);
    const place = `${strip} ${game}`;
    if (place !== latest.place) latest = { place, tickets: dealStrip(streamOf(key, strip, game)) };
    return latest.tickets[(number - 1) % 6]!;
  };
}
