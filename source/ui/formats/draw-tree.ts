import { times } from 'es-toolkit/compat';
import { SIDES } from '../../engine/tournament/moves';
import { type GameView, nameOf, winnerOf } from '../../state/formats/game-view';
import { gameNumber, isReferredTo, seatLabel } from '../../state/formats/seat-labels';
import {
  layOutTree,
  packedLayout,
  type PlacedGame,
  type TreeLayout,
} from '../../state/formats/tree-layout';
import type { TournamentView, Tree } from '../../state/formats/view';
import { clip, padEnd, spaces, widthOf } from '../../text/width';
import type { Area } from '../display';
import { centred, windowStart } from '../drawing/arrange';
import { shortNames } from '../drawing/short-names';
import { theme } from '../theme';
import { fitColumns, STAR_WIDTH, type TreeColumn } from './tree-columns';

/** The game to keep in view, and whether it is pointed at. */
export type TreeFocus = { game: GameView | undefined; isMarked: boolean };

/** The rows within a game and between games, the loosest first. */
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
type Style = TreeColumn & {
  view: TournamentView;
  labelWidth: number;
  names: readonly string[];
  marked: GameView | undefined;
};

/** The part of a bracket around one game, and arrows for the directions in which there is more. */
export function drawTree(
  view: TournamentView,
  tree: Tree,
  focus: TreeFocus,
  area: Area,
): { lines: string[]; more: string } {
  const names = view.labels;
  const { rowCount: fewestRows } = packedLayout(tree);
  // The headings give up their row when that brings the whole bracket into view.
  const hasHeadings = fewestRows !== area.height;
  const height = area.height - Number(hasHeadings);
  const layout = loosestLayout(tree, height);
  const { columns, rowCount } = layout;
  const final = columns.at(-1)![0]!;
  const { column, placed } = findFocus(tree, layout, focus.game);
  const extras = columns.map((games, index) => ({
    labelWidth: widestLabel(view, games),
    numberWidth: isReferredTo(tree, index) ? widestNumber(view, games) : 0,
  }));
  const { shown, championWidth } = fitColumns(layout, names, extras, column, area.width);

  const [upper, lower] = placed.rows;
  // When the two players are too far apart to show together, the upper one is shown.
  const middle = lower - upper < height ? Math.ceil((upper + lower) / 2) : upper;
  const window = { top: windowStart(middle, height, rowCount), rows: Math.min(height, rowCount) };
  const marked = focus.isMarked ? focus.game : undefined;
  const drawn = shown.map((each) =>
    drawColumn(columns[each.index]!, window, {
      ...each,
      view,
      marked,
      labelWidth: extras[each.index]!.labelWidth,
      names: shortNames(names, each.nameWidth),
    }),
  );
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

/** A seat that no line leads to says in words where its player will come from. */
function widestLabel(view: TournamentView, games: readonly PlacedGame[]): number {
  let widest = 0;
  for (const { game, sides, seats, isJoined } of games) {
    if (game.isDecided) continue;
    for (const at of SIDES) {
      if (seats[at] === undefined && !isJoined[at]) {
        widest = Math.max(widest, seatLabel(view, game, sides[at]).length);
      }
    }
  }
  return widest;
}

/** The width of a column's game numbers, with a `#` before and some line after. */
function widestNumber(view: TournamentView, games: readonly PlacedGame[]): number {
  const highest = games.reduce((most, { game }) => Math.max(most, gameNumber(view, game) ?? 0), 0);
  return String(highest).length + 2;
}

/** The layout with the most space between players that still fits the height. */
function loosestLayout(tree: Tree, height: number): TreeLayout {
  const packed = packedLayout(tree);
  for (const [within, between] of SPACINGS) {
    if (within * (packed.rowCount - 1) >= height) continue;
    const layout = layOutTree(tree, { within, between });
    if (layout.rowCount <= height) return layout;
  }
  return packed;
}

/** Finds where a game is drawn. If it is not in this bracket, it gives the first game to come, or else the final. */
function findFocus(
  tree: Tree,
  { columns }: TreeLayout,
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

/** Draws the rounds' titles. Where a column is too narrow, `Round 3` becomes `R3`, and so do the others. */
function drawHeadings({ rounds }: Tree, columns: readonly TreeColumn[]): string[] {
  // The pane's title says whose bracket it is.
  const titleAt = (index: number): string => rounds[index]!.title.replace(/^\w+' round/, 'Round');
  const allFit = columns.every(({ index, width }) => titleAt(index).length < width);
  return columns.map(({ index, width }) => {
    const title = titleAt(index);
    const isWhole = title.length < width && (allFit || !/\d/.test(title));
    return padEnd(` ${isWhole ? title : title.replace(/(?<=\w)[a-z' ]+/g, '')}`, width);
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

function drawCell(placed: PlacedGame, row: number, style: Style): string {
  const { game, rows, winnerRow } = placed;
  const paint = game === style.marked ? theme.selected : theme.muted;
  // 0 for the upper player, 1 for the lower, and -1 for a row between them.
  const place = rows.indexOf(row);
  const corner = (row === winnerRow ? '┬┴├' : '┐┘│').at(place)!;
  // A game's number goes beside its winner's line, or with its upper player if no row lies between them.
  const hasNumber = style.numberWidth > 0 && row === (rows[1] - rows[0] > 1 ? winnerRow : rows[0]);
  const number = hasNumber && gameNumber(style.view, game);
  const end = (number ? `#${number}${place === -1 ? ' ' : '─'}` : '') + corner;
  if (place === -1) return paint(end.padStart(style.width));
  const label = drawLabel(placed, place, style);
  return label + paint(end.padStart(style.width - widthOf(label), '─'));
}

function drawLabel(
  { game, sides, seats, isJoined }: PlacedGame,
  place: number,
  style: Style,
): string {
  const [side, seat] = [sides[place]!, seats[place]];
  if (seat === 'bye') return theme.muted(style.nameWidth > 2 ? ' bye ' : ' ');

  if (seat === undefined) {
    if (isJoined[place]) return '';
    return theme.muted(
      ` ${clip(seatLabel(style.view, game, side, style.labelWidth > style.nameWidth), style.nameWidth)} `,
    );
  }
  const name = style.names[seat]!;
  const hasWon = game.winner === side;
  if (style.view.withdrawn.has(seat) && !hasWon) return theme.muted(` ${name}✗`);
  if (game === style.marked) return theme.selected(` ${name}${hasWon ? '✓' : '◂'}`);
  const paint = hasWon ? theme.strong : game.isDecided ? theme.muted : String;
  return ` ${paint(name)}${hasWon ? theme.good('✓') : ' '}`;
}
