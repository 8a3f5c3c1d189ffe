import { times } from 'es-toolkit/compat';
import { drawBalls, type DrawUntil, isBingoFinished } from '../../source/state/bingo/record';
import { BINGO_HOUSE, type BingoOptions, newBingo } from '../../source/state/bingo/setup';
import { withMove } from '../../source/state/games/history';
import { TOURNAMENT_HOUSE } from '../../source/state/tournament/record';
import { newTournament, type TournamentOptions } from '../../source/state/tournament/setup';

export const numberedNames = (count: number) => times(count, (index) => `P${index}`);

export function aTournament(options: Partial<TournamentOptions> = {}, seed = 'test') {
  return newTournament({ names: TOURNAMENT_HOUSE, ...options }, seed);
}

export function aBingo(options: Partial<BingoOptions> = {}, seed = 'test') {
  return newBingo(
    { names: BINGO_HOUSE, cardsEach: 1, games: 10, winsPerGame: 5, ...options },
    seed,
  );
}

export function playedOut(record: ReturnType<typeof aBingo>, stepAt: (move: number) => DrawUntil) {
  while (!isBingoFinished(record))
    record = withMove(record, drawBalls(record, stepAt(record.cursor)));
  return record;
}

/** Column B holds 1 to 5 from the top, column I holds 16 to 20, and so on. */
export const ORDERLY_CARD = times(25, (spot) =>
  spot === 12 ? 0 : (spot % 5) * 15 + Math.floor(spot / 5) + 1,
);
