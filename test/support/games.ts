import { omitBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { BingoCard } from '../../source/engine/bingo/bingo-card';
import { GameManager } from '../../source/engine/bingo/game-manager';
import { SEVENTY_FIVE } from '../../source/engine/bingo/variants/seventy-five';
import type { Random } from '../../source/engine/random';
import { kindSettingsOf } from '../../source/state/bingo/kind-settings';
import { drawBalls, isBingoFinished, type DrawUntil } from '../../source/state/bingo/record';
import { BINGO_SETTINGS, newBingo } from '../../source/state/bingo/settings';
import { withMove } from '../../source/state/core/history';
import { listOf, NOTHING_REMEMBERED } from '../../source/state/core/remembered';
import { draftOf, resolveFlags } from '../../source/state/core/settings';
import { newTournament } from '../../source/state/setup/new-tournament';
import { TOURNAMENT_SETTINGS } from '../../source/state/setup/tournament-settings';
import { moveIn } from '../../source/state/tournament/reducer';
import { playView } from '../../source/state/tournament/view';

export const numberedNames = (count: number) => times(count, (index) => `P${index}`);

export function aTournament(
  { names, referee, shuffle, ...options }: Record<string, unknown> = {},
  seed = 'test',
) {
  const chosen = {
    players: names && listOf(names),
    whoPlays: referee || options.scores ? 'referee' : 'computer',
    seeding: shuffle ? 'random' : 'listed',
    ...options,
  };
  return newTournament(settingsWith(TOURNAMENT_SETTINGS, chosen), seed);
}

export function aBingo({ variant, ...options }: Record<string, unknown> = {}, seed = 'test') {
  return newBingo(settingsWith(BINGO_SETTINGS, { ...kindSettingsOf(variant), ...options }), seed);
}

/** What a command line with these settings would give. */
export const settingsWith = (table, chosen) =>
  resolveFlags(table, draftOf(omitBy(chosen, (value) => value === undefined)), NOTHING_REMEMBERED);

export function playedOut(record: ReturnType<typeof aBingo>, stepAt: (move: number) => DrawUntil) {
  while (!isBingoFinished(record))
    record = withMove(record, drawBalls(record, stepAt(record.cursor)));
  return record;
}

/** Column B holds 1 to 5 from the top, column I holds 16 to 20, and so on. */
export const ORDERLY_CARD = times(25, (spot) =>
  spot === 12 ? 0 : (spot % 5) * 15 + Math.floor(spot / 5) + 1,
);

/** A session in which each player has these cards. */
export const managerOf = (
  cardsByName: Record<string, (readonly number[])[]>,
  random: Random,
  progress?,
) => {
  const cards = Object.values(cardsByName);
  const newCard = (player: number, card: number) =>
    new BingoCard(cards[player][card], SEVENTY_FIVE);
  return new GameManager(
    { names: Object.keys(cardsByName), cardsEach: cards[0].length },
    { variant: SEVENTY_FIVE, random, newCard },
    progress,
  );
};

/** Plays the game at a row of the unplayed seeds, or one throw of it where people play. */
export function withGame(record, row = 0, ...personsThrows) {
  const { unplayed } = playView(record);
  return withMove(record, moveIn(record, unplayed[row % unplayed.length].match, personsThrows));
}

/** Plays every game that is left, each time at the row that `pick` gives. */
export function toTheEnd(record, pick = () => 0) {
  while (playView(record).currentRound) record = withGame(record, pick());
  return record;
}
