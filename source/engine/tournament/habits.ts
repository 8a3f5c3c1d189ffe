import { Random } from '../random';
import type { Throw } from './moves';
import { byChance, type Exchange, isWin, type Opponent, stepsOn } from './opponent';

type Habit = {
  /** Follows the player's name. */
  description: string;
  urge: (own: readonly Exchange[]) => Throw | undefined;
};

const FISTFUL_OF_DOLLARS: readonly Throw[] = ['rock', 'paper', 'paper'];

const HABITS: readonly Habit[] = [
  { description: 'favours rock', urge: () => 'rock' },
  {
    description: 'repeats a throw that has just won',
    urge: (own) => own.slice(-1).find(isWin)?.thrown,
  },
  { description: 'copies the throw last played against them', urge: (own) => own.at(-1)?.faced },
  {
    description: 'goes round: rock, paper, scissors',
    urge: (own) => (own.length > 0 ? stepsOn(own.at(-1)!.thrown, 1) : undefined),
  },
  {
    description: "plays the Fistful o' Dollars gambit: rock, paper, paper",
    urge: ({ length }) => FISTFUL_OF_DOLLARS[length % FISTFUL_OF_DOLLARS.length],
  },
];

/** One throw in this many is left to chance, or two habits could tie for ever. */
const LAPSE = 5;

/** Dealt by the game code, so that a name does not give its habit away. */
export function habitOf(randomSeed: string, entrant: number): Habit {
  return new Random(randomSeed, 'habits').shuffled(HABITS)[entrant % HABITS.length]!;
}

export function withHabit({ urge }: Habit): Opponent {
  return (random, { own }) => (random.below(LAPSE) > 0 ? urge(own) : undefined) ?? byChance(random);
}
