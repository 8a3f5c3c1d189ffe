import { times } from 'es-toolkit/compat';
import type { FormatName } from '../../source/engine/tournament/moves';
import { withMove } from '../../source/state/history';
import { tournamentFor } from '../../source/state/tournament/record';
import { aTournament, numberedNames } from '../support/games';
import { byLot, refereeing } from '../support/tournaments';
import { timeKeys } from './keys';
import { report, reportRatio, reportUnder, resuming } from './measure';

/** The computer has played all but the last games. */
function thrown(format: FormatName, players: number, gamesLeft?: number) {
  const start = aTournament({ format, names: numberedNames(players) }, 'bench');
  const tournament = tournamentFor(start);
  const moves = [];
  for (let round = tournament.currentRound; round && gamesLeft; round = tournament.currentRound) {
    moves.push(round.playGame(round.unplayedSeeds[0]));
  }
  return resuming(withMove(start, ...moves.slice(0, -gamesLeft!)));
}

// Three games are played and taken back, over and over, so that 16 players last.
const playAndUndo = (index: number) => (index % 6 < 3 ? '\r' : 'u');

/** The slowest round of all, as its last result is made. */
function timeSwissPairing(rounds: number) {
  const referee = refereeing({ format: 'swiss', names: numberedNames(1024), rounds });
  const lot = byLot('bench');
  const pairings = times(rounds - 1, () => {
    referee.playOn(lot, 511);
    const start = performance.now();
    referee.playOn(lot, 1);
    return performance.now() - start;
  });
  return Math.max(...pairings);
}

export async function benchTournaments() {
  const small = await timeKeys(thrown('knockout', 16), playAndUndo);
  report('a tournament key, 16 players', `${small.toFixed(1)} ms`);
  for (const [what, parameters] of [
    ['a tournament key, 1,024 players, round 1', thrown('knockout', 1024)],
    ['a tournament key, 1,024 players, after 1,000 games', thrown('knockout', 1024, 23)],
    ['a key near the end of a double elimination of 1,024', thrown('double', 1024, 20)],
    ['a key near the end of a round robin of 64', thrown('round-robin', 64, 20)],
  ] as const) {
    reportRatio(what, await timeKeys(parameters, playAndUndo), small, 2);
  }
  // A referee opens a game, gives it to the left player, and takes that back.
  const refereeAndUndo = (index: number) => '\r1u'[index % 3];
  const refereed = (format: FormatName, players: number, games: number) =>
    resuming(
      refereeing({ format, names: numberedNames(players), tables: 8 }).playOn(byLot('bench'), games)
        .record,
    );
  const smallRefereed = await timeKeys(refereed('knockout', 16, 0), refereeAndUndo);
  report("a referee's key, 16 players on 8 tables", `${smallRefereed.toFixed(1)} ms`);
  for (const [format, players] of [
    ['double', 1024],
    ['round-robin', 64],
  ] as const) {
    reportRatio(
      `a referee's key, ${format} of ${players} after 2,000 games`,
      await timeKeys(refereed(format, players, 2000), refereeAndUndo),
      smallRefereed,
      2,
    );
  }
  reportUnder('pairing a Swiss round of 1,024, the slowest of 10', timeSwissPairing(10), 100);
}
