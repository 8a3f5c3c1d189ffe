import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';
import { formatOf } from './formats';
import { keepsOldRules } from './moves';
import { BYE, isPlayer } from './pairing';
import type { Latecomer } from './round-plan';
import type { TournamentSoFar } from './so-far';

/** The entrants who have a bye that a latecomer can take, because they have not played yet. */
export function openByes({ format, facts }: TournamentSoFar): number[] {
  if (format.admitsLatecomers !== 'into-byes') return [];
  const havePlayed = new Set(facts.flatMap((fact) => ('entrants' in fact ? fact.entrants : [])));
  return format.schedule[0]!.pairings.flatMap(({ seats: [holder, other] }) =>
    other === BYE && isPlayer(holder) && !havePlayed.has(holder.entrant) ? [holder.entrant] : [],
  );
}

/** A league needs no bye for a latecomer, and nor does a full bracket that can still be drawn again. */
export function canJoinWithoutBye(tournament: TournamentSoFar): boolean {
  const { admitsLatecomers } = tournament.format;
  if (admitsLatecomers !== 'into-byes') return admitsLatecomers === 'yes';
  return tournament.facts.length === 0 && openByes(tournament).length === 0;
}

/** Refuses a latecomer for whom there is no place. */
export function admitLatecomer(
  tournament: TournamentSoFar,
  { name, opponent, joinsRound }: { name: string; opponent?: number; joinsRound?: boolean },
): Latecomer {
  const { setup, facts, psr } = tournament;
  const hasPlace =
    opponent === undefined
      ? joinsRound
        ? tournament.format.canChangeRound
        : canJoinWithoutBye(tournament)
      : openByes(tournament).includes(opponent);
  // 1.1 let latecomers into the only round of a Swiss event after its first point, and never paired them.
  const hadPlace = keepsOldRules(setup) && setup.rounds === 1;
  if (!setup.referee || !(hasPlace || hadPlace)) refuse('That place is not open to a latecomer.');
  if (psr.names.length === LIMITS.tournamentPlayers) {
    refuse(`A tournament takes at most ${grouped(LIMITS.tournamentPlayers)} players.`);
  }
  formatOf(setup).check?.({ ...setup, entrants: [...psr.names, name] });
  return { entrant: psr.names.length, opponent, isBeforePlay: facts.length === 0 };
}
