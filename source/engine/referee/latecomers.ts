import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';
import { formatOf } from '../formats';
import type { TournamentMove } from '../formats/moves';
import { BYE, isPlayer } from '../formats/pairing';
import type { Latecomer } from '../formats/round-plan';
import type { TournamentState } from './tournament-state';

/** The entrants who have a bye that a latecomer can take, because they have not played yet. */
export function openByes({ format, facts }: TournamentState): number[] {
  if (format.admitsLatecomers !== 'into-byes') return [];
  const havePlayed = new Set(facts.flatMap((fact) => ('entrants' in fact ? fact.entrants : [])));
  return format.rounds[0]!.pairings.flatMap(({ seats: [holder, other] }) =>
    other === BYE && isPlayer(holder) && !havePlayed.has(holder.entrant) ? [holder.entrant] : [],
  );
}

/** A league needs no bye for a latecomer, and nor does a full bracket that can still be drawn again. */
export function canJoinWithoutBye(tournament: TournamentState): boolean {
  const { admitsLatecomers } = tournament.format;
  if (admitsLatecomers !== 'into-byes') return admitsLatecomers === 'yes';
  return tournament.facts.length === 0 && openByes(tournament).length === 0;
}

/** Refuses a latecomer for whom there is no place. */
export function admitLatecomer(
  tournament: TournamentState,
  { name, opponent, joinsRound, reseated }: Extract<TournamentMove, { type: 'latecomer' }>,
): Latecomer {
  const { setup, facts, schedule } = tournament;
  const hasPlace =
    opponent === undefined
      ? joinsRound
        ? tournament.format.canChangeRound
        : reseated !== undefined || canJoinWithoutBye(tournament)
      : openByes(tournament).includes(opponent);
  // A save may hold a latecomer to a one-round Swiss event, who is simply never paired.
  if (!setup.referee || !(hasPlace || setup.rounds === 1)) {
    refuse('That place is not open to a latecomer.');
  }
  if (schedule.names.length === LIMITS.tournamentPlayers) {
    refuse(`A tournament takes at most ${grouped(LIMITS.tournamentPlayers)} players.`);
  }
  formatOf(setup).check?.({ ...setup, entrants: [...schedule.names, name] });
  return {
    entrant: schedule.names.length,
    opponent,
    isBeforePlay: facts.length === 0 && !reseated,
  };
}
