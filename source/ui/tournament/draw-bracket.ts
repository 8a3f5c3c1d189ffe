import { clamp, compact, range, sumBy } from 'es-toolkit';
import type { Pair } from '../../engine/tournament/moves';
import { YOU } from '../../state/formats/view';
import type { BracketLine } from '../../state/tournament/bracket';
import { centre, padEnd, spaces, widthOf } from '../../text/width';
import type { Area } from '../display';
import { blankLines, centred, sideBySide } from '../drawing/arrange';
import { shortNames, widestOf } from '../drawing/short-names';
import { theme } from '../theme';

export const RESEEDING = '→ is the new seed; lowest meets highest';

/** The game to keep in view, by its round from 0 and its lower seed. */
export type BracketFocus = { round: number; seed: number; isLit: boolean };

type Players = { names: readonly string[]; humans: readonly number[] };
type BracketGame = Pair<BracketLine>;

/** How a round's games are drawn. `markWidth` is for what follows a name: a new seed, a tick or the star. */
type Style = Players & {
  isBoxed: boolean;
  seedWidth: number;
  nameWidth: number;
  markWidth: number;
};

const BOX_HEIGHT = 4;
/** Rounds go out of view before a name is cut to less than this. */
const READABLE_NAME = 6;
const WIDEST_GAP = 8;

/** A gap that forfeits leave in a later round keeps its box, or the names below it would move. */
const hasBye = (game: BracketGame): boolean => game.some(({ entrant }) => entrant === 'bye');

/** The rows that a round's games need. A bye is no game, so it has one line and never a box. */
export function roundHeight(games: readonly BracketGame[], isBoxed: boolean): number {
  return sumBy(games, (game) => (hasBye(game) ? 1 : isBoxed ? BOX_HEIGHT : 2));
}

/**
 * Draws each round as a column under its heading, with arrows for the directions in which there is more.
 * Sizes depend only on the field and the area, so nothing moves as the games are played.
 */
export function drawBracket(
  columns: readonly (readonly BracketGame[])[],
  { names, humans }: Players,
  focus: BracketFocus | undefined,
  area: Area,
): { lines: string[]; more: string } {
  const height = area.height - 1;
  const rounds = columns.map((games, round) => ({
    round,
    games,
    isBoxed: roundHeight(games, true) <= height,
    seedWidth: String(2 * games.length - 1).length,
    markWidth: games.length === 1 ? 1 : 1 + String(games.length - 1).length,
  }));
  const frameWidth = (shown: typeof rounds): number =>
    sumBy(shown, ({ isBoxed, seedWidth, markWidth }) => (isBoxed ? 4 : 3) + seedWidth + markWidth);
  const nameWidthIn = (shown: typeof rounds): number =>
    Math.min(widestOf(names), Math.floor((area.width - frameWidth(shown)) / shown.length));

  // Where the rounds do not all fit, the one in play is shown with those that follow it.
  const windows = range(rounds.length, 0, -1).map((count) => {
    const first = Math.min(focus?.round ?? 0, rounds.length - count);
    return rounds.slice(first, first + count);
  });
  const shown =
    windows.find((each) => nameWidthIn(each) >= Math.min(widestOf(names), READABLE_NAME)) ??
    windows.at(-1)!;
  const nameWidth = Math.max(1, nameWidthIn(shown));
  const spare = area.width - frameWidth(shown) - shown.length * nameWidth;
  const gap = clamp(Math.floor(spare / shown.length), 0, WIDEST_GAP);

  const drawn = shown.map(({ round, games, ...sizes }) => {
    const style = { ...sizes, nameWidth, names: shortNames(names, nameWidth), humans };
    const own = focus?.round === round ? focus : undefined;
    const page = pageOf(games, own?.seed ?? 0, style.isBoxed, height);
    const blocks = page.map((game) =>
      drawGame(game, style, own?.isLit === true && own.seed === game[0].seed),
    );
    const heading = games.length === 1 ? 'Final' : `Round ${round + 1}`;
    const lines = [
      theme.muted(` ${heading}`),
      ...spreadOut(blocks, height, games.length === 1 ? drawChampion(style, games[0]!) : ''),
    ];
    return { lines, isCutAbove: page[0] !== games[0], isCutBelow: page.at(-1) !== games.at(-1) };
  });
  const arrows = compact([
    shown[0]!.round > 0 && '←',
    drawn.some(({ isCutAbove }) => isCutAbove) && '↑',
    drawn.some(({ isCutBelow }) => isCutBelow) && '↓',
    shown.at(-1) !== rounds.at(-1) && '→',
  ]).join('');
  return {
    lines: centred(
      sideBySide(
        drawn.map(({ lines }) => lines),
        spaces(gap),
      ),
      area,
    ),
    more: arrows && `more ${arrows}`,
  };
}

/** A column that is too long is cut into pages. This is the one that holds the game of a seed. */
function pageOf(
  games: readonly BracketGame[],
  seed: number,
  isBoxed: boolean,
  height: number,
): BracketGame[] {
  let [first, rows] = [0, 0];
  for (const [index, game] of games.entries()) {
    const needed = roundHeight([game], isBoxed);
    if (rows + needed > height && index > seed) return games.slice(first, index);
    if (rows + needed > height) [first, rows] = [index, 0];
    rows += needed;
  }
  return games.slice(first);
}

/** Spaces blocks evenly down a column, with a `label` just above the first if there is a row for it. */
function spreadOut(blocks: readonly string[][], height: number, label: string): string[] {
  const spare = height - blocks.flat().length;
  // Gaps between only some of the games would seem to group them.
  if (spare < blocks.length) return [...blankLines(Math.floor(spare / 2)), ...blocks.flat()];
  const gap = spare / blocks.length;
  return blocks.flatMap((block, index) => {
    const above = blankLines(
      Math.floor((index + 0.5) * gap) - Math.floor(Math.max(0, index - 0.5) * gap),
    );
    return [...(label && above.length > 0 ? above.with(-1, label) : above), ...block];
  });
}

function drawChampion({ nameWidth, seedWidth, markWidth }: Style, final: BracketGame): string {
  const isWon = final.some(({ outcome }) => outcome === 'won');
  const width = nameWidth + seedWidth + markWidth + 4;
  const label = '★ champion';
  return (isWon ? theme.gold : theme.muted)(centre(widthOf(label) <= width ? label : '★', width));
}

/** A game's rows. The game that is lit has a heavier line, so that it does not rely on colour. */
function drawGame(game: BracketGame, style: Style, isLit: boolean): string[] {
  const [upper, lower] = game.map((line) => drawLine(line, style, isLit)) as [string, string];
  if (hasBye(game)) return [theme.muted('·') + (game[0].entrant === 'bye' ? lower : upper)];
  const paint = isLit ? theme.selected : theme.muted;
  if (!style.isBoxed) return [paint(isLit ? '┏' : '┌') + upper, paint(isLit ? '┗' : '└') + lower];
  const [rule, side] = [(isLit ? '━' : '─').repeat(widthOf(upper)), paint(isLit ? '┃' : '│')];
  return [
    paint(isLit ? `┏${rule}┓` : `╭${rule}╮`),
    side + upper + side,
    side + lower + side,
    paint(isLit ? `┗${rule}┛` : `╰${rule}╯`),
  ];
}

function drawLine(
  { seed, entrant, outcome, nextSeed }: BracketLine,
  style: Style,
  isLit: boolean,
): string {
  const name = padEnd(
    typeof entrant === 'number' ? style.names[entrant]! : entrant === undefined ? '…' : 'bye',
    style.nameWidth,
  );
  const isYou = typeof entrant === 'number' && style.humans.includes(entrant);
  const isFinal = style.markWidth === 1;
  const mark =
    outcome !== 'won' ? '' : isFinal ? '★' : nextSeed === undefined ? '✓' : `→${nextSeed}`;
  const isFaded = outcome === 'lost' || typeof entrant !== 'number';
  const paint = isLit
    ? theme.selected
    : isFaded
      ? theme.muted
      : isYou
        ? theme.gold
        : outcome
          ? theme.strong
          : String;
  return (
    (isLit ? theme.selected : theme.muted)(String(seed).padStart(style.seedWidth)) +
    paint(`${isYou ? YOU : ' '}${name} `) +
    (isFinal ? theme.gold : theme.good)(mark.padEnd(style.markWidth))
  );
}
