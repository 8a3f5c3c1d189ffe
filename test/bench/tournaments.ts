import { times } from 'es-toolkit/compat';
import type { FormatName } from '../../source/engine/formats/moves';
import { withMove } from '../../source/state/core/history';
import { aTournament, numberedNames, toTheEnd } from '../support/games';
import { byLot, refereeing } from '../support/tournaments';
import { median, reportUnder, resuming, timeKeysInTurns } from './measure';

/** The computer has played all but the last games. */
function thrown(format: FormatName, players: number, gamesLeft?: number) {
  const start = aTournament({ format, names: numberedNames(players) }, 'bench');
  const moves = gamesLeft ? toTheEnd(start).moves : [];
  return resuming(withMove(start, ...moves.slice(0, -gamesLeft!)));
}

/** Games are played and taken back, over and over, so that 16 players last. The first event is of an ordinary size. */
async function compare(cycle: string, playKey: string, events: [string, string[]][]) {
  const keys = cycle.repeat(180 / cycle.length);
  const times = await timeKeysInTurns(
    events.map(([, parameters]) => parameters),
    keys,
  );
  const medianOf = (event: number, key: string) =>
    median(times[event].filter((_, index) => keys[index] === key));
  for (const [event, [what]] of events.entries()) {
    const most = event === 0 ? 16 : 100;
    reportUnder(event === 0 ? what : `  ${what}`, medianOf(event, playKey), most);
    reportUnder('    undo', medianOf(event, 'u'), most);
  }
}

function refereed(format: FormatName, players: number, games: number) {
  const referee = refereeing({ format, names: numberedNames(players), venueTables: 8 });
  return resuming(referee.playOn(byLot('bench'), games).record);
}

/** The slowest round of all, as its last result is made. */
function timeSwissPairing(players: number, sides: boolean, rounds = 10) {
  const referee = refereeing({ format: 'swiss', names: numberedNames(players), rounds, sides });
  const lot = byLot('bench');
  const pairings = times(rounds - 1, () => {
    referee.playOn(lot, players / 2 - 1);
    const start = performance.now();
    referee.playOn(lot, 1);
    return performance.now() - start;
  });
  return Math.max(...pairings);
}

export async function benchTournaments() {
  reportUnder(
    'pairing a Swiss round of 1,024, the slowest of 10',
    timeSwissPairing(1024, false),
    100,
  );
  reportUnder('  with sides', timeSwissPairing(1024, true), 5000);
  reportUnder('  of 300, with sides', timeSwissPairing(300, true), 1000);
  await compare('\r\r\ruuu', '\r', [
    ['a game in a knockout of 16', thrown('knockout', 16)],
    ['of 1,024, in round 1', thrown('knockout', 1024)],
    ['of 1,024, after 1,000 games', thrown('knockout', 1024, 23)],
    ['near the end of a double elimination of 1,024', thrown('double', 1024, 20)],
    ['near the end of a round robin of 64', thrown('round-robin', 64, 20)],
  ]);
  await compare('\r1u', '1', [
    ["a referee's result in a knockout of 16, on 8 tables", refereed('knockout', 16, 0)],
    ['in a double elimination of 1,024, after 2,000 games', refereed('double', 1024, 2000)],
    ['in a round robin of 64, after 2,000 games', refereed('round-robin', 64, 2000)],
  ]);
}
