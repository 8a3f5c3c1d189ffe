import { range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { FormatContext, Placing } from '../format-context';
import { keepsOldRules } from '../moves';
import { BYE, type Pairing } from '../pairing';
import type { Round } from '../round';

/** Round 1 by seed: an entry index, or nothing for a bye. */
export type Seeding = readonly (number | undefined)[];

/** The number of seeds that a bracket needs for these players: the next power of two. */
export function fieldSize(players: number): number {
  return 2 ** Math.ceil(Math.log2(players));
}

/** The byes take the last seeds, so they go to the top players. */
function withByes(entrants: readonly number[]): Seeding {
  return times(fieldSize(entrants.length), (seed) => entrants[seed]);
}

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

export function seatField(context: FormatContext, round: Round, field: Seeding): void {
  field.forEach((entrant, seed) =>
    round.seat(seed, entrant === undefined ? BYE : context.newPlayer(entrant)),
  );
}

/** The winner of a final. After a correction that can be somebody who later withdrew, and then there is none. */
export function championOf({ setup, withdrawn }: FormatContext, final: Round): number | undefined {
  const winner = final.winners[0]?.entrant;
  return winner !== undefined && withdrawn.has(winner) && !keepsOldRules(setup)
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
  rounds: readonly Round[],
  loserPlaysOn?: (game: Pairing) => boolean,
): Placing[] {
  const champion = championOf(context, rounds.at(-1)!);
  const out = new Map<number, Placing>();
  rounds.forEach((round, merit) => {
    const outcome =
      merit === rounds.length - 1 ? 'Runner-up' : `Out in ${round.plan.title.toLowerCase()}`;
    for (const { entrant } of round.pairings.flatMap((game) =>
      loserPlaysOn?.(game) ? [] : game.losers,
    )) {
      out.set(entrant, { entrant, merit, outcome, isOut: true });
    }
  });
  // In 1.1 a withdrawal was placed as any other loss.
  for (const entrant of keepsOldRules(context.setup) ? [] : context.withdrawn) {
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
