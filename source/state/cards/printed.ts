// A card's holder and a book's size never change once they are on paper.

import { capitalize, pick } from 'es-toolkit';
import { range } from 'es-toolkit/compat';
import { cardsIn, mergeRanges } from '../../engine/night/card-ranges';
import { refuse } from '../../text/input-error';
import { counted } from '../../text/numbers';
import type { PrintedPack } from '../core/remembered';
import { type CardsJob, holdersOf, packOf } from './job';

export function nextFreeNumber(printed: PrintedPack | undefined): number {
  return (printed?.cards.at(-1)?.[1] ?? 0) + 1;
}

/**
 * A job that agrees with what was printed of its pack: a card that is printed again keeps its name.
 * One that would change a holder or the size of the books is refused.
 */
export function agreeingWith(printed: PrintedPack | undefined, job: CardsJob): CardsJob {
  if (!printed) return job;
  const { first, count, ticketsInBook } = job;
  const { cardsPerDeal, nouns } = packOf(job).variant;
  const nextFree = `The next free number is ${nextFreeNumber(printed)}.`;
  const printedSize = printed.ticketsInBook ?? cardsPerDeal;
  if (ticketsInBook !== printedSize) {
    refuse(
      `Pack ${printed.code} has ${counted(printedSize, nouns.card)} in a book, and more of it must have the same. ${nextFree}`,
    );
  }
  const holders = new Map(printed.holders);
  const onPaper = new Set(cardsIn(printed.cards));
  const names = range(first, first + count, ticketsInBook).map((card, book) => {
    const [holder, wanted] = [holders.get(card), job.names[book]];
    if (wanted !== undefined && wanted !== holder && onPaper.has(card)) {
      refuse(
        `${capitalize(nouns.card)} ${card} is printed already${holder ? `, for ${holder}` : ''}, so it cannot go to ${wanted}. ${nextFree}`,
      );
    }
    return wanted ?? holder;
  });
  return { ...job, names };
}

/** The packs once a job has been printed, with its own first. */
export function withPrinted(
  packs: readonly PrintedPack[],
  job: CardsJob,
  { follows, printedAt }: Pick<PrintedPack, 'follows' | 'printedAt'>,
): PrintedPack[] {
  const { pack: code, first, count, ticketsInBook } = job;
  const before = packs.find((pack) => pack.code === code);
  const holders = new Map([
    ...(before?.holders ?? []),
    ...holdersOf(job.names, first, ticketsInBook),
  ]);
  const printed = {
    code,
    cards: mergeRanges([...(before?.cards ?? []), [first, first + count - 1]]),
    title: job.title || before?.title,
    holders: holders.size > 0 ? [...holders] : undefined,
    words: job.words,
    ticketsInBook: ticketsInBook < packOf(job).variant.cardsPerDeal ? ticketsInBook : undefined,
    follows: before?.follows ?? follows,
    printedAt,
    layout: pick(job, ['isForPhones', 'perPage', 'paper', 'savesInk']),
  };
  return [printed, ...packs.filter((pack) => pack !== before)];
}
