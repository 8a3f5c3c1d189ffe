// The facts that a saved game of Paper, Scissors, Rock is made of.

/** The throws, in the order of the constants in `Game`. */
export const THROWS = ['scissors', 'rock', 'paper'] as const;

export type Throw = (typeof THROWS)[number];

export type Pair<T> = readonly [T, T];

/** A player's side of a game. The lower seed is side 0. */
export type Side = 0 | 1;

export const SIDES: readonly Side[] = [0, 1];

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const bySide = <T>(valueOf: (side: Side) => T): Pair<T> => [valueOf(0), valueOf(1)];

export const OPPONENT_KINDS = ['random', 'habits', 'adaptive'] as const;

export type OpponentKind = (typeof OPPONENT_KINDS)[number];

/** A round, as a save names it. In a knockout that is its number, from 1. */
export type RoundId = number | string;

/** A game, named by its round and by its two players' indexes among the entrants. */
export type GameId = { round: RoundId; entrants: Pair<number> };

/** A whole game between computers, or one throw of a game that a person plays in. */
export type ThrowsMove = GameId & { type: 'throws'; throws: readonly Pair<Throw>[] };

export type GameSetup = {
  randomSeed: string;
  /** The players' names, in seed order. An entrant is known by their index here. */
  entrants: readonly string[];
  bestOf: number;
  /** The entrants who throw from the keyboard. */
  humans?: readonly number[];
  opponents?: OpponentKind;
};

export function humansOf({ humans = [] }: Pick<GameSetup, 'humans'>): readonly number[] {
  return humans;
}

/** The throws, sets or legs that win a best of so many. */
export const winsNeeded = (bestOf: number): number => Math.ceil(bestOf / 2);
