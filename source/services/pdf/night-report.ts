import { chunk } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import { progressOf, rulesOf, titleOf } from '../../state/games/games';
import { describeAccounts } from '../../state/night/accounts';
import { type Payout, payoutsOf, writtenShare } from '../../state/night/payouts';
import type { NightRecord } from '../../state/night/record';
import { nightView } from '../../state/night/view';
import { describeProof, describeWinner } from '../../state/night/wording';
import { localPaper } from '../locale';
import { type Box, type Drawn, INK, Sheet } from './sheet';

const MARGIN = 44;
const HEADING = 78;
const ACCOUNT_LINE = 18;
/** What is under the accounts. */
const FOOT = 36;
/** More than this leave no space to sign, so the rest goes on to another page. */
const MOST_ROWS = 30;
const COLUMNS = [
  ['Game', 0.08, 'left'],
  ['Pattern', 0.15, 'left'],
  ['Prize', 0.2, 'left'],
  ['Won by', 0.22, 'left'],
  ['Call', 0.06, 'right'],
  ['Share', 0.1, 'right'],
  ['Signature', 0.19, 'left'],
] as const;
const GAP = 10;

/** A winner's row has a line to sign on. A game's name has a row to itself. */
type Row = { cells: readonly string[]; isSigned?: boolean; name?: string };

/** For the treasurer: every winner and share with a place to sign, the accounts, and what lets anyone check the draws. */
export function drawNightReport(record: NightRecord, font: string | undefined): Promise<Drawn> {
  const view = nightView(record);
  const sheet = new Sheet(titleOf(record), font);

  const rows = payoutsOf(view).flatMap((payout, index, all) =>
    rowsOf(payout, payout.game !== all[index - 1]?.game, view.variant),
  );
  const accounts = describeAccounts(record);
  sheet.noteIncomplete([
    titleOf(record),
    ...rows.flatMap(({ cells, name = '' }) => [...cells, name]),
    ...accounts,
  ]);

  const pages = rows.length > 0 ? chunk(rows, MOST_ROWS) : [[]];
  for (const some of pages) {
    const page = sheet.newPage(localPaper());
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

    const totals = some === pages.at(-1) ? accounts : [];
    const heightForRows = page.height - 2 * MARGIN - HEADING - FOOT - totals.length * ACCOUNT_LINE;
    const pitch = Math.min(28, heightForRows / some.length);
    const cells = COLUMNS.map(([heading]) => heading);
    drawRow(sheet, { cells }, line(MARGIN + HEADING - 18, 16), INK.grey);
    some.forEach((row, index) =>
      drawRow(sheet, row, line(MARGIN + HEADING + index * pitch, pitch), INK.black),
    );
    const end = MARGIN + HEADING + some.length * pitch + 16;
    totals.forEach((text, index) =>
      sheet.text(text, line(end + index * ACCOUNT_LINE, ACCOUNT_LINE), {
        size: 12,
        align: 'right',
      }),
    );
    for (const text of describeProof(record)) {
      sheet.text(text, line(page.height - MARGIN - 10, 10), {
        size: 7,
        align: 'left',
        color: INK.grey,
      });
    }
  }
  return sheet.finish();
}

function rowsOf(payout: Payout, startsGame: boolean, variant: Variant): Row[] {
  const { game, gameName, pattern, prize, winners } = payout;
  const number = startsGame ? String(game) : '';
  const start = [gameName ? '' : number, pattern.title, prize];
  const rows: Row[] = winners.map((winner, place) => ({
    cells: [
      ...(place === 0 ? start : ['', '', '']),
      describeWinner(winner, variant),
      String(winner.call),
      writtenShare(payout) ?? '',
    ],
    isSigned: true,
  }));
  return [
    ...(startsGame && gameName ? [{ cells: [number], name: gameName }] : []),
    ...(rows.length > 0 ? rows : [{ cells: [...start, 'no winner'] }]),
  ];
}

function drawRow(sheet: Sheet, { cells, isSigned, name }: Row, box: Box, color: string): void {
  const rule = (from: number, y: number, ink: string): void => {
    sheet.pdf
      .moveTo(from, y)
      .lineTo(box.x + box.width, y)
      .lineWidth(0.5)
      .stroke(ink);
  };
  // A row that starts with a game's number has a rule above it.
  if (/^\d/.test(cells[0]!)) rule(box.x, box.y, INK.rule);
  const size = Math.min(9, box.height * 0.75);
  let x = box.x;
  COLUMNS.forEach(([heading, share, align], column) => {
    const cell = { ...box, x, width: share * box.width - GAP };
    if (cells[column]) sheet.text(cells[column], cell, { size, color, align });
    if (name && heading === 'Pattern') {
      sheet.text(name, { ...cell, width: box.x + box.width - x }, { size: size * 1.2, align });
    }
    if (isSigned && heading === 'Signature') rule(x, box.y + box.height - 5, INK.grey);
    x += share * box.width;
  });
}
