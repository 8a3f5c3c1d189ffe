import type { FormatContext, Placing } from './format-context';
import type {
  AttendanceChange,
  Pairings,
  PublicSetup,
  Reseating,
  RoundChange,
  TournamentSetup,
} from './moves';
import type { ScheduledRound } from './scheduled-round';
import type { Standings } from './standings';

/** The shape of a tournament. It builds the rounds and seats them as results arrive, and `Schedule` plays them. */
export interface Format {
  /** The rounds that are known so far, in the order of play. */
  readonly rounds: readonly ScheduledRound[];
  readonly trees: readonly TreePlan[];
  readonly standings: readonly Standings[];
  readonly champion: number | undefined;
  /** Whether a latecomer can join as things stand now. */
  readonly admitsLatecomers: 'yes' | 'into-byes' | 'no';
  /** Every entrant's position, the best first. */
  placings(): Placing[];
  /** The next round's games, when they are due. Only a format that pairs as it goes has this. */
  pairNextRound?(): Pairings | undefined;
  seatNextRound?(pairings: Pairings): void;
  /** Whether the round that it paired last can still be changed. */
  readonly canChangeRound?: boolean;
  /** Takes that round back. After any change but a swap, its games are due again. */
  changeRound?(change: RoundChange): void;
  /** The games of the round in play after these changes, with the fewest boards changed. Nothing, if that cannot be done. */
  reseatingFor?(changes: readonly AttendanceChange[]): Pairings | undefined;
  /** Seats those games. The round must have no results, so they are played through afterwards. */
  reseat?(reseating: Reseating): void;
}

/** Rounds that narrow to one game, and so can be drawn as a bracket. */
export type TreePlan = {
  title: string;
  rounds: readonly ScheduledRound[];
  /** Whether the bracket is a fixed tree. If not, the winners are seeded afresh after each round. */
  isFixed: boolean;
  decidesChampion: boolean;
};

/** The options that only some formats take. */
export const FORMAT_OPTIONS = [
  'bracket',
  'thirdPlace',
  'rounds',
  'groups',
  'advance',
  'points',
  'tieBreaks',
] as const;
export type FormatOption = (typeof FORMAT_OPTIONS)[number];

/** What is known of a format before it is played. */
export type FormatRules = {
  title: string;
  /** The title for a narrow column, where it needs one. */
  shortTitle?: string;
  summary: string;
  options: readonly FormatOption[];
  /** Values for the options that were not chosen. They are stored in the save. */
  defaults?: (
    players: number,
  ) => Pick<TournamentSetup, 'rounds' | 'groups' | 'advance' | 'tieBreaks'>;
  /** Refuses a number of players, or options, that it cannot take. */
  check?(setup: PublicSetup): void;
  /** A wave is a number of games that can be played at once. `fewestGames` is the least that anyone plays. */
  size(setup: PublicSetup): { waves: number[]; fewestGames: number };
  create(context: FormatContext): Format;
};
