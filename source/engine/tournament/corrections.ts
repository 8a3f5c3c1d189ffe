import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import { type Correction, rulingAsMove } from './moves';
import { Pairing } from './pairing';
import type { Fact, TournamentSoFar } from './so-far';

/** The tournament's facts with one game's result changed. It refuses a game that cannot be corrected. */
export function correctedFacts(tournament: TournamentSoFar, correction: Correction): Fact[] {
  const { setup, facts } = tournament;
  if (!setup.referee) refuse('Only a refereed result can be corrected.');
  const pairing = tournament.pairing(correction);
  if (!pairing || !canCorrect(pairing, correction)) refuse('There is no such result to correct.');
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
  // The new result takes the old one's place in the order. A plain win is as many points as it needs.
  const { ruling } = correction;
  const count = ruling.type === 'point' ? Math.ceil(setup.bestOf / 2) : 1;
  const result = times(count, () => rulingAsMove(correction, ruling));
  const last = facts.findLast(isOfGame);
  return facts.flatMap((fact) => (fact === last ? result : isOfGame(fact) ? [] : [fact]));
}

function canCorrect(pairing: Pairing, correction: Correction): boolean {
  if (!pairing.isDecided || pairing.isWalkover) return false;
  if (correction.type === 'new-result') return true;
  const { winner, losers, scorecard } = pairing;
  return (
    winner !== undefined && losers[0]?.entrant === correction.winner && scorecard.sets.length === 0
  );
}
