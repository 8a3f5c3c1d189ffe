import { Random } from '../../random';
import type { Throw } from '../moves';
import { byChance, type Exchange, isWin, type Opponent, stepsOn } from './opponent';

type Habit = {
  /** The rest of a sentence that starts with the player's name. */
  description: string;
  /** The throw that the habit calls for after the player's own throws so far, if it calls for one. */
  nextThrow: (own: readonly Exchange[]) => Throw | undefined;
};

const FISTFUL_OF_DOLLARS: readonly Throw[] = ['rock', 'paper', 'paper'];

const HABITS: readonly Habit[] = [
  { description: 'favours rock', nextThrow: () => 'rock' },
  {
    description: 'repeats a throw that has just won',
    nextThrow: (own) => own.slice(-1).find(isWin)?.thrown,
  },
  {
    description: 'copies the throw last played against them',
    nextThrow: (own) => own.at(-1)?.faced,
  },
  {
    description: 'goes round: rock, paper, scissors',
    nextThrow: (own) => (own.length > 0 ? stepsOn(own.at(-1)!.thrown, 1) : undefined),
  },
  {
    description: "plays the Fistful o' Dollars gambit: rock, paper, paper",
    nextThrow: ({ length }) => FISTFUL_OF_DOLLARS[length % FISTFUL_OF_DOLLARS.length],
  },
];

/** The odds against a habit being dropped for a random throw. Without that, two habits could tie for ever. */
const ONE_RANDOM_IN = 5;

/** An entrant's habit. The game code deals them, so that a name does not give its habit away. */
export function habitOf(randomSeed: string, entrant: number): Habit {
  return new Random(randomSeed, 'habits').shuffled(HABITS)[entrant % HABITS.length]!;
}

export function withHabit({ nextThrow }: Habit): Opponent {
  return (random, { own }) =>
    (random.below(ONE_RANDOM_IN) > 0 ? nextThrow(own) : undefined) ?? byChance(random);
}
