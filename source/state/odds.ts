import { callReaching, chancesByCall, type Odds } from '../engine/odds/distribution';
import { LIMITS } from '../text/limits';
import { readCount } from '../text/numbers';
import { MOST_SECONDS_PER_CALL } from './pace';

export type { Odds };

export type OddsView = {
  mean: number;
  median: number;
  /** The calls between which nine games in ten end. */
  usual: readonly [number, number];
  chances: number[];
};

export function oddsView(odds: Odds): OddsView {
  return {
    mean: odds.mean,
    median: callReaching(odds, 0.5),
    usual: [callReaching(odds, 0.05), callReaching(odds, 0.95)],
    chances: chancesByCall(odds),
  };
}

/** For a table whose figures come in one by one. */
export function expectedOf(
  mean: number | undefined,
  secondsPerCall: number,
): [calls: string, minutes: string] {
  return mean === undefined ? ['…', '…'] : [mean.toFixed(1), minutesFor(mean, secondsPerCall)];
}

function minutesFor(calls: number, secondsPerCall: number): string {
  return ((calls * secondsPerCall) / 60).toFixed(1);
}

export function oddsFigures(
  { mean, median, usual }: OddsView,
  secondsPerCall: number,
): [label: string, value: string][] {
  return [
    ['Mean', `${mean.toFixed(4)} calls`],
    ['Median', `${median} calls`],
    ['9 in 10', `${usual[0]} to ${usual[1]} calls`],
    ['Time', `${minutesFor(mean, secondsPerCall)} minutes at ${secondsPerCall} s a call`],
  ];
}

export function readCardCount(text: string): number {
  return readCount(text, 'The number of cards', LIMITS.cards);
}

export function readPace(text: string): number {
  return readCount(text, 'The seconds for a call', MOST_SECONDS_PER_CALL);
}
