import { remembered } from '../../../state/history';
import {
  type BracketLayout,
  layOutBracket,
  type PlacedGame,
} from '../../../state/tournament/bracket-layout';
import { type GameView, roundTitle, type TournamentView } from '../../../state/tournament/view';
import { clamp, times } from '../../../text/numbers';
import { centre, padEnd, spaces } from '../../../text/width';
import type { Area } from '../../display';
import { blankLines, windowStart } from '../../drawing/arrange';
import { theme } from '../../theme';
import { shortNames, widestOf } from '../../drawing/short-names';

type Style = {
  names: readonly string[];
  seedWidth: number;
  nameWidth: number;
  width: number;
  focus: GameView | undefined;
};

const NARROWEST_NAME = 7;
/** A space after the seed, the mark after the name, and the connector. */
const TRIMMINGS = 4;
const LONGEST_ARM = 14;

const tightLayout = remembered((view: TournamentView): BracketLayout => layOutBracket(view, 1));

export function bracketRows(view: TournamentView): number {
  return tightLayout(view).rowCount + 1;
}

/** The part of the bracket around one game, and arrows for the directions in which there is more. */
export function drawBracket(
  view: TournamentView,
  focus: GameView,
  marksFocus: boolean,
  room: Area,
): { lines: string[]; more: string } {
  const height = room.height - 1;
  const spacing = [4, 2].find((rows) => rows * (tightLayout(view).rowCount - 1) < height);
  const { columns, rowCount } = spacing ? layOutBracket(view, spacing) : tightLayout(view);

  const seedWidth = String(view.rounds[0]!.length * 2 - 1).length;
  const count = clamp(
    Math.floor(room.width / (seedWidth + NARROWEST_NAME + TRIMMINGS)),
    1,
    columns.length,
  );
  const names = shortNames(view.names, Math.floor(room.width / count) - seedWidth - TRIMMINGS);
  const nameWidth = Math.min(
    widestOf(names) + 1,
    Math.floor(room.width / count) - seedWidth - TRIMMINGS,
  );
  const width = Math.min(
    Math.floor(room.width / count),
    nameWidth + seedWidth + TRIMMINGS + LONGEST_ARM,
  );
  const style = { names, seedWidth, nameWidth, width, focus: marksFocus ? focus : undefined };

  const focusColumn = typeof focus.round === 'number' ? focus.round - 1 : columns.length - 1;
  const left = windowStart(focusColumn, count - 1, columns.length - 1);
  const { rows } = columns[focusColumn]!.find(({ game }) => game === focus) ?? columns.at(-1)![0]!;
  // When the two players are too far apart to show together, the upper one is shown.
  const top = windowStart(
    rows[1] - rows[0] < height ? Math.ceil((rows[0] + rows[1]) / 2) : rows[0],
    height,
    rowCount,
  );
  const shown = Math.min(height, rowCount);

  const drawn = times(count, (offset) => {
    const cells = times(shown, () => spaces(width));
    for (const placed of columns[left + offset]!) {
      const lastRow = Math.min(placed.rows[1], top + shown - 1);
      for (let row = Math.max(placed.rows[0], top); row <= lastRow; row++)
        cells[row - top] = drawCell(placed, row, left + offset === columns.length - 1, style);
    }
    return [
      theme.muted(padEnd(` ${roundTitle(left + offset + 1, columns.length)}`, width)),
      ...cells,
    ];
  });
  const lines = times(shown + 1, (row) => drawn.map((cells) => cells[row]).join(''));
  const above = Math.floor((height - shown) / 2);
  const more = [
    left > 0 && '←',
    top > 0 && '↑',
    top + shown < rowCount && '↓',
    left + count < columns.length && '→',
  ]
    .filter(Boolean)
    .join('');
  return {
    lines: [...blankLines(above), ...lines, ...blankLines(height - shown - above)].map((line) =>
      centre(line, room.width),
    ),
    more: more && `more ${more}`,
  };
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
  if (typeof seat !== 'number')
    return theme.muted(padEnd(`${spaces(style.seedWidth)} ·`, labelWidth)) + connector;
  const seed = (isPaired ? String(game.seeds[side]) : '').padStart(style.seedWidth);
  const name = padEnd(style.names[seat]!, style.nameWidth);
  if (isFocused)
    return theme.selected(`${seed} ${name}${game.winner === side ? '✓' : '◂'}`) + connector;
  if (game.winner === side)
    return `${theme.muted(seed)} ${(isFinal ? theme.gold : theme.strong)(name)}${theme.good('✓')}${connector}`;
  return `${theme.muted(seed)} ${game.winner === undefined ? name : theme.muted(name)} ${connector}`;
}
