/** In the order of their numbers: each beats the one before it, and scissors beats paper. */
export const THROWS = ['scissors', 'rock', 'paper'] as const;
export type Throw = (typeof THROWS)[number];

export type Pair<T> = readonly [T, T];

/** The lower seed of a game is side 0. */
export type Side = 0 | 1;

export const THIRD_PLACE = 'third-place';
/** A knockout's rounds are numbers. Any other is named, as in `losers 2`. */
export type RoundId = number | string;

export const OPPONENT_KINDS = ['random', 'habits', 'adaptive'] as const;
export type OpponentKind = (typeof OPPONENT_KINDS)[number];

export type TournamentSetup = {
  randomSeed: string;
  /** In seed order. An entrant is known by its index here; latecomers follow. */
  entrants: readonly string[];
  bracket: 'reseed' | 'fixed';
  bestOf: number;
  thirdPlace: boolean;
  /** People play in the room, and the host records who won. */
  referee: boolean;
  /** The entrants who throw from the keyboard. Older saves have one `human` instead. */
  humans?: readonly number[];
  human?: number;
  opponents?: OpponentKind;
};

export function humansOf({ humans, human }: TournamentSetup): readonly number[] {
  return humans ?? (human === undefined ? [] : [human]);
}

/** A game is named by its entrants, since a correction can change their seeds. */
export type GameId = { round: RoundId; entrants: Pair<number> };

export type GameMove = GameId &
  (
    | { type: 'throws'; throws: readonly Pair<Throw>[] }
    | { type: 'point' | 'forfeit'; winner: number }
  );

export type TournamentMove =
  | GameMove
  | (GameId & { type: 'correction'; winner: number })
  | { type: 'rename'; entrant: number; name: string }
  | { type: 'latecomer'; name: string; opponent: number };

/** What a person contributes to a game: each human's throw in the order of their sides, or the referee's word. */
export type Decision =
  { type: 'throw'; throws: readonly Throw[] } | { type: 'point' | 'forfeit'; winner: Side };
