import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import {
  type Correction,
  type GameMove,
  type LateCorrection,
  type PublicSetup,
  type Ruling,
  rulingAsMove,
} from '../formats/moves';
import type { Pairing } from '../formats/pairing';
import { type GameId, winsNeeded } from '../tournament/moves';
import type { Fact, TournamentState } from './tournament-state';

/** The tournament's facts with one game's result changed. It refuses a game that cannot be corrected. */
export function correctedFacts(tournament: TournamentState, correction: Correction): Fact[] {
  const { setup, facts } = tournament;
  const pairing = correctable(tournament, correction);
  const isOfGame = (fact: Fact): boolean =>
    'entrants' in fact && tournament.pairing(fact) === pairing;

  if (correction.type === 'correction') {
    // Every point of the game, or its forfeit, goes to the other player.
    return facts.map((fact) =>
      'winner' in fact && isOfGame(fact)
        ? { ...fact, winner: fact.entrants[fact.entrants[0] === fact.winner ? 1 : 0] }
        : fact,
    );
  }
  // The new result takes the old one's place in the order.
  const last = facts.findLast((fact) => isOfGame(fact) && fact.type !== 'late-correction');
  const result = movesFor(correction, setup);
  return facts.flatMap((fact) => (fact === last ? result : isOfGame(fact) ? [] : [fact]));
}

/** A plain win is as many points as it needs. */
function movesFor(correction: GameId & { ruling: Ruling }, { bestOf }: PublicSetup): GameMove[] {
  const { ruling } = correction;
  return times(ruling.type === 'point' ? winsNeeded(bestOf) : 1, () =>
    rulingAsMove(correction, ruling),
  );
}

/** Puts a result right in the record and the tables, and leaves the draw as it is. */
export function correctLate(tournament: TournamentState, correction: LateCorrection): void {
  const pairing = correctable(tournament, correction);
  pairing.correctLate(movesFor(correction, tournament.setup));
  for (const standings of tournament.format.standings) standings.recount();
}

function correctable(
  tournament: TournamentState,
  correction: Correction | LateCorrection,
): Pairing {
  if (!tournament.setup.referee) refuse('Only a refereed result can be corrected.');
  const pairing = tournament.pairing(correction);
  return pairing && canCorrect(pairing, correction)
    ? pairing
    : refuse('There is no such result to correct.');
}

function canCorrect(pairing: Pairing, correction: Correction | LateCorrection): boolean {
  if (!pairing.isDecided || pairing.isWalkover) return false;
  if (correction.type !== 'correction') return true;
  if (pairing.corrected) return false;
  const { winner, losers, scorecard } = pairing;
  return (
    winner !== undefined && losers[0]?.entrant === correction.winner && scorecard.sets.length === 0
  );
}
