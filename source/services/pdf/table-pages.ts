import { chunk } from 'es-toolkit';
import { tableCells, tieBreakNote } from '../../state/tournament/standings';
import {
  type GameView,
  isInBracket,
  namesIn,
  type TournamentView,
} from '../../state/tournament/view';
import { drawParagraph } from './paragraph';
import { type Box, INK } from './sheet';
import type { TournamentSheet } from './tournament-sheet';

const ROW_HEIGHT = 19;
const FONT_SIZE = 10;
const FIGURE_WIDTH = 38;
const NOTE_WIDTH = 90;
const SCORE_BOX = { width: 30, height: 15 };
const GUTTER = 24;

/** The tables, and then every game of their rounds, two abreast, with boxes for the scores. */
export function drawTablePages(sheet: TournamentSheet, view: TournamentView): void {
  let page = sheet.addPage('', 'portrait');
  let y = page.y;
  /** The next row, on a new page unless `keptWith` more rows would fit under it. */
  const takeRow = (keptWith = 0): Box => {
    if (y + (1 + keptWith) * ROW_HEIGHT > page.y + page.height) {
      page = sheet.addPage('', 'portrait');
      y = page.y;
    }
    y += ROW_HEIGHT;
    return { ...page, y: y - ROW_HEIGHT, height: ROW_HEIGHT };
  };
  const drawHeading = (heading: string, keptWith: number): Box => {
    y += ROW_HEIGHT / 2;
    const row = takeRow(Math.min(keptWith, 8));
    sheet.text(heading, row, { size: 12, align: 'left' });
    return row;
  };

  const { headings, figuresOf } = tableCells(view);
  const drawFigures = (row: Box, figures: readonly string[], color: string): void =>
    figures.forEach((figure, at) => {
      const x = row.x + row.width - NOTE_WIDTH - (figures.length - at) * FIGURE_WIDTH;
      sheet.text(
        figure,
        { ...row, x, width: FIGURE_WIDTH },
        { size: FONT_SIZE, align: 'right', color },
      );
    });
  for (const { name, lines } of view.tables()) {
    // Before its first game, a table is left blank to be filled in by hand.
    const isBlank = lines.every(({ meetings }) => meetings.length === 0);
    drawFigures(drawHeading(name || 'Standings', lines.length), headings, INK.grey);
    for (const line of lines) {
      const row = takeRow();
      const nameWidth = row.width - NOTE_WIDTH - headings.length * FIGURE_WIDTH - 34;
      sheet.rule({ ...row, y: row.y + ROW_HEIGHT }, row.width);
      const nameBox = { ...row, x: row.x + 34, width: nameWidth };
      drawParagraph(sheet, view.names[line.entrant]!, nameBox, { size: FONT_SIZE, align: 'left' });
      if (isBlank) continue;
      sheet.text(String(line.place), { ...row, width: 26 }, { size: FONT_SIZE, align: 'right' });
      drawFigures(row, figuresOf(line), INK.black);
      const note = tieBreakNote(line);
      if (note) sheet.text(note, row, { size: 8, align: 'right', color: INK.grey });
    }
  }

  // A timetable has these games already.
  if (view.timetable) return;
  for (const { title, games } of view.rounds.filter((round) => !isInBracket(round))) {
    drawHeading(title, Math.ceil(games.length / 2));
    for (const abreast of chunk(games, 2)) {
      const row = takeRow();
      const width = (row.width - GUTTER) / 2;
      abreast.forEach((game, at) =>
        drawGame(sheet, { ...row, x: row.x + at * (width + GUTTER), width }, game, view.names),
      );
    }
  }
}

/** Two names, with a box for each one's score between them. */
function drawGame(
  sheet: TournamentSheet,
  row: Box,
  game: GameView,
  names: readonly string[],
): void {
  const [left, right] = namesIn(game, names);
  const middle = row.x + row.width / 2;
  const width = row.width / 2 - SCORE_BOX.width - 8;
  const rightBox = { ...row, x: row.x + row.width - width, width };
  const color = game.isBye ? INK.grey : INK.black;
  drawParagraph(sheet, left, { ...row, width }, { size: FONT_SIZE, align: 'right' });
  drawParagraph(sheet, right, rightBox, { size: FONT_SIZE, align: 'left', color });
  if (game.isBye) return;
  sheet.scoreBox({ ...SCORE_BOX, x: middle - SCORE_BOX.width - 2, y: row.y + 2 }, game, 0);
  sheet.scoreBox({ ...SCORE_BOX, x: middle + 2, y: row.y + 2 }, game, 1);
}
