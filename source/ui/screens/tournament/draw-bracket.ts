import { range, times } from 'es-toolkit/compat';
import {
  type BracketLayout,
  layOutBracket,
  packedLayout,
  type PlacedGame,
} from '../../../state/tournament/bracket-layout';
import { type GameView, nameOf, type Tree, winnerOf } from '../../../state/tournament/view';
import { padEnd, spaces, widthOf } from '../../../text/width';
import type { Area } from '../../display';
import { centred, windowStart } from '../../drawing/arrange';
import { shortNames } from '../../drawing/short-names';
import { theme } from '../../theme';
import { type BracketColumn, fitColumns, STAR_WIDTH } from './bracket-columns';

/** The game to keep in view, and whether it is pointed at. */
export type BracketFocus = { game: GameView | undefined; isMarked: boolean };

/** The loosest first. */
const SPACINGS = [
  [6, 6],
  [4, 6],
  [4, 4],
  [2, 4],
  [2, 3],
  [2, 2],
  [1, 2],
  [1, 1],
] as const;

type Window = { top: number; rows: number };
type Style = BracketColumn & { names: readonly string[]; marked: GameView | undefined };

/** The part of a bracket around one game, and arrows for the directions in which there is more. */
export function drawBracket(
  tree: Tree,
  names: readonly string[],
  focus: BracketFocus,
  area: Area,
): { lines: string[]; more: string } {
  const { rowCount: fewestRows } = packedLayout(tree);
  // The headings give up their row when that brings the whole bracket into view.
  const hasHeadings = fewestRows !== area.height;
  const height = area.height - Number(hasHeadings);
  const layout = loosestLayout(tree, height);
  const { columns, rowCount } = layout;
  const final = columns.at(-1)![0]!;
  const { column, placed } = findFocus(tree, layout, focus.game);
  const { shown, championWidth } = fitColumns(layout, names, column, area.width);

  const [upper, lower] = placed.rows;
  // When the two players are too far apart to show together, the upper one is shown.
  const middle = lower - upper < height ? Math.ceil((upper + lower) / 2) : upper;
  const window = { top: windowStart(middle, height, rowCount), rows: Math.min(height, rowCount) };
  const marked = focus.isMarked ? focus.game : undefined;
  const drawn = shown.flatMap((each) => {
    const games = columns[each.index]!;
    const cells = drawColumn(games, window, {
      ...each,
      marked,
      names: shortNames(names, each.nameWidth),
    });
    return each.railWidth > 0 ? [cells, drawRail(games, window)] : [cells];
  });
  const champion = drawChampion(tree, nameOf(winnerOf(final.game), names), championWidth);
  const lines = times(
    window.rows,
    (row) =>
      drawn.map((cells) => cells[row]).join('') +
      (row + window.top === final.winnerRow ? champion : spaces(championWidth)),
  );
  const headings = drawHeadings(tree, shown);
  const arrows = [
    columns[shown[0]!.index - 1]?.length ? '←' : '',
    window.top > 0 ? '↑' : '',
    window.top + window.rows < rowCount ? '↓' : '',
    championWidth === 0 ? '→' : '',
  ].join('');
  return {
    lines: centred(
      hasHeadings ? [theme.muted(headings.join('') + spaces(championWidth)), ...lines] : lines,
      area,
    ),
    more: arrows && `more ${arrows}`,
  };
}

/** The layout with the most space between players that still fits the height. */
function loosestLayout(tree: Tree, height: number): BracketLayout {
  const packed = packedLayout(tree);
  for (const [within, between] of SPACINGS) {
    if (within * (packed.rowCount - 1) >= height) continue;
    const layout = layOutBracket(tree, { within, between });
    if (layout.rowCount <= height) return layout;
  }
  return packed;
}

/** Where a game is drawn. If it is not in this bracket, the first game to come, or else the final. */
function findFocus(
  tree: Tree,
  { columns }: BracketLayout,
  wanted: GameView | undefined,
): { column: number; placed: PlacedGame } {
  const own = tree.rounds.findIndex(({ id }) => id === wanted?.round);
  const placed = columns[own]?.find(({ game }) => game === wanted);
  if (placed) return { column: own, placed };
  const isToCome = ({ game }: PlacedGame): boolean => !game.isDecided;
  const next = columns.findIndex((games) => games.some(isToCome));
  const column = next === -1 ? columns.length - 1 : next;
  return { column, placed: columns[column]!.find(isToCome) ?? columns[column]![0]! };
}

/** Where a column is too narrow, `Round 3` becomes `R3`, and so do the others. */
function drawHeadings({ rounds }: Tree, columns: readonly BracketColumn[]): string[] {
  const allFit = columns.every(({ index, width }) => rounds[index]!.title.length < width);
  return columns.map(({ index, width, railWidth }) => {
    const { title } = rounds[index]!;
    const isWhole = title.length < width && (allFit || !/\d/.test(title));
    return padEnd(` ${isWhole ? title : title.replace(/(?<=\w)[a-z' ]+/g, '')}`, width + railWidth);
  });
}

function drawChampion({ decidesChampion }: Tree, name: string | undefined, width: number): string {
  const text = ` ${decidesChampion ? '★' : '→'} ${width > STAR_WIDTH ? (name ?? '') : ''}`;
  return (decidesChampion ? theme.gold : theme.strong)(padEnd(text, width));
}

function drawColumn(games: readonly PlacedGame[], { top, rows }: Window, style: Style): string[] {
  const cells = times(rows, () => spaces(style.width));
  for (const placed of games) {
    const lastRow = Math.min(placed.rows[1], top + rows - 1);
    for (let row = Math.max(placed.rows[0], top); row <= lastRow; row++) {
      cells[row - top] = drawCell(placed, row, style);
    }
  }
  return cells;
}

/** The line that gathers a round's winners, until they are given their next seeds. */
function drawRail(games: readonly PlacedGame[], { top, rows }: Window): string[] {
  const joins = new Set(games.map(({ winnerRow }) => winnerRow));
  const [first, last] = [games[0]!.winnerRow, games.at(-1)!.winnerRow];
  return range(top, top + rows).map((row) => {
    if (row < first || row > last) return '  ';
    if (row === first || row === last) return theme.muted(row === first ? '─╮' : '─╯');
    return theme.muted(joins.has(row) ? '─┤' : ' ┆');
  });
}

function drawCell(placed: PlacedGame, row: number, style: Style): string {
  const { game, rows, winnerRow } = placed;
  const paint = game === style.marked ? theme.selected : theme.muted;
  // 0 for the upper player, 1 for the lower, and -1 for a row between them.
  const place = rows.indexOf(row);
  const corner = (row === winnerRow ? '┬┴├' : '┐┘│').at(place)!;
  if (place === -1) return spaces(style.width - 1) + paint(corner);
  const label = drawLabel(placed, place, style);
  return label + paint('─'.repeat(Math.max(0, style.width - 1 - widthOf(label))) + corner);
}

function drawLabel({ game, sides, seats }: PlacedGame, place: number, style: Style): string {
  const [side, seat] = [sides[place]!, seats[place]];
  if (seat === 'bye') return style.nameWidth > 2 ? theme.muted(' bye ') : '';
  const seed = style.seedWidth > 0 ? String(game.seeds[side]).padStart(style.seedWidth) : '';
  if (seat === undefined) return style.followsRail ? theme.muted(`${seed} `) : '';
  const name = style.names[seat]!;
  const hasWon = game.winner === side;
  if (game === style.marked) return theme.selected(`${seed} ${name}${hasWon ? '✓' : '◂'}`);
  const paint = hasWon ? theme.strong : game.isDecided ? theme.muted : String;
  return `${theme.muted(seed)} ${paint(name)}${hasWon ? theme.good('✓') : ' '}`;
}
