import { chunk } from 'es-toolkit';
import type { Pair } from '../../engine/tournament/moves';
import { tableCells, tieBreakNote } from '../../state/tournament/table-cells';
import { type GameView, namesIn, SIDES, type TournamentView } from '../../state/tournament/view';
import { drawParagraph } from './paragraph';
import { type Box, INK } from './sheet';
import type { TournamentSheet } from './tournament-sheet';

const ROW = 19;
const SIZE = 10;
const FIGURE_WIDTH = 38;
const NOTE_WIDTH = 90;
const BOX = { width: 30, height: 15 };
const GUTTER = 24;

/** The tables, and then every game of their rounds, two abreast, with boxes for the scores. */
export function drawTablePages(sheet: TournamentSheet, view: TournamentView): void {
  let room = sheet.addPage('', 'portrait');
  let y = room.y;
  const takeRow = (keptWith = 0): Box => {
    if (y + (1 + keptWith) * ROW > room.y + room.height) {
      room = sheet.addPage('', 'portrait');
      y = room.y;
    }
    y += ROW;
    return { ...room, y: y - ROW, height: ROW };
  };
  const drawHeading = (heading: string, keptWith: number): Box => {
    y += ROW / 2;
    const row = takeRow(Math.min(keptWith, 8));
    sheet.text(heading, row, { size: 12, align: 'left' });
    return row;
  };

  const { headings, figuresOf } = tableCells(view);
  const drawFigures = (row: Box, figures: readonly string[], color: string): void =>
    figures.forEach((figure, at) => {
      const x = row.x + row.width - NOTE_WIDTH - (figures.length - at) * FIGURE_WIDTH;
      sheet.text(figure, { ...row, x, width: FIGURE_WIDTH }, { size: SIZE, align: 'right', color });
    });
  for (const { name, lines } of view.tables()) {
    // Before its first game, a table is left blank to be filled in by hand.
    const isBlank = lines.every(({ meetings }) => meetings.length === 0);
    drawFigures(drawHeading(name || 'Standings', lines.length), headings, INK.grey);
    for (const line of lines) {
      const row = takeRow();
      const nameWidth = row.width - NOTE_WIDTH - headings.length * FIGURE_WIDTH - 34;
      sheet.rule({ ...row, y: row.y + ROW }, row.width);
      drawParagraph(
        sheet,
        view.names[line.entrant]!,
        { ...row, x: row.x + 34, width: nameWidth },
        { size: SIZE, align: 'left' },
      );
      if (isBlank) continue;
      sheet.text(String(line.place), { ...row, width: 26 }, { size: SIZE, align: 'right' });
      drawFigures(row, figuresOf(line), INK.black);
      if (tieBreakNote(line)) {
        sheet.text(tieBreakNote(line), row, { size: 8, align: 'right', color: INK.grey });
      }
    }
  }

  const inBrackets = new Set(
    view.trees.flatMap(({ rounds, thirdPlace }) => [
      ...rounds.map(({ id }) => id),
      thirdPlace?.round,
    ]),
  );
  for (const { title, games } of view.rounds.filter(({ id }) => !inBrackets.has(id))) {
    drawHeading(title, Math.ceil(games.length / 2));
    for (const abreast of chunk(games, 2)) {
      const row = takeRow();
      const width = (row.width - GUTTER) / 2;
      abreast.forEach((game, at) =>
        drawGame(
          sheet,
          { ...row, x: row.x + at * (width + GUTTER), width },
          game,
          namesIn(game, view.names),
        ),
      );
    }
  }
}

function drawGame(
  sheet: TournamentSheet,
  row: Box,
  game: GameView,
  [left, right]: Pair<string>,
): void {
  const middle = row.x + row.width / 2;
  const width = row.width / 2 - BOX.width - 8;
  drawParagraph(sheet, left, { ...row, width }, { size: SIZE, align: 'right' });
  drawParagraph(
    sheet,
    right,
    { ...row, x: row.x + row.width - width, width },
    { size: SIZE, align: 'left', color: game.isBye ? INK.grey : INK.black },
  );
  for (const side of game.isBye ? [] : SIDES) {
    sheet.scoreBox(
      { ...BOX, x: side === 0 ? middle - BOX.width - 2 : middle + 2, y: row.y + 2 },
      game,
      side,
    );
  }
}
