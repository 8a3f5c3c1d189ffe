import { sumBy } from 'es-toolkit';
import { booksHolding } from '../../engine/night/card-ranges';
import type { NightView } from './view';

/** How many books have a card in play. It is not known until the host says which are. */
export function booksInPlay({ inPlay, ticketsInBook }: NightView): number | undefined {
  return inPlay && sumBy(booksHolding(inPlay, ticketsInBook), ([first, last]) => last - first + 1);
}
