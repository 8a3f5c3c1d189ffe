/** Numbered 0, 1 and 2. Each beats the one before it, and scissors beats paper. */
export const THROWS = ['scissors', 'rock', 'paper'] as const;
export type Throw = (typeof THROWS)[number];

export type Pair<T> = readonly [T, T];

/** The lower seed of a game is side 0. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const bySide = <T>(valueOf: (side: Side) => T): Pair<T> => [valueOf(0), valueOf(1)];

export const THIRD_PLACE = 'third-place';
/** How a save names a round: `3`, or `losers 2`. Ask its `RoundPlan` what kind of round it is. */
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

export const SPORT_NAMES = ['chess', 'football', 'table-tennis', 'darts'] as const;
export type SportName = (typeof SPORT_NAMES)[number];

/** Stored in every new tournament, so that a later change to the rules cannot change its results. */
export const RULES_VERSION = 2;

export type Points = readonly [win: number, draw: number, loss: number];

export type TournamentSetup = {
  randomSeed: string;
  title?: string;
  /** It gives only words. The rules that came with it are stored in their own fields. */
  sport?: SportName;
  /** A knockout, unless it says otherwise. */
  format?: FormatName;
  rounds?: number;
  groups?: number;
  /** How many go through from each group. */
  advance?: number;
  points?: Points;
  /** How players who are level on points are ranked, in order. */
  tieBreaks?: readonly TieBreakName[];
  rulesVersion?: typeof RULES_VERSION;
  /** Whether it matters who is named first, as White or at home, so that this is shared out fairly. */
  sides?: boolean;
  /** Whether the referee is asked for a score, and not just a winner. */
  scores?: boolean;
  /** How many games the venue has space for at once. */
  tables?: number;
  /** When the first games begin, as `09:30`. With it, the tables follow a timetable. */
  startTime?: string;
  /** How long a game takes, with the changeover. */
  minutes?: number;
  /** In seed order. An entrant is known by its index here; latecomers follow. */
  entrants: readonly string[];
  /** Whether that order was drawn at random. */
  isShuffled?: boolean;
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

/** A setup without the game code. Only throwing for the computer and dealing its habits need that. */
export type PublicSetup = Omit<TournamentSetup, 'randomSeed'>;

/**
 * Whether a tournament was started by parlour-tui 1.1 or earlier. Its rules decided who played next,
 * so its save would not replay under today's. Each caller says what differed.
 */
export function keepsOldRules({ rulesVersion }: PublicSetup): boolean {
  return rulesVersion === undefined;
}

export function humansOf({ humans, human }: PublicSetup): readonly number[] {
  return humans ?? (human === undefined ? [] : [human]);
}

/** A game is named by its entrants, since a correction can change their seeds. */
export type GameId = { round: RoundId; entrants: Pair<number> };

/** A round's games, left and right. A bye has nobody on the right. */
export type Pairings = readonly (readonly [number, number | null])[];

/** A move that ends a Swiss round, or has one paired again, stores the pairings, so one undo takes back both. */
type Move<Kind> = Kind & { paired?: Pairings };

/** Whether somebody plays in a Swiss round. A half-point bye is an absence that earns a draw's points. */
export const ATTENDANCES = ['absent', 'half-point-bye', 'present'] as const;
export type Attendance = (typeof ATTENDANCES)[number];

/** What can change in a Swiss round until it has a result. */
export type RoundChange =
  | { type: 'attendance'; entrant: number; attendance: Attendance }
  | { type: 'swap'; players: Pair<number> };

/** Not a move of its own. A correction that stores pairings has the next Swiss round paired again. */
export type PairAgain = { type: 'pair-again' };

/** A result as a referee gives it. Each set has the left player's score first. */
export type Ruling<Winner = Side> =
  | { type: 'point' | 'forfeit'; winner: Winner }
  | { type: 'score'; sets: readonly Pair<number>[] }
  | { type: 'draw' | 'double-forfeit' };

export type ThrowsMove = Move<GameId & { type: 'throws'; throws: readonly Pair<Throw>[] }>;
export type GameMove = ThrowsMove | Move<GameId & Ruling<number>>;

/** A `correction` gives the game to its loser, and a `new-result` replaces its result with any other. */
export type Correction = GameId &
  ({ type: 'correction'; winner: number } | { type: 'new-result'; ruling: Ruling });

/** A correction for the record alone. The draw that followed from the wrong result stands, with its games. */
export type LateCorrection = GameId & { type: 'late-correction'; ruling: Ruling };

export type TournamentMove =
  | GameMove
  | Move<
      | Correction
      | LateCorrection
      | { type: 'finish' }
      | { type: 'away' | 'back'; entrant: number }
      // Its table is counted from 1.
      | { type: 'table'; game: GameId; table: number }
      | { type: 'rename'; entrant: number; name: string }
      | { type: 'withdrawal'; entrant: number }
      | { type: 'latecomer'; name: string; opponent?: number; joinsRound?: boolean }
      | RoundChange
    >;

export function rulingAsMove({ round, entrants }: GameId, ruling: Ruling): GameMove {
  return 'winner' in ruling
    ? { type: ruling.type, round, entrants, winner: entrants[ruling.winner] }
    : { ...ruling, round, entrants };
}
