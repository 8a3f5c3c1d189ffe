import { chunk } from 'es-toolkit';
import { progressOf, rulesOf, titleOf } from '../../state/games/games';
import { describeTotalPaid, payoutsOf, writtenShare } from '../../state/night/payouts';
import type { NightRecord } from '../../state/night/record';
import { nightView } from '../../state/night/view';
import { describeProof, describeWinner } from '../../state/night/wording';
import { localPaper } from '../locale';
import { type Box, INK, Sheet } from './sheet';

const MARGIN = 44;
const HEADING = 78;
const FOOT = 92;
/** More than this cannot be read on one page, so the rest goes on to another. */
const MOST_ROWS = 90;
const COLUMNS = [
  ['Game', 0.08],
  ['Pattern', 0.2],
  ['Prize', 0.2],
  ['Won by', 0.34],
  ['Call', 0.06],
  ['Share', 0.12],
] as const;
/** From this column on, they hold figures. */
const FIRST_FIGURES = 4;

/** For the treasurer: every winner and share, the total, and what lets anyone check the draws. */
export function drawNightReport(record: NightRecord, font: string | undefined): Promise<Buffer> {
  const view = nightView(record);
  const sheet = new Sheet(titleOf(record), font);
  const payouts = payoutsOf(view);
  const rows = payouts.flatMap((payout, index) => {
    const { game, pattern, prize } = payout;
    const start = [game === payouts[index - 1]?.game ? '' : String(game), pattern.title, prize];
    const winners = payout.winners.map((winner) => [
      describeWinner(winner, view.variant),
      String(winner.call),
      writtenShare(payout) ?? '',
    ]);
    return (winners.length > 0 ? winners : [['no winner']]).map((cells, place) => [
      ...(place === 0 ? start : ['', '', '']),
      ...cells,
    ]);
  });
  const total = describeTotalPaid(payouts) ?? '';
  sheet.checkCanDraw([titleOf(record), ...rows.flat()]);

  for (const some of rows.length > 0 ? chunk(rows, MOST_ROWS) : [[]]) {
    const { page } = sheet.pdf.addPage({ size: localPaper().toUpperCase(), margin: 0 });
    const line = (y: number, height: number): Box => ({
      x: MARGIN,
      y,
      width: page.width - 2 * MARGIN,
      height,
    });
    sheet.text(titleOf(record), line(MARGIN, 26), { size: 22, align: 'left' });
    const date = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });
    sheet.text(
      `${rulesOf(record).about(record)} · ${progressOf(record)} · printed ${date}`,
      line(MARGIN + 28, 14),
      { size: 9, align: 'left', color: INK.grey },
    );

    const pitch = Math.min(22, (page.height - 2 * MARGIN - HEADING - FOOT) / some.length);
    const headings = COLUMNS.map(([heading]) => heading);
    drawRow(sheet, headings, line(MARGIN + HEADING - 18, 16), INK.grey);
    some.forEach((cells, row) =>
      drawRow(sheet, cells, line(MARGIN + HEADING + row * pitch, pitch), INK.black),
    );
    const end = MARGIN + HEADING + some.length * pitch + 10;
    sheet.text(total, line(end, 20), { size: 13, align: 'right' });
    const smallPrint = { size: 8.5, align: 'left', color: INK.grey } as const;
    describeProof(record).forEach((text, row) =>
      sheet.text(text, line(end + 34 + row * 13, 13), smallPrint),
    );
  }
  return sheet.finish();
}

function drawRow(sheet: Sheet, cells: readonly string[], box: Box, color: string): void {
  // A row that starts with a game's number has a rule above it.
  if (/^\d/.test(cells[0]!)) {
    sheet.pdf
      .moveTo(box.x, box.y)
      .lineTo(box.x + box.width, box.y)
      .lineWidth(0.5)
      .stroke(INK.rule);
  }
  const size = Math.min(10, box.height * 0.75);
  let x = box.x;
  COLUMNS.forEach(([, share], column) => {
    const width = share * box.width;
    const align = column >= FIRST_FIGURES ? 'right' : 'left';
    const cell = { ...box, x, width: align === 'left' ? width - 8 : width };
    if (cells[column]) sheet.text(cells[column], cell, { size, color, align });
    x += width;
  });
}
