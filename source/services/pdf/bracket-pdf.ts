import { clamp } from 'es-toolkit';
import { titleOf } from '../../state/games';
import { layOutBracket, type PlacedGame } from '../../state/tournament/bracket-layout';
import type { TournamentRecord } from '../../state/tournament/record';
import { tournamentView } from '../../state/tournament/view';
import { describeThirdPlace, tournamentProgress } from '../../state/tournament/words';
import { type Box, INK, Sheet } from './sheet';

const MARGIN = 36;
const HEADING = 62;
const FOOT = 22;
const ROWS_A_PAGE = 64;
const TALLEST_ROW = 56;

/** The bracket as it stands, with a line to write on wherever a name is still to come. A large one takes several pages. */
export function drawBracketPdf(
  record: TournamentRecord,
  font: string | undefined,
): Promise<Buffer> {
  const view = tournamentView(record);
  const { rounds, thirdPlace } = view.trees[0]!;
  const { columns, rowCount } = layOutBracket(view.trees[0]!, 2);
  const title = record.setup.referee ? 'Knockout' : titleOf(record);
  const sheet = new Sheet(title, font);
  sheet.checkCanDraw(view.names);

  const names = (rowCount + 1) / 2;
  const pageCount = Math.ceil(names / ROWS_A_PAGE);
  for (let index = 0; index < pageCount; index++) {
    const { page } = sheet.pdf.addPage({
      size: 'A4',
      layout: names > 16 ? 'portrait' : 'landscape',
      margin: 0,
    });
    const line = { x: MARGIN, y: MARGIN, width: page.width - 2 * MARGIN, height: 22 };
    sheet.text(title, { ...line, width: line.width / 2 }, { size: 18, align: 'left' });
    const status =
      tournamentProgress(record) + (pageCount > 1 ? ` · page ${index + 1} of ${pageCount}` : '');
    sheet.text(
      status,
      { ...line, x: page.width / 2, width: line.width / 2 },
      { size: 11, align: 'right', color: INK.grey },
    );
    if (thirdPlace) {
      sheet.text(
        describeThirdPlace(thirdPlace, view.names),
        { ...line, y: page.height - MARGIN - 14 },
        { size: 11, align: 'right' },
      );
    }

    const tree = {
      ...line,
      y: MARGIN + HEADING,
      height: page.height - 2 * MARGIN - HEADING - FOOT,
    };
    const width = tree.width / (columns.length + 1);
    const pitch = Math.min(TALLEST_ROW, tree.height / Math.min(names, ROWS_A_PAGE));
    const firstRow = index * ROWS_A_PAGE * 2;
    const slot = (column: number, row: number): Box => ({
      x: tree.x + column * width,
      y: tree.y + ((row - firstRow) / 2) * pitch,
      width,
      height: pitch,
    });
    const isOnPage = (row: number): boolean =>
      row >= firstRow - 1 && row < firstRow + ROWS_A_PAGE * 2 - 1;

    const drawName = (column: number, row: number, text: string, color: string): void => {
      if (!isOnPage(row)) return;
      const box = slot(column, row);
      const size = Math.min(13, pitch * 0.7);
      sheet.pdf
        .moveTo(box.x, box.y + pitch)
        .lineTo(box.x + width, box.y + pitch)
        .lineWidth(0.6)
        .stroke(INK.rule);
      if (text) {
        sheet.text(
          text,
          { x: box.x + 4, y: box.y + pitch - size * 1.3, width: width - 8, height: size * 1.3 },
          { size, align: 'left', color },
        );
      }
    };
    const drawGame = (column: number, { game, sides, seats, rows, isPaired }: PlacedGame): void => {
      seats.forEach((seat, place) => {
        const hasLost = game.winner !== undefined && game.winner !== sides[place];
        drawName(
          column,
          rows[place]!,
          typeof seat === 'number' ? view.names[seat]! : '',
          hasLost ? INK.rule : INK.black,
        );
      });
      const [top, bottom] = rows.map((row) =>
        clamp(slot(column, row).y + pitch, tree.y, tree.y + tree.height),
      ) as [number, number];
      const x = tree.x + (column + 1) * width;
      if (isPaired && bottom > top) {
        sheet.pdf.moveTo(x, top).lineTo(x, bottom).lineWidth(0.9).stroke(INK.black);
      }
    };

    [...rounds.map((round) => round.title), 'Champion'].forEach((heading, column) => {
      sheet.text(
        heading,
        { x: tree.x + column * width + 4, y: tree.y - 22, width: width - 8, height: 14 },
        { size: 9, align: 'left', color: INK.grey },
      );
    });
    columns.forEach((games, column) => games.forEach((placed) => drawGame(column, placed)));
    drawName(
      columns.length,
      columns.at(-1)![0]!.winnerRow,
      view.names[view.champion ?? -1] ?? '',
      INK.black,
    );
  }
  return sheet.finish();
}
