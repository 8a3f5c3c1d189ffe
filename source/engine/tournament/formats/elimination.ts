import { range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Entry } from '../entry';
import { BYE, type Pairing } from '../pairing';
import type { Placing } from '../placing';
import type { Round } from '../round';
import { keepsOldRules } from '../rules-version';

/** Round 1 by seed: an entry index, or nothing for a bye. */
export type Seeding = readonly (number | undefined)[];

export function fieldSize(players: number): number {
  return 2 ** Math.ceil(Math.log2(players));
}

/** The byes go to the top seeds. */
function padded(entrants: readonly number[]): Seeding {
  return times(fieldSize(entrants.length), (seed) => entrants[seed]);
}

/** A latecomer takes the bye of their opponent, or else the field is drawn again with them last. */
export function fieldOf({ setup, latecomers }: Entry): Seeding {
  return latecomers.reduce(
    (field, { entrant, opponent }) =>
      opponent === undefined
        ? padded([...field.filter((seat) => seat !== undefined), entrant])
        : field.with(field.length - 1 - field.indexOf(opponent), entrant),
    padded(range(setup.entrants.length)),
  );
}

export function seatField(entry: Entry, round: Round, field: Seeding): void {
  field.forEach((entrant, seed) =>
    round.seat(seed, entrant === undefined ? BYE : entry.player(entrant)),
  );
}

/** The winner of a final, unless a correction has ended the event on somebody who went on to withdraw. */
export function championOf({ setup, withdrawn }: Entry, final: Round): number | undefined {
  const winner = final.winners[0]?.entrant;
  return winner !== undefined && withdrawn.has(winner) && !keepsOldRules(setup)
    ? undefined
    : winner;
}

/**
 * Whoever loses in one of these rounds is out, and the later the round the better. Everyone still in is
 * level. Whoever has withdrawn is out in the last round that they reached, below its other losers.
 */
export function placeByElimination(
  entry: Entry,
  entrants: readonly number[],
  rounds: readonly Round[],
  loserPlaysOn?: (game: Pairing) => boolean,
): Placing[] {
  const champion = championOf(entry, rounds.at(-1)!);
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
  for (const entrant of keepsOldRules(entry.setup) ? [] : entry.withdrawn) {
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
