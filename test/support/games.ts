import { omitBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { kindSettingsOf } from '../../source/state/bingo/kind-settings';
import { drawBalls, type DrawUntil, isBingoFinished } from '../../source/state/bingo/record';
import { BINGO_SETTINGS, newBingo } from '../../source/state/bingo/settings';
import { withMove } from '../../source/state/games/history';
import { listOf, NOTHING_KNOWN } from '../../source/state/setup/known';
import { draftOf, resolveFlags } from '../../source/state/setup/settings';
import { newTournament, TOURNAMENT_SETTINGS } from '../../source/state/tournament/settings';

export const numberedNames = (count: number) => times(count, (index) => `P${index}`);

export function aTournament(
  { names, referee, shuffle, ...options }: Record<string, unknown> = {},
  seed = 'test',
) {
  const chosen = {
    players: names && listOf(names),
    whoPlays: referee || options.scores ? 'referee' : 'computer',
    draw: shuffle ? 'random' : 'listed',
    ...options,
  };
  return newTournament(settingsWith(TOURNAMENT_SETTINGS, chosen), seed);
}

export function aBingo({ variant, ...options }: Record<string, unknown> = {}, seed = 'test') {
  return newBingo(settingsWith(BINGO_SETTINGS, { ...kindSettingsOf(variant), ...options }), seed);
}

/** What a command line with these settings would give. */
export const settingsWith = (table, chosen) =>
  resolveFlags(table, draftOf(omitBy(chosen, (value) => value === undefined)), NOTHING_KNOWN);

export function playedOut(record: ReturnType<typeof aBingo>, stepAt: (move: number) => DrawUntil) {
  while (!isBingoFinished(record))
    record = withMove(record, drawBalls(record, stepAt(record.cursor)));
  return record;
}

/** Column B holds 1 to 5 from the top, column I holds 16 to 20, and so on. */
export const ORDERLY_CARD = times(25, (spot) =>
  spot === 12 ? 0 : (spot % 5) * 15 + Math.floor(spot / 5) + 1,
);
