import { range, times } from 'es-toolkit/compat';
import {
  type BracketLayout,
  layOutBracket,
  packedLayout,
  type PlacedGame,
} from '../../../state/tournament/bracket-layout';
import { type GameView, nameOf, winnerOf } from '../../../state/tournament/game-view';
import { gameNumber, isReferredTo, seatLabel } from '../../../state/tournament/seat-labels';
import { SIDES, type TournamentView, type Tree } from '../../../state/tournament/view';
import { clip, padEnd, spaces, widthOf } from '../../../text/width';
import type { Area } from '../../display';
import { centred, windowStart } from '../../drawing/arrange';
import { shortNames } from '../../drawing/short-names';
import { theme } from '../../theme';
import { type BracketColumn, fitColumns, STAR_WIDTH } from './bracket-columns';

/** The game to keep in view, whether it is pointed at, and whether its round's seeds are shown. */
export type BracketFocus = { game: GameView | undefined; isMarked: boolean; showsSeeds: boolean };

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
type Style = BracketColumn & {
  view: TournamentView;
  labelWidth: number;
  names: readonly string[];
  marked: GameView | undefined;
};

/** The part of a bracket around one game, and arrows for the directions in which there is more. */
export function drawBracket(
  view: TournamentView,
  tree: Tree,
  focus: BracketFocus,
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
    hasSeeds: focus.showsSeeds,
    labelWidth: widestLabel(view, games),
    numberWidth: isReferredTo(tree, index) ? widestNumber(view, games) : 0,
  }));
  const { shown, championWidth } = fitColumns(layout, names, extras, column, area.width);

  const [upper, lower] = placed.rows;
  // When the two players are too far apart to show together, the upper one is shown.
  const middle = lower - upper < height ? Math.ceil((upper + lower) / 2) : upper;
  const window = { top: windowStart(middle, height, rowCount), rows: Math.min(height, rowCount) };
  const marked = focus.isMarked ? focus.game : undefined;
  const drawn = shown.flatMap((each) => {
    const games = columns[each.index]!;
    const cells = drawColumn(games, window, {
      ...each,
      view,
      marked,
      labelWidth: extras[each.index]!.labelWidth,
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

/** With a `#` before it, and some line after it. */
function widestNumber(view: TournamentView, games: readonly PlacedGame[]): number {
  const highest = games.reduce((most, { game }) => Math.max(most, gameNumber(view, game) ?? 0), 0);
  return String(highest).length + 2;
}

/** `game 7` becomes `#7`, as the game itself is marked, where the `widest` label has no room. */
export function fitLabel(label: string, width: number, widest = widthOf(label)): string {
  return clip(widest <= width ? label : label.replaceAll('of game ', 'of #'), width);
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
  const seed = style.seedWidth > 0 ? String(game.seeds[side]).padStart(style.seedWidth) : '';
  if (seat === undefined) {
    if (style.followsRail) return theme.muted(`${seed} `);
    if (isJoined[place]) return '';
    return theme.muted(
      `${spaces(style.seedWidth)} ${fitLabel(seatLabel(style.view, game, side), style.nameWidth, style.labelWidth)} `,
    );
  }
  const name = style.names[seat]!;
  const hasWon = game.winner === side;
  if (game === style.marked) return theme.selected(`${seed} ${name}${hasWon ? '✓' : '◂'}`);
  const paint = hasWon ? theme.strong : game.isDecided ? theme.muted : String;
  return `${theme.muted(seed)} ${paint(name)}${hasWon ? theme.good('✓') : ' '}`;
}
