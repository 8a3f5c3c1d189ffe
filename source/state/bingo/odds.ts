import { sumBy } from 'es-toolkit';
import { callReaching, chancesByCall, type Odds } from '../../engine/odds/distribution';
import type { OddsQuestion } from '../../engine/odds/exact';
import { LIMITS } from '../../text/limits';
import { duration, readCount } from '../../text/numbers';

export type OddsView = {
  mean: number;
  median: number;
  /** The calls between which nine games in ten end. */
  usual: readonly [number, number];
  chances: number[];
};

/** The time allowed for checking a claim and handing over its prize. */
const SECONDS_PER_WIN = 60;

export function oddsView(odds: Odds): OddsView {
  return {
    mean: odds.mean,
    median: callReaching(odds, 0.5),
    usual: [callReaching(odds, 0.05), callReaching(odds, 0.95)],
    chances: chancesByCall(odds),
  };
}

export function keyOfQuestion({
  variant,
  pattern,
  cards,
  balls = variant.balls,
}: OddsQuestion): string {
  return [
    variant.title,
    variant.freeMask,
    cards,
    balls.length,
    pattern.anyOf,
    pattern.masks.join(),
  ].join(' ');
}

export const minutesFor = (calls: number, secondsPerCall: number): number =>
  (calls * secondsPerCall) / 60;

export function oddsFigures(
  { mean, median, usual }: OddsView,
  secondsPerCall: number,
  decimals: number,
): [label: string, value: string][] {
  return [
    [
      'Time',
      `${minutesFor(mean, secondsPerCall).toFixed(Math.min(1, decimals))} minutes at ${secondsPerCall} s a call`,
    ],
    ['9 in 10', `${usual[0]} to ${usual[1]} calls`],
    ['Median', `${median} calls`],
    ['Mean', `${mean.toFixed(decimals)} calls`],
  ];
}

/**
 * The length of an evening in words. `games` holds the mean calls of each stage of each game, and a
 * game lasts as long as its longest.
 */
export function describeEvening(games: readonly number[][], secondsPerCall: number): string {
  const minutes = Math.round(
    sumBy(games, (means) => Math.max(...means) * secondsPerCall + means.length * SECONDS_PER_WIN) /
      60,
  );
  return `about ${duration(minutes)} in all`;
}

export function readCardCount(text: string): number {
  return readCount(text, 'The number', LIMITS.cards);
}
