import type { GameId, GameSetup, Pair, Side, ThrowsMove } from '../tournament/moves';

export const THIRD_PLACE = 'third-place';

export const FORMAT_NAMES = ['knockout', 'double', 'round-robin', 'groups', 'swiss'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export const TIE_BREAK_NAMES = [
  'head-to-head',
  'difference',
  'score',
  'sets',
  'sets-ratio',
  'points-ratio',
  'wins',
  'buchholz',
  'buchholz-cut-1',
  'median-buchholz',
  'sonneborn-berger',
] as const;
export type TieBreakName = (typeof TIE_BREAK_NAMES)[number];

export const SPORT_NAMES = ['chess', 'football', 'table-tennis', 'darts'] as const;
export type SportName = (typeof SPORT_NAMES)[number];

/** The rules that can differ between events. Each is stored in the setup, so an event keeps its own for ever. */
export const RULES = {
  /** What a player gives up by withdrawing: any place and title, or only the games that are left. */
  withdrawalCosts: ['place', 'games'],
  /**
   * What a round that was not played adds to Buchholz: what FIDE's rules give, the player's own points, or
   * nothing. With `nothing`, a bye also counts as soon as it is given.
   */
  unplayedRounds: ['fide', 'own-points', 'nothing'],
  /** Whether a timetable's league games are rearranged so that nobody plays three running. */
  longRuns: ['avoided', 'allowed'],
  /** Whether players whom a tie-break leaves level start again from the first, or go on to the next. */
  stillLevel: ['start-again', 'go-on'],
  /** What counts as scored: the points within sets, or every figure that was typed, even sets won and penalties. */
  scored: ['points', 'every-figure'],
} as const;
export type Rules = { [Name in keyof typeof RULES]: (typeof RULES)[Name][number] };

/** The rules of every new event. */
export const USUAL_RULES: Rules = {
  withdrawalCosts: 'place',
  unplayedRounds: 'fide',
  longRuns: 'avoided',
  stillLevel: 'start-again',
  scored: 'points',
};

export type Points = readonly [win: number, draw: number, loss: number];

export type TournamentSetup = GameSetup & {
  title?: string;
  /** The sport, which gives only words. The rules that came with it are stored in their own fields. */
  sport?: SportName;
  format: FormatName;
  rounds?: number;
  groups?: number;
  /** How many go through from each group. */
  advance?: number;
  points?: Points;
  /** How players who are level on points are ranked, in order. */
  tieBreaks?: readonly TieBreakName[];
  /** The points for a game lost by forfeit, where they are not those of any other loss. */
  forfeitPoints?: number;
  /** The sets that a win by forfeit counts as in a table, with the winner's score first. */
  walkover?: readonly Pair<number>[];
  /** Whether the points and tie-breaks were simply the sport's, so that a repeat takes those that the sport has then. */
  followsSport?: boolean;
  /** The season's points for each place. The last value repeats. */
  seasonPoints?: readonly number[];
  rules: Rules;
  /** Whether it matters who is named first, as White or at home, so that this is shared out fairly. */
  sides?: boolean;
  /** Whether the referee is asked for a score, and not just a winner. */
  scores?: boolean;
  /** How many games the venue has space for at once. */
  venueTables?: number;
  /** The time of the first games, as `09:30`. With it, the tables follow a timetable. */
  startTime?: string;
  /** How long a game takes, with the changeover. */
  minutes?: number;
  /** Whether the entrants' order was drawn at random. */
  isShuffled?: boolean;
  bracket: 'reseed' | 'fixed';

  thirdPlace: boolean;
  /** People play in the room, and the host records who won. */
  referee: boolean;
};

/** A setup without the game code. Only throwing for the computer and dealing its habits need that. */
export type PublicSetup = Omit<TournamentSetup, 'randomSeed'>;

/** A round's games, left and right. A bye has nobody on the right. */
export type Pairings = readonly (readonly [number, number | null])[];

/** A move that ends a Swiss round, or has one paired again, stores the pairings, so one undo takes back both. */
type Move<Kind> = Kind & { paired?: Pairings };

/** Whether somebody plays in a Swiss round. A half-point bye is an absence that earns a draw's points. */
export const ATTENDANCES = ['absent', 'half-point-bye', 'present'] as const;
export type Attendance = (typeof ATTENDANCES)[number];

/** What can change in a Swiss round until it has a result. All but a swap have it paired afresh. */
export type RoundChange =
  | ({ type: 'attendance' } & AttendanceChange)
  | { type: 'swap'; players: Pair<number> }
  | { type: 'pair-again' };

export type AttendanceChange = { entrant: number; attendance: Attendance };

/** A Swiss round's games after some players have left it or joined it. Any game that is kept has its board and its result. */
export type Reseating = {
  type: 'absences';
  changes: readonly AttendanceChange[];
  reseated: Pairings;
};

/** A result as a referee gives it. Each set has the left player's score first. */
export type Ruling<Winner = Side> =
  | { type: 'point' | 'forfeit'; winner: Winner }
  | { type: 'score'; sets: readonly Pair<number>[] }
  | { type: 'draw' | 'double-forfeit' };

export type GameMove = Move<ThrowsMove | (GameId & Ruling<number>)>;

/** A `correction` gives the game to its loser, and a `new-result` replaces its result with any other. */
export type Correction = GameId &
  ({ type: 'correction'; winner: number } | { type: 'new-result'; ruling: Ruling });

/** A correction for the record alone. The draw that followed from the wrong result stands, with its games. */
export type LateCorrection = GameId & { type: 'late-correction'; ruling: Ruling };

/** Who has the title after an early finish: the best of those who have played, or nobody. */
export type EarlyTitle = 'best' | 'nobody';

export type TournamentMove =
  | GameMove
  | Move<
      | Correction
      | LateCorrection
      // Without `title`, the table decides by points, however many games each has had.
      | { type: 'finish'; title?: EarlyTitle }
      | { type: 'delay'; minutes: number; gameMinutes: number }
      | { type: 'away' | 'back'; entrant: number }
      // Its table is counted from 1.
      | { type: 'table'; game: GameId; table: number }
      | { type: 'rename'; entrant: number; name: string }
      // With `reseated`, these two change the Swiss round that is being played.
      | { type: 'withdrawal'; entrant: number; reseated?: Pairings }
      | {
          type: 'latecomer';
          name: string;
          opponent?: number;
          joinsRound?: boolean;
          reseated?: Pairings;
        }
      | Reseating
      | RoundChange
    >;

export function rulingAsMove({ round, entrants }: GameId, ruling: Ruling): GameMove {
  return 'winner' in ruling
    ? { type: ruling.type, round, entrants, winner: entrants[ruling.winner] }
    : { ...ruling, round, entrants };
}
