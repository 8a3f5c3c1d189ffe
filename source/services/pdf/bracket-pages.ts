import { clamp, compact, range } from 'es-toolkit';
import type { Side } from '../../engine/tournament/moves';
import { layOutBracket, type PlacedGame } from '../../state/tournament/bracket-layout';
import {
  type GameView,
  type SeatView,
  type TournamentView,
  type Tree,
  winnerOf,
} from '../../state/tournament/view';
import { describeThirdPlace } from '../../state/tournament/words';
import { INK } from './sheet';
import type { TournamentSheet } from './tournament-sheet';

const COLUMN_HEADING = 20;
const FOOT = 22;
const ROWS_A_PAGE = 64;
const TALLEST_ROW = 56;

/** A bracket as it stands, with a line to write on wherever a name is still to come. A large one takes several pages. */
export function drawBracketPages(
  sheet: TournamentSheet,
  { names, trees }: TournamentView,
  tree: Tree,
): void {
  const layout = layOutBracket(tree, 2);
  const first = layout.columns.findIndex(({ length }) => length > 0);
  const columns = layout.columns.slice(first);
  const headings = [
    ...tree.rounds.slice(first).map(({ title }) => title),
    tree.crowns ? 'Champion' : 'To the final',
  ];
  const places = (layout.rowCount + 1) / 2;
  const pageCount = Math.ceil(places / ROWS_A_PAGE);

  for (const index of range(pageCount)) {
    const subtitle = compact([
      trees.length > 1 && tree.title,
      pageCount > 1 && `page ${index + 1} of ${pageCount}`,
    ]);
    const room = sheet.addPage(subtitle.join(' · '), places > 16 ? 'portrait' : 'landscape');
    const area = {
      ...room,
      y: room.y + COLUMN_HEADING,
      height: room.height - COLUMN_HEADING - FOOT,
    };
    const width = area.width / headings.length;
    const pitch = Math.min(TALLEST_ROW, area.height / Math.min(places, ROWS_A_PAGE));
    const size = Math.min(13, pitch * 0.65);
    const firstRow = index * ROWS_A_PAGE * 2;
    const lineAt = (row: number): number => area.y + ((row - firstRow) / 2 + 1) * pitch;
    const isOnPage = (row: number): boolean =>
      row >= firstRow - 1 && row < firstRow + ROWS_A_PAGE * 2 - 1;

    const drawName = (
      column: number,
      row: number,
      seat: SeatView,
      game?: GameView,
      side: Side = 0,
    ): void => {
      if (!isOnPage(row)) return;
      const text = {
        x: area.x + column * width + 4,
        y: lineAt(row) - size * 1.4,
        height: size * 1.4,
      };
      const boxWidth = game && !game.isBye ? Math.min(size * 2.2, width / 4) : 0;
      const hasLost = game?.isDecided && game.winner !== side;
      sheet.rule({ x: text.x - 4, y: lineAt(row) }, width);
      if (boxWidth > 0) {
        sheet.scoreBox({ ...text, x: text.x - 4 + width - boxWidth, width: boxWidth }, game!, side);
      }
      if (typeof seat !== 'number') return;
      sheet.text(
        names[seat]!,
        { ...text, width: width - boxWidth - 8 },
        { size, align: 'left', color: hasLost ? INK.rule : INK.black },
      );
    };
    const drawGame = (column: number, { game, sides, seats, rows, isPaired }: PlacedGame): void => {
      seats.forEach((seat, place) => drawName(column, rows[place]!, seat, game, sides[place]));
      const [top, bottom] = rows.map((row) => clamp(lineAt(row), area.y, area.y + area.height)) as [
        number,
        number,
      ];
      const x = area.x + (column + 1) * width;
      if (!isPaired) sheet.pdf.dash(2, { space: 3 });
      if (bottom > top) sheet.pdf.moveTo(x, top).lineTo(x, bottom).lineWidth(0.9).stroke(INK.black);
      sheet.pdf.undash();
    };

    headings.forEach((heading, column) =>
      sheet.text(
        heading,
        { x: area.x + column * width + 4, y: room.y, width: width - 8, height: 14 },
        { size: 9, align: 'left', color: INK.grey },
      ),
    );
    columns.forEach((games, column) => games.forEach((placed) => drawGame(column, placed)));
    const final = columns.at(-1)![0]!;
    drawName(columns.length, final.winnerRow, winnerOf(final.game));
    if (tree.thirdPlace) {
      sheet.text(
        describeThirdPlace(tree.thirdPlace, names),
        { ...room, y: room.y + room.height - 14, height: 22 },
        { size: 11, align: 'right' },
      );
    }
  }
}
