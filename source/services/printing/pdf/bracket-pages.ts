import { clamp, compact, range } from 'es-toolkit';
import { bySide, type Pair, type Side, SIDES } from '../../../engine/tournament/moves';
import { type GameView, nameOf, type SeatView, winnerOf } from '../../../state/formats/game-view';
import { gameNumber, seatLabel } from '../../../state/formats/seat-labels';
import { isTrueTree, layOutTree, type PlacedGame } from '../../../state/formats/tree-layout';
import type { TournamentView, Tree } from '../../../state/formats/view';
import { describeThirdPlace } from '../../../state/formats/words';
import { INK } from './sheet';
import type { TournamentSheet } from './tournament-sheet';

const HEADINGS_HEIGHT = 20;
const FOOT_HEIGHT = 22;
/** A line is one name's, and takes two of the layout's rows so that a winner can sit between two. */
const LINES_A_PAGE = 64;
const WIDEST_SPACING = 56;
/** The least spacing of lines at which a seat's label stands under its line and not on it. */
const CLOSEST_FOR_LABELS = 24;
/** The gap between rounds that no line joins. */
const GAP_BETWEEN_COLUMNS = 16;

/** A bracket as it stands, with a line to write on wherever a name is still to come. A large one takes several pages. */
export function drawBracketPages(sheet: TournamentSheet, view: TournamentView, tree: Tree): void {
  const { names, trees } = view;
  const layout = layOutTree(tree, { within: 2, between: 2 });
  const first = layout.columns.findIndex(({ length }) => length > 0);
  const columns = layout.columns.slice(first);
  const isJoined = isTrueTree(tree);
  const headings = [
    ...tree.rounds.slice(first).map(({ title }) => title),
    tree.decidesChampion ? 'Champion' : 'To the final',
  ];
  const lineCount = (layout.rowCount + 1) / 2;
  const pageCount = Math.ceil(lineCount / LINES_A_PAGE);

  for (const index of range(pageCount)) {
    const subtitle = compact([
      trees.length > 1 && tree.title,
      !isJoined && 'Winners are seeded afresh each round',
      pageCount > 1 && `page ${index + 1} of ${pageCount}`,
    ]);
    const page = sheet.addPage(subtitle.join(' · '), lineCount > 16 ? 'portrait' : 'landscape');
    const top = page.y + HEADINGS_HEIGHT;
    const height = page.height - HEADINGS_HEIGHT - FOOT_HEIGHT;
    const columnWidth = page.width / headings.length;
    const spacing = Math.min(WIDEST_SPACING, height / Math.min(lineCount, LINES_A_PAGE));
    const size = Math.min(13, spacing * 0.65);
    const small = clamp(spacing / 4, Math.min(6, size * 0.75), 10);
    const firstRow = index * LINES_A_PAGE * 2;
    const xOf = (column: number): number => page.x + column * columnWidth;
    const yOf = (row: number): number => top + ((row - firstRow) / 2 + 1) * spacing;
    const isOnPage = (row: number): boolean =>
      row >= firstRow - 1 && row < firstRow + LINES_A_PAGE * 2 - 1;

    const drawName = (
      column: number,
      row: number,
      seat: SeatView,
      game?: GameView,
      side: Side = 0,
    ): void => {
      if (!isOnPage(row)) return;
      const indent = !isJoined && column > 0 ? GAP_BETWEEN_COLUMNS : 0;
      const x = xOf(column) + indent;
      const width = columnWidth - indent;
      const line = { y: yOf(row) - size * 1.4, height: size * 1.4 };
      const boxWidth = game && !game.isBye ? Math.min(size * 2.2, width / 4) : 0;
      sheet.rule({ x, y: yOf(row) }, width);
      if (game && boxWidth > 0) {
        sheet.scoreBox({ ...line, x: x + width - boxWidth, width: boxWidth }, game, side);
      }
      const seed = !isJoined && !view.isRefereed && game && String(game.seeds[side]);
      const name = compact([seed, nameOf(seat, names)]).join('  ');
      const box = { ...line, x: x + 4, width: width - boxWidth - 8 };
      const color = game?.isDecided && game.winner !== side ? INK.rule : INK.black;
      if (name) sheet.text(name, box, { size, align: 'left', color });
    };

    const drawLabel = (column: number, row: number, label: string, isUnder: boolean): void => {
      const y = yOf(row) + (isUnder ? 1 : -small * 1.4);
      const box = { x: xOf(column) + 4, y, width: columnWidth * 0.75 - 8, height: small * 1.4 };
      if (isOnPage(row)) sheet.text(label, box, { size: small, align: 'left', color: INK.grey });
    };
    /** A game is numbered beside the upright that joins its two players. */
    const drawNumber = (column: number, { game, rows, winnerRow }: PlacedGame): void => {
      const number = gameNumber(view, game);
      // Between neighbouring lines the lower name is in the way, so the number goes outside.
      const isOutside = rows[1] - rows[0] <= 2 && isJoined;
      const x = isOutside ? xOf(column + 1) + 4 : xOf(column) + 4;
      const y = isOutside
        ? yOf(winnerRow) + 1
        : isJoined
          ? yOf(winnerRow) - small * 0.7
          : yOf(rows[1]) + 1;
      if (!number || !isOnPage(winnerRow)) return;
      sheet.text(
        `Game ${number}`,
        { x, y, width: columnWidth - 8, height: small * 1.4 },
        { size: small, align: isOutside ? 'left' : 'right', color: INK.grey },
      );
    };
    const drawUpright = (x: number, rows: Pair<number>): void => {
      const [from, to] = bySide((at) => clamp(yOf(rows[at]), top, top + height));
      if (to > from) sheet.pdf.moveTo(x, from).lineTo(x, to).lineWidth(0.9).stroke(INK.black);
    };
    const drawGame = (column: number, placed: PlacedGame): void => {
      const { game, sides, seats, rows } = placed;
      for (const at of SIDES) {
        drawName(column, rows[at], seats[at], game, sides[at]);
        const needsWords =
          seats[at] === 'bye' || (seats[at] === undefined && !placed.isJoined[at] && tree.isFixed);
        if (needsWords) {
          drawLabel(
            column,
            rows[at],
            seatLabel(view, game, sides[at]),
            spacing > CLOSEST_FOR_LABELS,
          );
        }
      }
      drawNumber(column, placed);
      drawUpright(xOf(column + 1), rows);
    };

    headings.forEach((heading, column) => {
      const box = { x: xOf(column) + 4, y: page.y, width: columnWidth - 8, height: 14 };
      sheet.text(heading, box, { size: 9, align: 'left', color: INK.grey });
    });
    columns.forEach((games, column) => {
      for (const placed of games) drawGame(column, placed);
    });
    const final = columns.at(-1)![0]!;
    drawName(columns.length, final.winnerRow, winnerOf(final.game));
    if (tree.thirdPlace) {
      const foot = { ...page, y: page.y + page.height - 14, height: FOOT_HEIGHT };
      sheet.text(describeThirdPlace(view, tree.thirdPlace), foot, { size: 11, align: 'right' });
    }
  }
}
