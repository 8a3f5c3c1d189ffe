// The game in a format other than the usual knockout. The format says who is in each round, and a
// `Round` still plays it.

import { compact, takeWhile, uniq } from 'es-toolkit';
import { Random } from '../../engine/random';
import type { RoundId } from '../../engine/tournament/moves';
import { Round } from '../../engine/tournament/round';
import { bySeed, nameOf } from '../formats/game-view';
import type { PublicTournament } from '../formats/record';
import { isStillIn } from '../formats/standings';
import {
  allGames,
  isReseeded,
  roundOf,
  tournamentView,
  type TournamentView,
  type Tree,
} from '../formats/view';
import { tournamentProgress } from '../formats/words';
import type { RoundSeats } from './bracket';
import { replayRound, throwsMade, type Position, type RoundInPlay } from './replay';

/** Whether `PSR` can run a tournament by itself. Saves that hold a corrected name need the formats' engine too. */
export function isUsualKnockout({ setup, moves }: PublicTournament): boolean {
  const { format, bracket, thirdPlace } = setup;
  return (
    format === 'knockout' &&
    bracket === 'reseed' &&
    !thirdPlace &&
    moves.every(({ type }) => type === 'throws')
  );
}

/** Replays one of the format's rounds up to a record's cursor, and gives it both as an engine and as data. */
export function replayFormatRound(
  record: PublicTournament,
  id: RoundId,
  randomSeed = '',
): { engine: Round; round: RoundInPlay } {
  const view = tournamentView(record);
  const { name, heading, games } = roundOf(view, id);
  const seats = bySeed(games).map(({ game, side }) => game.seats[side]);
  const entrants = seats.map((seat) => (seat === 'bye' ? undefined : seat));
  const names = seats.map((seat) => nameOf(seat, view.names));
  const engine = new Round(
    names.length,
    names,
    new Random(randomSeed, 'round', id),
    record.setup.bestOf,
  );
  return {
    engine,
    round: replayRound(engine, { id, name, heading, entrants }, view.names, throwsMade(record)),
  };
}

/** How a format stands. Of its rounds, it gives only the one in play and that of the last game. */
export function formatPosition(record: PublicTournament): Position {
  const view = tournamentView(record);
  const ids = uniq(compact([view.lastGame?.round, view.currentRound?.id]));
  const rounds = ids.map((id) => replayFormatRound(record, id).round);
  const lastRound = view.lastGame && roundOf(view, view.lastGame.round);
  const hasGameLeft = (entrant: number): boolean =>
    allGames(view).some(({ seats, isDecided }) => !isDecided && seats.includes(entrant));
  return {
    names: view.names,
    rounds,
    currentRound: view.currentRound && rounds.at(-1),
    progress: tournamentProgress(record),
    hasJustEndedRound: lastRound?.stage === 'knockout' && lastRound.isFinished,
    reseeds: isReseeded(view),
    isStillIn: (entrant) => isStillIn(view, entrant),
    hasMoreToPlay: (entrant) => isStillIn(view, entrant) || hasGameLeft(entrant),
  };
}

/** The seats of a format's rounds that have been drawn, for a bracket whose winners are seeded afresh. */
export function seatsOfRounds({ names }: TournamentView, { rounds }: Tree): RoundSeats[] {
  return takeWhile(rounds, ({ games }) => games[0]!.seats[0] !== undefined).map(({ games }) =>
    bySeed(games).map(({ game, side }, seed) => {
      const entrant = game.seats[side]!;
      return entrant === 'bye'
        ? entrant
        : {
            seed,
            entrant,
            name: names[entrant]!,
            played: game.isDecided,
            won: game.winner === side,
          };
    }),
  );
}
