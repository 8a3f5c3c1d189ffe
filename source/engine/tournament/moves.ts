import { RULES_VERSION } from './rules-version';

/** In the order of their numbers: each beats the one before it, and scissors beats paper. */
export const THROWS = ['scissors', 'rock', 'paper'] as const;
export type Throw = (typeof THROWS)[number];

export type Pair<T> = readonly [T, T];

/** The lower seed of a game is side 0. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const THIRD_PLACE = 'third-place';
/** A knockout's rounds are numbers. Any other is named, as in `losers 2`. */
export type RoundId = number | string;

export const OPPONENT_KINDS = ['random', 'habits', 'adaptive'] as const;
export type OpponentKind = (typeof OPPONENT_KINDS)[number];

export const FORMAT_NAMES = ['knockout', 'double', 'round-robin', 'groups', 'swiss'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export const TIE_BREAK_NAMES = [
  'head-to-head',
  'difference',
  'score',
  'sets',
  'wins',
  'buchholz',
  'median-buchholz',
  'sonneborn-berger',
] as const;
export type TieBreakName = (typeof TIE_BREAK_NAMES)[number];

export type Points = readonly [win: number, draw: number, loss: number];

export type TournamentSetup = {
  randomSeed: string;
  title?: string;
  /** A knockout, unless it says otherwise. */
  format?: FormatName;
  rounds?: number;
  groups?: number;
  /** How many go through from each group. */
  advance?: number;
  points?: Points;
  /** What parts players who are level on points, in order. */
  tieBreaks?: readonly TieBreakName[];
  rulesVersion?: typeof RULES_VERSION;
  /** Whether the referee is asked for a score, and not just a winner. */
  scores?: boolean;
  /** How many games the room has space for at once. */
  tables?: number;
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

/** A round's games, left and right. A bye has nobody on the right. */
export type Pairings = readonly (readonly [number, number | null])[];

/** A move that ends a Swiss round carries the next one's pairings, so that they are facts and one undo takes back both. */
type Move<Kind> = Kind & { paired?: Pairings };

/** The referee's word. Each set is left and right. */
export type Ruling<Winner = Side> =
  | { type: 'point' | 'forfeit'; winner: Winner }
  | { type: 'score'; sets: readonly Pair<number>[] }
  | { type: 'draw' | 'double-forfeit' };

/** What a person contributes to a game: each human's throw in the order of their sides, or a ruling. */
export type Decision = { type: 'throw'; throws: readonly Throw[] } | Ruling;

export type GameMove = Move<
  GameId & ({ type: 'throws'; throws: readonly Pair<Throw>[] } | Ruling<number>)
>;

export type TournamentMove =
  | GameMove
  | Move<
      | (GameId & { type: 'correction'; winner: number })
      | (GameId & { type: 'new-result'; ruling: Ruling })
      | { type: 'rename'; entrant: number; name: string }
      | { type: 'withdrawal'; entrant: number }
      | { type: 'latecomer'; name: string; opponent?: number }
    >;

export function rulingAsMove({ round, entrants }: GameId, ruling: Ruling): GameMove {
  return 'winner' in ruling
    ? { type: ruling.type, round, entrants, winner: entrants[ruling.winner] }
    : { ...ruling, round, entrants };
}
