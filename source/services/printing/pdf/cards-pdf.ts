import { setImmediate } from 'node:timers/promises';
import { compact, range } from 'es-toolkit';
import { booksOf, type CardsJob, packOf, pagesOf } from '../../../state/cards/job';
import { drawCard, drawTicket } from './card-design';
import { type Drawn, INK, Sheet } from './sheet';

/** How the cards are laid out, by how many there are on a page. */
const GRIDS: Record<number, [across: number, down: number]> = {
  1: [1, 1],
  2: [2, 1],
  4: [2, 2],
  6: [2, 3],
};
/** Home printers cannot reach the edge. */
const PAGE_MARGIN = 12;
const PAGES_BETWEEN_REPORTS = 12;

export async function drawCardsPdf(
  job: CardsJob,
  onProgress: (share: number) => void,
): Promise<Drawn> {
  const { cardsPerDeal, nouns } = packOf(job).variant;
  const sheet = new Sheet(job.title || `Bingo ${nouns.card}s`, job.font);
  const words = (job.words ?? []).map(({ word }) => word);
  sheet.checkCanDraw(words);
  sheet.noteIncomplete([job.title, ...compact(job.names), ...words]);

  const [across, down] = cardsPerDeal > 1 ? [1, job.perPage] : GRIDS[job.perPage]!;
  // A ticket is wide, so one alone is largest on its side.
  const isLandscape = cardsPerDeal > 1 ? down === 1 : across > down;
  const pages = pagesOf(booksOf(job), job.perPage);

  for (const [index, cards] of pages.entries()) {
    const page = sheet.newPage(job.paper, isLandscape ? 'landscape' : 'portrait');
    const width = (page.width - 2 * PAGE_MARGIN) / across;
    const height = (page.height - 2 * PAGE_MARGIN) / down;
    for (const x of range(1, across).map((column) => PAGE_MARGIN + column * width)) {
      sheet.pdf.moveTo(x, 0).lineTo(x, page.height);
    }
    for (const y of range(1, down).map((row) => PAGE_MARGIN + row * height)) {
      sheet.pdf.moveTo(0, y).lineTo(page.width, y);
    }
    sheet.pdf.lineWidth(0.4).dash(4, { space: 4 }).stroke(INK.rule).undash();

    cards.forEach((card, place) => {
      const x = PAGE_MARGIN + (place % across) * width;
      const y = PAGE_MARGIN + Math.floor(place / across) * height;
      (cardsPerDeal > 1 ? drawTicket : drawCard)(sheet, card, job, { x, y, width, height });
    });
    if (index % PAGES_BETWEEN_REPORTS === 0) {
      onProgress(index / pages.length);
      await setImmediate();
    }
  }
  return sheet.finish();
}
