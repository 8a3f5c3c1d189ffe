import { maxBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Throw } from '../moves';
import { byChance, type Exchange, type Opponent, stepsBetween, stepsOn } from './opponent';

/** A predictor guesses each throw of a history, and the one to come, from those before it. */
type Predictor = (history: readonly Exchange[]) => (Throw | undefined)[];

export const LONGEST_CYCLE = 7;
const THROWS_REMEMBERED = 200;
/** How much of a predictor's score is left after each throw. */
const FADE = 0.9;
/** The score of about three right guesses in a row. Below that, a random throw is safer. */
const TRUSTED_SCORE = 2.2;
/** What a guess scores, by `stepsBetween` it and the real throw: playing against it wins, ties or loses. */
const REWARDS = [1, 0, -1];

/** Expects a cycle: the throw from `period` throws ago. */
const repeating =
  (period: number): Predictor =>
  (history) =>
    times(history.length + 1, (at) => history[at - period]?.thrown);

/** Expects what most often came next in the same `circumstances`, counted in steps from the throw `from`. */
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

/** Throws what beats the guess of whichever predictor has lately done best. */
export const adaptive: Opponent = (random, { rival }) => {
  const history = rival.slice(-THROWS_REMEMBERED);
  const trials = predictors().map((predict) => {
    const guesses = predict(history);
    const score = history.reduce((sum, { thrown }, at) => {
      const guess = guesses[at];
      return sum * FADE + (guess ? REWARDS[stepsBetween(guess, thrown)]! : 0);
    }, 0);
    return { score, guess: guesses.at(-1) };
  });
  const { score, guess } = maxBy(trials, (trial) => trial.score)!;
  return guess && score >= TRUSTED_SCORE ? stepsOn(guess, 1) : byChance(random);
};
