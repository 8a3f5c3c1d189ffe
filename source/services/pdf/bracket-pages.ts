import { clamp, compact, range } from 'es-toolkit';
import { bySide, type Side, SIDES } from '../../engine/tournament/moves';
import { layOutBracket, type PlacedGame } from '../../state/tournament/bracket-layout';
import {
  type GameView,
  nameOf,
  type SeatView,
  type TournamentView,
  type Tree,
  winnerOf,
} from '../../state/tournament/view';
import { describeThirdPlace } from '../../state/tournament/words';
import { INK } from './sheet';
import type { TournamentSheet } from './tournament-sheet';

const HEADINGS_HEIGHT = 20;
const FOOT_HEIGHT = 22;
/** A line is one name's, and takes two of the layout's rows so that a winner can sit between two. */
const LINES_A_PAGE = 64;
const WIDEST_SPACING = 56;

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
    tree.decidesChampion ? 'Champion' : 'To the final',
  ];
  const lineCount = (layout.rowCount + 1) / 2;
  const pageCount = Math.ceil(lineCount / LINES_A_PAGE);

  for (const index of range(pageCount)) {
    const subtitle = compact([
      trees.length > 1 && tree.title,
      pageCount > 1 && `page ${index + 1} of ${pageCount}`,
    ]);
    const page = sheet.addPage(subtitle.join(' · '), lineCount > 16 ? 'portrait' : 'landscape');
    const top = page.y + HEADINGS_HEIGHT;
    const height = page.height - HEADINGS_HEIGHT - FOOT_HEIGHT;
    const width = page.width / headings.length;
    const spacing = Math.min(WIDEST_SPACING, height / Math.min(lineCount, LINES_A_PAGE));
    const size = Math.min(13, spacing * 0.65);
    const firstRow = index * LINES_A_PAGE * 2;
    const xOf = (column: number): number => page.x + column * width;
    const yOf = (row: number): number => top + ((row - firstRow) / 2 + 1) * spacing;

    const drawName = (
      column: number,
      row: number,
      seat: SeatView,
      game?: GameView,
      side: Side = 0,
    ): void => {
      if (row < firstRow - 1 || row >= firstRow + LINES_A_PAGE * 2 - 1) return;
      const x = xOf(column);
      const line = { y: yOf(row) - size * 1.4, height: size * 1.4 };
      const boxWidth = game && !game.isBye ? Math.min(size * 2.2, width / 4) : 0;
      sheet.rule({ x, y: yOf(row) }, width);
      if (game && boxWidth > 0) {
        sheet.scoreBox({ ...line, x: x + width - boxWidth, width: boxWidth }, game, side);
      }
      const name = nameOf(seat, names);
      const box = { ...line, x: x + 4, width: width - boxWidth - 8 };
      const color = game?.isDecided && game.winner !== side ? INK.rule : INK.black;
      if (name) sheet.text(name, box, { size, align: 'left', color });
    };
    const drawGame = (column: number, { game, sides, seats, rows, isPaired }: PlacedGame): void => {
      for (const at of SIDES) drawName(column, rows[at], seats[at], game, sides[at]);
      const [from, to] = bySide((at) => clamp(yOf(rows[at]), top, top + height));
      const x = xOf(column + 1);
      if (!isPaired) sheet.pdf.dash(2, { space: 3 });
      if (to > from) sheet.pdf.moveTo(x, from).lineTo(x, to).lineWidth(0.9).stroke(INK.black);
      sheet.pdf.undash();
    };

    headings.forEach((heading, column) => {
      const box = { x: xOf(column) + 4, y: page.y, width: width - 8, height: 14 };
      sheet.text(heading, box, { size: 9, align: 'left', color: INK.grey });
    });
    columns.forEach((games, column) => games.forEach((placed) => drawGame(column, placed)));
    const final = columns.at(-1)![0]!;
    drawName(columns.length, final.winnerRow, winnerOf(final.game));
    if (tree.thirdPlace) {
      const foot = { ...page, y: page.y + page.height - 14, height: FOOT_HEIGHT };
      sheet.text(describeThirdPlace(tree.thirdPlace, names), foot, { size: 11, align: 'right' });
    }
  }
}
