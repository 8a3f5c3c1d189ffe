import { NINETY } from '../../engine/bingo/variants/ninety';
import { BOOK_SIZES } from '../../engine/night/card-ranges';
import { type KindSettings, likelyVariant } from '../bingo/kind-settings';
import { printedPack } from '../setup/known';
import type { Setting } from '../setup/settings';

type BookSettings = KindSettings & { pack: string | undefined; tickets: number };

export const WHOLE_STRIP = NINETY.cardsPerDeal;

/** The row that printing and hosting share. */
export const TICKETS = {
  flag: '--tickets <n>',
  label: 'Tickets a game',
  hint: "Each player's 90-ball tickets in a game. Six are a strip, which has every number once.",
  help: `Each player's 90-ball tickets in a game (default: as printed here, or ${WHOLE_STRIP}).`,
  usual: ({ pack }, known) => printedPack(known, pack)?.ticketsInBook ?? WHOLE_STRIP,
  whyNot: (settings) => likelyVariant(settings).cardsPerDeal === 1 && 'is for 90-ball.',
  choices: BOOK_SIZES.map((value) => ({ value, label: String(value) })),
} satisfies Setting<number, BookSettings>;

/** A player's cards in each game, in any kind of bingo. */
export function bookSizeOf(settings: BookSettings): number {
  return Math.min(settings.tickets, likelyVariant(settings).cardsPerDeal);
}
