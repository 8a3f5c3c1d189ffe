import { compact, uniq, uniqBy } from 'es-toolkit';
import type { NightMove } from '../../engine/night/moves';
import { bestFirst } from '../../engine/night/night';
import { completions, soleChoice } from '../../text/choices';
import { quoted, tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { readName } from '../../text/names';
import { variantIn } from '../bingo/record';
import { notify, type AppState } from '../core/app-state';
import { recordOf } from '../core/session';
import { makeMove, nightViewOf } from './moves';
import type { NightView } from './view';

/** A winner whose name can be given or corrected. */
type Nameable = { label: string; name: string; card?: number; naming: (name: string) => NightMove };

/** The winners, the latest first: each winning card once, and every win on a shop-bought one. */
export function nameableWinners({ games, variant }: NightView): Nameable[] {
  const wins = games.flatMap(({ stages, number }, game) =>
    stages.flatMap(({ winners, pattern }, stage) =>
      winners.map(({ card, name = '' }, winner): Nameable => ({
        label: compact([
          `Game ${number}`,
          pattern.title,
          card && `${variant.nouns.card} ${card}`,
        ]).join(', '),
        name,
        card,
        naming: (name) =>
          card === undefined
            ? { type: 'rename-winner', game, stage, winner, name }
            : { type: 'name-winner', card, name },
      })),
    ),
  );
  return uniqBy(wins.reverse(), (win) => win.card ?? win);
}

/** The winner to name next: the latest who has no name, or else the latest. */
export const firstToName = (winners: readonly Nameable[]): number =>
  Math.max(
    0,
    winners.findIndex(({ name }) => name === ''),
  );

/** Takes a name for each of `nameableWinners`, and records those that have changed. */
export function nameWinners(state: AppState, names: readonly string[]): AppState {
  return nameableWinners(nightViewOf(state)).reduce((named, winner, index) => {
    if (tidy(names[index] ?? winner.name) === winner.name) return named;
    const name = readName(names[index]!);
    const news =
      winner.card === undefined
        ? `${winner.name} is now ${name}.`
        : `${name} holds ${variantIn(recordOf(state, 'night')).nouns.card} ${winner.card}.`;
    return notify(makeMove(named, winner.naming(name)), news);
  }, state);
}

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
