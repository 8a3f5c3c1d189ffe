import { clamp } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import {
  type BracketLayout,
  layOutBracket,
  packedLayout,
  type PlacedGame,
} from '../../../state/tournament/bracket-layout';
import {
  type GameView,
  roundTitle,
  seedDigits,
  type TournamentView,
} from '../../../state/tournament/view';
import { padEnd, spaces } from '../../../text/width';
import type { Area } from '../../display';
import { centred, windowStart } from '../../drawing/arrange';
import { shortNames, widestOf } from '../../drawing/short-names';
import { theme } from '../../theme';

type Style = {
  names: readonly string[];
  seedWidth: number;
  nameWidth: number;
  width: number;
  focus: GameView | undefined;
};

type Window = { left: number; top: number; rows: number };

const NARROWEST_NAME = 7;
/** A space after the seed, the mark after the name, and the connector. */
const TRIMMINGS = 4;
const LONGEST_ARM = 14;

export function bracketRows(view: TournamentView): number {
  return packedLayout(view).rowCount + 1;
}

/** The part of the bracket around one game, and arrows for the directions in which there is more. */
export function drawBracket(
  view: TournamentView,
  focus: GameView,
  marksFocus: boolean,
  room: Area,
): { lines: string[]; more: string } {
  const height = room.height - 1;
  const spacing = [4, 2, 1].find((rows) => rows * (view.names.length - 1) < height);
  const layout = spacing ? layOutBracket(view, spacing) : packedLayout(view);
  const { columns, ...widths } = fitColumns(view, room.width);
  const style = { ...widths, focus: marksFocus ? focus : undefined };
  const window = windowAround(focus, layout, { width: columns, height });

  const drawn = times(columns, (offset) => drawColumn(layout, window.left + offset, window, style));
  const lines = times(window.rows + 1, (row) => drawn.map((cells) => cells[row]).join(''));
  const arrows = [
    window.left > 0 ? '←' : '',
    window.top > 0 ? '↑' : '',
    window.top + window.rows < layout.rowCount ? '↓' : '',
    window.left + columns < layout.columns.length ? '→' : '',
  ].join('');
  return { lines: centred(lines, room), more: arrows && `more ${arrows}` };
}

/** As many rounds as fit with readable names, and then names as long as that allows. */
function fitColumns(
  view: TournamentView,
  room: number,
): Omit<Style, 'focus'> & { columns: number } {
  const seedWidth = seedDigits(view);
  const besideName = seedWidth + TRIMMINGS;
  const columns = clamp(Math.floor(room / (besideName + NARROWEST_NAME)), 1, view.rounds.length);
  const share = Math.floor(room / columns);
  const names = shortNames(view.names, share - besideName);
  const nameWidth = Math.min(widestOf(names) + 1, share - besideName);
  return {
    columns,
    names,
    seedWidth,
    nameWidth,
    width: Math.min(share, besideName + nameWidth + LONGEST_ARM),
  };
}

/** `size` is in rounds and rows. The round after the game's own stays in view, to show where its winner goes. */
function windowAround(focus: GameView, { columns, rowCount }: BracketLayout, size: Area): Window {
  const column = typeof focus.round === 'number' ? focus.round - 1 : columns.length - 1;
  const [upper, lower] = (
    columns[column]!.find(({ game }) => game === focus) ?? columns.at(-1)![0]!
  ).rows;
  // When the two players are too far apart to show together, the upper one is shown.
  const middle = lower - upper < size.height ? Math.ceil((upper + lower) / 2) : upper;
  return {
    left: windowStart(column, size.width - 1, columns.length - 1),
    top: windowStart(middle, size.height, rowCount),
    rows: Math.min(size.height, rowCount),
  };
}

function drawColumn(
  { columns }: BracketLayout,
  column: number,
  { top, rows }: Window,
  style: Style,
): string[] {
  const cells = times(rows, () => spaces(style.width));
  for (const placed of columns[column]!) {
    const lastRow = Math.min(placed.rows[1], top + rows - 1);
    for (let row = Math.max(placed.rows[0], top); row <= lastRow; row++) {
      cells[row - top] = drawCell(placed, row, column === columns.length - 1, style);
    }
  }
  return [theme.muted(padEnd(` ${roundTitle(column + 1, columns.length)}`, style.width)), ...cells];
}

function drawCell(placed: PlacedGame, row: number, isFinal: boolean, style: Style): string {
  const { game, rows, winnerRow, isPaired } = placed;
  const isFocused = game === style.focus;
  const place = rows.indexOf(row);
  const labelWidth = style.seedWidth + style.nameWidth + 2;
  const arm = (place === -1 ? ' ' : '─').repeat(style.width - labelWidth - 1);
  const corner = (row === winnerRow && !isFinal ? '┬┴├' : '┐┘│').at(place)!;
  const connector = isPaired
    ? (isFocused ? theme.selected : theme.muted)(arm + corner)
    : spaces(arm.length + 1);
  if (place === -1) return spaces(labelWidth) + connector;

  const side = placed.sides[place]!;
  const seat = placed.seats[place];
  if (typeof seat !== 'number') {
    return theme.muted(padEnd(`${spaces(style.seedWidth)} ·`, labelWidth)) + connector;
  }
  const seed = (isPaired ? String(game.seeds[side]) : '').padStart(style.seedWidth);
  const name = padEnd(style.names[seat]!, style.nameWidth);
  if (isFocused) {
    return theme.selected(`${seed} ${name}${game.winner === side ? '✓' : '◂'}`) + connector;
  }
  if (game.winner === side) {
    return `${theme.muted(seed)} ${(isFinal ? theme.gold : theme.strong)(name)}${theme.good('✓')}${connector}`;
  }
  return `${theme.muted(seed)} ${game.winner === undefined ? name : theme.muted(name)} ${connector}`;
}
