import { chunk, once, range } from 'es-toolkit';
import { quoted } from '../../../text/clean';
import { refuse } from '../../../text/input-error';
import { packCard } from '../generators/cards';
import { type Grid, linesOfSquare, spotsIn, union } from '../masks';
import type { Variant } from '../variant';
import { hallPatterns } from './hall-patterns';

const LETTERS = ['B', 'I', 'N', 'G', 'O'];
const SIDE = 5;
const FREE_SPOT = 12;
const GRID: Grid = { rows: SIDE, columns: SIDE, freeMask: 1 << FREE_SPOT };
const BALLS = range(1, 76);
const COLUMNS = chunk(BALLS, 15);
const LINES = linesOfSquare(GRID, LETTERS);
const SPOTS = range(SIDE * SIDE);

const poolOf = (ball: number): number => Math.floor((ball - 1) / 15);
const nameOf = (ball: number): string => `${LETTERS[poolOf(ball)]}${ball}`;

export const SEVENTY_FIVE: Variant = {
  ...GRID,
  spec: undefined,
  title: '75-ball',
  card: undefined,
  nouns: { card: 'card', ball: 'ball', face: 'number', cage: 'real cage' },
  typedAs: 'digits',
  drawnAs: 'numbers',
  separator: ' ',
  balls: BALLS,
  pools: COLUMNS,
  headings: LETTERS,
  printedColumns: SIDE,
  flashboard: COLUMNS,
  lines: LINES,
  cardsPerDeal: 1,
  games: { usual: ['line'] },
  patterns: once(() => hallPatterns(GRID, [...LINES.keys()])),
  poolOf,
  colourGroupOf: poolOf,
  nameOf,
  shortNameOf: nameOf,
  faceOf: (ball) => ball,
  callOf: (ball, saysDigits) =>
    [
      LETTERS[poolOf(ball)],
      ball,
      ...(saysDigits && ball > 9 ? [[...String(ball)].join(' ')] : []),
    ].join(', '),

  dealerFor: (key) => (number, game) => packCard(key, number, game),

  readBall(text) {
    const [, letter, digits] = /^([A-Z])?[\s-]*(\d+)$/.exec(text.trim().toUpperCase()) ?? [];
    const ball = Number(digits);
    if (!BALLS.includes(ball) || text.trim().startsWith('-')) {
      refuse(`${quoted(text)} is not a ball. Type a number from 1 to 75, such as 42 or N42.`);
    }
    if (letter !== undefined && letter !== LETTERS[poolOf(ball)]) {
      refuse(`There is no ${letter}${ball}: ${ball} is ${nameOf(ball)}.`);
    }
    return ball;
  },

  deal(random) {
    const columns = COLUMNS.map((balls) => random.shuffled(balls));
    return [
      SPOTS.map((spot) =>
        spot === FREE_SPOT ? 0 : columns[spot % SIDE]![Math.floor(spot / SIDE)]!,
      ),
    ];
  },

  isLegal: (numbers) =>
    numbers.length === SPOTS.length &&
    new Set(numbers).size === SPOTS.length &&
    numbers.every((number, spot) =>
      spot === FREE_SPOT ? number === 0 : poolOf(number) === spot % SIDE,
    ),

  layOut: () => chunk(SPOTS, SIDE),

  ballsFor(masks) {
    const used = spotsIn(union(masks) & ~GRID.freeMask).map((spot) => spot % SIDE);
    return BALLS.filter((ball) => used.includes(poolOf(ball)));
  },
};
