import { times } from 'es-toolkit/compat';
import type { Random } from '../random';
import type { CardNumbers, Variant } from './variant';

/** Random cards. Where they come in strips, the last strip may be cut short. */
export function dealCards(variant: Variant, count: number, random: Random): CardNumbers[] {
  return times(Math.ceil(count / variant.cardsPerDeal), () => variant.deal(random))
    .flat()
    .slice(0, count);
}
