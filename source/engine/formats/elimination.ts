import { range } from 'es-toolkit';
import { withByes } from '../tournament/psr';
import type { FormatContext, Placing } from './format-context';
import { BYE, type Pairing } from './pairing';
import type { ScheduledRound } from './scheduled-round';

/** Round 1 by seed: an entry index, or nothing for a bye. */
export type Seeding = readonly (number | undefined)[];

/** A latecomer takes the bye of their opponent, or else the field is drawn again with them last. */
export function openingSeeding({ setup, latecomers }: FormatContext): Seeding {
  return latecomers.reduce(
    (field, { entrant, opponent }) =>
      opponent === undefined
        ? withByes([...field.filter((seat) => seat !== undefined), entrant])
        : field.with(field.length - 1 - field.indexOf(opponent), entrant),
    withByes(range(setup.entrants.length)),
  );
}

export function seatField(context: FormatContext, round: ScheduledRound, field: Seeding): void {
  field.forEach((entrant, seed) =>
    round.seat(seed, entrant === undefined ? BYE : context.newPlayer(entrant)),
  );
}

/** The winner of a final. After a correction that can be somebody who later withdrew, and then there is none. */
export function championOf(
  { setup, withdrawn }: FormatContext,
  final: ScheduledRound,
): number | undefined {
  const winner = final.winners[0]?.entrant;
  return winner !== undefined && withdrawn.has(winner) && setup.rules.withdrawalCosts === 'place'
    ? undefined
    : winner;
}

/**
 * Ranks entrants by the round in which they went out, the later the better. Those still in are level.
 * Whoever has withdrawn is out in the last round that they reached, below its other losers.
 */
export function placeByElimination(
  context: FormatContext,
  entrants: readonly number[],
  rounds: readonly ScheduledRound[],
  loserPlaysOn?: (game: Pairing) => boolean,
): Placing[] {
  const champion = championOf(context, rounds.at(-1)!);
  const out = new Map<number, Placing>();
  rounds.forEach((round, merit) => {
    const isOnPodium = merit === rounds.length - 1;
    const outcome = isOnPodium ? 'Runner-up' : `Out in ${round.plan.title.toLowerCase()}`;
    for (const { entrant } of round.pairings.flatMap((game) =>
      loserPlaysOn?.(game) ? [] : game.losers,
    )) {
      out.set(entrant, { entrant, merit, outcome, isOut: true, isOnPodium });
    }
  });
  for (const entrant of context.setup.rules.withdrawalCosts === 'place' ? context.withdrawn : []) {
    const reached = rounds.findLastIndex((round) => round.gameOf(entrant));
    out.set(entrant, { entrant, merit: reached - 0.25, outcome: 'Withdrew', isOut: true });
  }
  return entrants.map(
    (entrant) =>
      out.get(entrant) ?? {
        entrant,
        merit: rounds.length,
        outcome: entrant === champion ? 'Champion' : 'Still in',
        isOut: false,
      },
  );
}
