import { uniq } from 'es-toolkit';
import { bestFirst } from '../../engine/night/night';
import { completions, soleChoice } from '../../text/choices';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import type { NightView } from './view';

export function holderNames({ holders }: NightView): string[] {
  return uniq([...holders.values()]);
}

/** The best of the cards in play that someone holds. For a latecomer who has none, it is their first. */
export function cardOfHolder(view: NightView, typed: string): number {
  const name =
    soleChoice(completions(holderNames(view), typed), typed) ??
    refuse(`No ${view.variant.nouns.card} has the name ${quoted(typed)} on it.`);
  const cards = [...view.holders].flatMap(([card, holder]) => (holder === name ? [card] : []));
  const claims = cards
    .filter((card) => view.isInPlay(card))
    .map((card) => ({ ...view.judge(card)[0]!, card }));
  return bestFirst(claims)[0]?.card ?? cards[0]!;
}
