import { maxBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Throw } from './moves';
import { byChance, type Exchange, type Opponent, stepsBetween, stepsOn } from './opponent';

/** For each throw of a history, and for the one to come, a guess made from those before it. */
type Predictor = (history: readonly Exchange[]) => (Throw | undefined)[];

export const LONGEST_CYCLE = 7;
const MEMORY = 200;
/** How much of a predictor's score is left after each throw. */
const FADE = 0.9;
/** About three right guesses in a row. Below that, chance is safer. */
const TRUSTED = 2.2;
/** By the steps from a guess to the real throw: its answer would have won, tied or lost. */
const REWARDS = [1, 0, -1];

const repeating =
  (period: number): Predictor =>
  (history) =>
    times(history.length + 1, (at) => history[at - period]?.thrown);

/** Expects what has most often followed the same circumstances, as steps on from an earlier throw. */
const following =
  (
    circumstances: (last: Exchange) => string | number,
    from: (last: Exchange) => Throw,
  ): Predictor =>
  (history) => {
    const counts = new Map<string | number, number[]>();
    const guesses = history.map((last, at) => {
      const seen = counts.get(circumstances(last)) ?? [0, 0, 0];
      const most = Math.max(...seen);
      const guess = most > 0 ? stepsOn(from(last), seen.indexOf(most)) : undefined;
      const next = history[at + 1];
      if (next) seen[stepsBetween(from(last), next.thrown)]!++;
      counts.set(circumstances(last), seen);
      return guess;
    });
    return [undefined, ...guesses];
  };

function predictors(): Predictor[] {
  const always = (): number => 0;
  const ownThrow = ({ thrown }: Exchange): Throw => thrown;
  return [
    ...times(LONGEST_CYCLE, (index) => repeating(index + 1)),
    following(always, () => 'rock'),
    following(always, ({ faced }) => faced),
    following(ownThrow, ownThrow),
    following(({ thrown, faced }) => stepsBetween(faced, thrown), ownThrow),
  ];
}

/** Beats the guess of whichever predictor has lately done best. */
export const adaptive: Opponent = (random, { rival }) => {
  const history = rival.slice(-MEMORY);
  const trials = predictors().map((predict) => {
    const guesses = predict(history);
    const score = history.reduce((sum, { thrown }, at) => {
      const guess = guesses[at];
      return sum * FADE + (guess ? REWARDS[stepsBetween(guess, thrown)]! : 0);
    }, 0);
    return { score, guess: guesses.at(-1) };
  });
  const { score, guess } = maxBy(trials, (trial) => trial.score)!;
  return guess && score >= TRUSTED ? stepsOn(guess, 1) : byChance(random);
};
