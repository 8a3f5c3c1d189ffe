import type { Variant } from '../../../engine/bingo/variant';
import { definitionOf, progressOf, titleOf } from '../../../state/games/games';
import { describeAccounts } from '../../../state/night/accounts';
import { type Payout, payoutsOf, writtenShare } from '../../../state/night/payouts';
import type { NightRecord } from '../../../state/night/record';
import { nightView } from '../../../state/night/view';
import { describeProof, describeWinner } from '../../../state/night/wording';
import { localPaper } from '../../locale';
import { type Box, type Drawn, INK, Sheet } from './sheet';
import { type Cell, type Column, type Row, TableDrawer } from './table-drawer';

const MARGIN = 44;
const HEADING = 56;
const FOOT = 18;

const COLUMNS: readonly Column[] = [
  { heading: 'Game', width: 40, align: 'left' },
  { heading: 'Pattern', width: 76, align: 'left' },
  { heading: 'Prize', align: 'left' },
  { heading: 'Won by', align: 'left' },
  { heading: 'Call', width: 30, align: 'right' },
  { heading: 'Share', width: 56, align: 'right' },
  { heading: 'Signature', width: 96, align: 'left' },
];

/** The treasurer's report: every winner and share with a place to sign, the accounts, and the proof of the draws. */
export function drawNightReport(record: NightRecord, font: string | undefined): Promise<Drawn> {
  const view = nightView(record);
  const sheet = new Sheet(titleOf(record), font);
  const payouts = payoutsOf(view);
  const accounts = describeAccounts(record);
  sheet.noteIncomplete([
    titleOf(record),
    ...payouts.flatMap(({ gameName = '', pattern, prize, winners }) => [
      gameName,
      pattern.title,
      prize,
      ...winners.map((winner) => describeWinner(winner, view.variant)),
    ]),
    ...accounts,
  ]);
  const drawer = new TableDrawer(sheet, () => addPage(sheet, record), {
    rowHeight: 24,
    fontSize: 9,
  });
  drawer.table(
    COLUMNS,
    payouts.flatMap((payout, index) =>
      rowsOf(sheet, payout, payout.game !== payouts[index - 1]?.game, view.variant),
    ),
  );
  drawer.table(
    [{ align: 'right', size: 12 }],
    accounts.map((text, index) => ({
      cells: [text],
      hasRule: index === 0,
      keptWith: accounts.length - index - 1,
    })),
  );
  return sheet.finish();
}

/** Starts a page with its heading and its foot, and gives the space between them. */
function addPage(sheet: Sheet, record: NightRecord): Box {
  const page = sheet.newPage(localPaper());
  const line = (y: number, height: number): Box => ({
    x: MARGIN,
    y,
    width: page.width - 2 * MARGIN,
    height,
  });
  const small = { align: 'left', color: INK.grey } as const;
  const date = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });
  sheet.text(titleOf(record), line(MARGIN, 26), { size: 22, align: 'left' });
  sheet.text(
    `${definitionOf(record).about(record)} · ${progressOf(record)} · printed ${date}`,
    line(MARGIN + 28, 14),
    { ...small, size: 9 },
  );
  for (const text of describeProof(record)) {
    sheet.text(text, line(page.height - MARGIN - 10, 10), { ...small, size: 7 });
  }
  return line(MARGIN + HEADING, page.height - 2 * MARGIN - HEADING - FOOT);
}

/** A payout's rows: one for each winner, under the game's name if this is its first payout. */
function rowsOf(sheet: Sheet, payout: Payout, startsGame: boolean, variant: Variant): Row[] {
  const { game, gameName, pattern, prize, winners } = payout;
  const number = startsGame ? String(game) : '';
  const start = [gameName ? '' : number, pattern.title, prize];
  const signature = (box: Box): void =>
    sheet.rule({ x: box.x + 6, y: box.y + box.height - 5 }, box.width - 6);
  const cells: Cell[][] = winners.map((winner, place) => [
    ...(place === 0 ? start : ['', '', '']),
    describeWinner(winner, variant),
    String(winner.call),
    writtenShare(payout),
    signature,
  ]);
  return [
    ...(startsGame && gameName
      ? [[number, { text: gameName, span: COLUMNS.length, size: 11 }]]
      : []),
    ...(cells.length > 0 ? cells : [[...start, 'no winner']]),
  ].map((row, index) => ({ cells: row, hasRule: startsGame && index === 0 }));
}
