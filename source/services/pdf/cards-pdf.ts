import { setImmediate } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { LETTERS } from '../../engine/bingo/balls';
import { FREE_SPOT, SIDE } from '../../engine/bingo/masks';
import { Pack } from '../../engine/bingo/pack';
import { type CardsJob, cardsOf, type PackCard } from '../../state/cards-job';
import { type Box, INK, Sheet } from './sheet';

const GRIDS = { 1: [1, 1], 2: [2, 1], 4: [2, 2], 6: [2, 3] } as const;
const COLUMN_INKS = ['#1565c0', '#c2185b', '#6a1b9a', '#2e7d32', '#d35400'];
/** Home printers cannot reach the edge. */
const PAGE_MARGIN = 12;
const CARDS_BETWEEN_REPORTS = 48;

export async function drawCardsPdf(
  job: CardsJob,
  onProgress: (share: number) => void,
): Promise<Buffer> {
  const sheet = new Sheet(job.title || 'Bingo cards', job.font);
  sheet.checkCanDraw([job.title, ...job.names]);
  const [across, down] = GRIDS[job.perPage];
  const pages = chunk(cardsOf(job), job.perPage);
  const hasBooks = new Pack(job.pack).games > 1;

  for (const [index, cards] of pages.entries()) {
    const { page } = sheet.pdf.addPage({
      size: job.paper.toUpperCase(),
      layout: across > down ? 'landscape' : 'portrait',
      margin: 0,
    });
    const width = (page.width - 2 * PAGE_MARGIN) / across;
    const height = (page.height - 2 * PAGE_MARGIN) / down;
    for (let column = 1; column < across; column++) {
      sheet.pdf
        .moveTo(PAGE_MARGIN + column * width, 0)
        .lineTo(PAGE_MARGIN + column * width, page.height);
    }
    for (let row = 1; row < down; row++) {
      sheet.pdf
        .moveTo(0, PAGE_MARGIN + row * height)
        .lineTo(page.width, PAGE_MARGIN + row * height);
    }
    sheet.pdf.lineWidth(0.4).dash(4, { space: 4 }).stroke(INK.rule).undash();

    cards.forEach((card, place) => {
      const slot = {
        x: PAGE_MARGIN + (place % across) * width,
        y: PAGE_MARGIN + Math.floor(place / across) * height,
        width,
        height,
      };
      drawCard(sheet, card, job, hasBooks, slot);
    });
    if ((index * job.perPage) % CARDS_BETWEEN_REPORTS === 0) {
      onProgress(index / pages.length);
      await setImmediate();
    }
  }
  return sheet.finish();
}

function drawCard(
  sheet: Sheet,
  card: PackCard,
  { title, pack }: CardsJob,
  hasBooks: boolean,
  slot: Box,
): void {
  // Every size is a share of the slot, so one design serves from six a page to large print.
  const unit = Math.min(slot.width, slot.height * 0.85) / 100;
  const x = slot.x + 6 * unit;
  const width = slot.width - 12 * unit;
  let y = slot.y + 5 * unit;
  const band = (height: number): Box => ({
    x,
    y: (y += height * unit) - height * unit,
    width,
    height: height * unit,
  });

  if (title) sheet.text(title, band(8), { size: 5.5 * unit });
  const heading = band(9);
  sheet.text(
    `Card ${card.number}`,
    { ...heading, width: width / 2 },
    { size: 6.5 * unit, align: 'left' },
  );
  if (hasBooks) {
    sheet.text(
      `Game ${card.game}`,
      { ...heading, x: x + width / 2, width: width / 2 },
      { size: 8 * unit, align: 'right' },
    );
  }
  if (card.name) sheet.text(card.name, band(6.5), { size: 4.6 * unit, align: 'left' });

  const letters = band(14);
  const grid = band((slot.y + slot.height - y) / unit - 11);
  const cell = { width: width / SIDE, height: grid.height / SIDE };
  LETTERS.forEach((letter, column) => {
    sheet.text(
      letter,
      { ...letters, x: x + column * cell.width, width: cell.width },
      { size: 12 * unit, color: COLUMN_INKS[column] },
    );
  });
  for (let line = 1; line < SIDE; line++) {
    sheet.pdf
      .moveTo(x + line * cell.width, grid.y)
      .lineTo(x + line * cell.width, grid.y + grid.height);
    sheet.pdf.moveTo(x, grid.y + line * cell.height).lineTo(x + width, grid.y + line * cell.height);
  }
  sheet.pdf.lineWidth(0.2 * unit).stroke(INK.rule);
  sheet.pdf
    .roundedRect(x, grid.y, width, grid.height, 2.5 * unit)
    .lineWidth(0.45 * unit)
    .stroke(INK.black);

  const size = Math.min(cell.width * 0.52, cell.height * 0.62);
  card.numbers.forEach((number, spot) => {
    const box = {
      ...cell,
      x: x + (spot % SIDE) * cell.width,
      y: grid.y + Math.floor(spot / SIDE) * cell.height,
    };
    if (spot === FREE_SPOT) drawFreeSpot(sheet, box);
    else sheet.text(String(number), box, { size });
  });
  sheet.text(`Pack ${pack}`, band(7), { size: 3.6 * unit, color: INK.grey });
}

function drawFreeSpot(sheet: Sheet, box: Box): void {
  const size = Math.min(box.width, box.height);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const points = times(10, (point) => {
    const radius = size * (point % 2 === 0 ? 0.27 : 0.11);
    return [
      x + radius * Math.sin((point * Math.PI) / 5),
      y - size * 0.1 - radius * Math.cos((point * Math.PI) / 5),
    ];
  });
  sheet.pdf
    .polygon(...points)
    .lineWidth(size * 0.025)
    .lineJoin('round')
    .stroke(COLUMN_INKS[2]);
  sheet.text(
    'FREE',
    { ...box, y: y + size * 0.18, height: size * 0.2 },
    { size: size * 0.18, color: COLUMN_INKS[2] },
  );
}
