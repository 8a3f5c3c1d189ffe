import { chunk, clamp } from 'es-toolkit';
import { type CrossColumn, crossColumns } from '../../state/tournament/crosstable';
import { type GameView, isPlayed, namesIn } from '../../state/tournament/game-view';
import type { PublicTournament } from '../../state/tournament/record';
import { chessMark, sideNames } from '../../state/tournament/sides-and-boards';
import { cellsToFillIn, settlingNotes } from '../../state/tournament/standings';
import {
  bySide,
  isInBracket,
  type Pair,
  SIDES,
  type TableLine,
  type TableView,
  tournamentView,
} from '../../state/tournament/view';
import { drawParagraph } from './paragraph';
import { RowFlow } from './row-flow';
import { type Box, INK, type TextStyle } from './sheet';
import type { TournamentSheet } from './tournament-sheet';

const ROW_HEIGHT = 19;
const FONT_SIZE = 10;
const PLACE_WIDTH = 26;
const NARROWEST_NAME = 110;
const WIDEST_CELL = 40;
const NOTE_WIDTH = 84;
/** A crosstable with more is continued underneath. */
const MOST_CROSS_COLUMNS = 14;
const SCORE_BOX = { width: 30, height: 15 };
const GUTTER = 24;
const SHADE = '#dddddd';
const GRID_KEY =
  '1: the player in this row won · ½: drew · 0: lost · + or −: won or lost by forfeit';
const SWISS_KEY =
  '12b1: beat row 12, with Black · 13w+: won by forfeit, with White (− lost) · bye: a win · ½ alone: half-point bye · abs: absent';

/** A cell is nothing where it can never be filled in. */
type Column = { heading: string; cell: (line: TableLine) => string | undefined };

/** The tables, and then every game of their rounds, two abreast, with boxes for the scores. */
export function drawTablePages(sheet: TournamentSheet, record: PublicTournament): void {
  const view = tournamentView(record);
  const flow = new RowFlow(sheet, '', ROW_HEIGHT);
  const notes = settlingNotes(view);
  const isCrosstable = view.sport?.numbersBoards ?? false;

  const drawTable = ({ name, lines }: TableView, columns: readonly Column[]): void => {
    const head = flow.heading(name || 'Standings', lines.length);
    const right = head.x + head.width - (notes.size > 0 ? NOTE_WIDTH : 0);
    const nameX = head.x + PLACE_WIDTH + 8;
    const width = clamp((right - nameX - NARROWEST_NAME) / columns.length, WIDEST_CELL);
    const cellIn = (row: Box, at: number): Box => ({
      ...row,
      x: right - (columns.length - at) * width,
      width,
    });
    const write = (text: string, box: Box, color = INK.black): void =>
      sheet.text(text, { ...box, x: box.x + 1, width: box.width - 2 }, { size: FONT_SIZE, color });
    columns.forEach(({ heading }, at) => write(heading, cellIn(head, at), INK.grey));
    lines.forEach((line, index) => {
      const row = flow.row();
      if (index === 0) sheet.rule(row, row.width);
      sheet.rule({ ...row, y: row.y + ROW_HEIGHT }, row.width);
      const place = isCrosstable ? index + 1 : isBlank(lines) ? '' : line.place;
      sheet.text(
        String(place),
        { ...row, width: PLACE_WIDTH },
        { size: FONT_SIZE, align: 'right' },
      );
      const nameBox = { ...row, x: nameX, width: cellIn(row, 0).x - nameX - 4 };
      drawParagraph(sheet, view.names[line.entrant]!, nameBox, { size: FONT_SIZE, align: 'left' });
      columns.forEach(({ cell }, at) => {
        const [text, box] = [cell(line), cellIn(row, at)];
        sheet.pdf.rect(box.x, box.y, box.width, box.height).lineWidth(0.6);
        sheet.pdf.fillAndStroke(text === undefined ? SHADE : 'white', INK.rule);
        if (text) write(text, box);
      });
      const note = notes.get(line.entrant);
      if (note) {
        sheet.text(
          note,
          { ...row, x: right + 4, width: NOTE_WIDTH - 4 },
          { size: 8, align: 'left', color: INK.grey },
        );
      }
    });
  };

  const sides = sideNames(record);
  const { headings, figuresOf } = cellsToFillIn(record);
  for (const table of view.tables()) {
    const figures = headings.map((heading, at): Column => ({
      heading,
      cell: (line) => (isBlank(table.lines) ? '' : figuresOf(line)[at]),
    }));
    if (!isCrosstable) {
      drawTable(table, figures);
      continue;
    }
    const rows = new Map(table.lines.map(({ entrant }, index) => [entrant, index + 1]));
    const games = crossColumns(view, table).map((column) => gamesColumn(column, rows, sides));
    for (const part of chunk(games, MOST_CROSS_COLUMNS)) {
      drawTable(table, [...part, ...figures.slice(headings.indexOf('Pts'))]);
    }
    const key = view.rounds[0]!.stage === 'swiss' ? SWISS_KEY : GRID_KEY;
    sheet.text(key, flow.row(), { size: 8, align: 'left', color: INK.grey });
  }

  // A timetable has these games already.
  if (view.timetable) return;
  for (const { title, games } of view.rounds.filter((round) => !isInBracket(round))) {
    const rows = chunk(games, 2);
    flow.heading(title, rows.length + 1);
    if (sides) {
      for (const half of halvesOf(flow.row()).slice(0, games.length)) {
        drawNames(sheet, half, sides, { size: 8, color: INK.grey });
      }
    }
    for (const abreast of rows) {
      const halves = halvesOf(flow.row());
      abreast.forEach((game, at) => drawGame(sheet, halves[at]!, game, view.names));
    }
  }
}

/** Before its first game, a table is left blank to be filled in by hand. */
const isBlank = (lines: readonly TableLine[]): boolean =>
  lines.every(({ meetings }) => meetings.length === 0);

/** In Swiss, `7w1` is a win with White against the player in row 7. A round robin's grid has only the result. */
function gamesColumn(
  column: CrossColumn,
  rows: ReadonlyMap<number, number>,
  sides: Pair<string> | undefined,
): Column {
  const isGrid = column.opponent !== undefined;
  return {
    heading: isGrid ? String(column.number) : `R${column.number}`,
    cell({ entrant }) {
      const encounter = column.encounterOf(entrant);
      if (!encounter) return column.absenceOf?.(entrant);
      const { game, side, opponent } = encounter;
      if (typeof opponent !== 'number') return 'bye';
      const mark = isPlayed(game) ? chessMark(game, side) : '';
      return isGrid
        ? mark
        : `${rows.get(opponent)}${sides?.[side][0]?.toLowerCase() ?? ':'}${mark}`;
    },
  };
}

function halvesOf(row: Box): Pair<Box> {
  const width = (row.width - GUTTER) / 2;
  return bySide((at) => ({ ...row, x: row.x + at * (width + GUTTER), width }));
}

/** On either side of where the boxes for a score go. */
function drawNames(
  sheet: TournamentSheet,
  row: Box,
  [left, right]: Pair<string>,
  style: TextStyle,
): void {
  const width = row.width / 2 - SCORE_BOX.width - 8;
  drawParagraph(sheet, left, { ...row, width }, { ...style, align: 'right' });
  drawParagraph(
    sheet,
    right,
    { ...row, x: row.x + row.width - width, width },
    { ...style, align: 'left' },
  );
}

function drawGame(
  sheet: TournamentSheet,
  row: Box,
  game: GameView,
  names: readonly string[],
): void {
  drawNames(sheet, row, namesIn(game, names), {
    size: FONT_SIZE,
    color: game.isBye ? INK.grey : INK.black,
  });
  for (const side of game.isBye ? [] : SIDES) {
    const x = row.x + row.width / 2 + (side === 0 ? -SCORE_BOX.width - 2 : 2);
    sheet.scoreBox({ ...SCORE_BOX, x, y: row.y + 2 }, game, side);
  }
}
