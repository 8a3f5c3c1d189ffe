import type { Entry } from './entry';
import type { Table } from './formats/table';
import type { Pairings, TournamentSetup } from './moves';
import type { Placing } from './placing';
import type { Round } from './round';

/** Rounds that narrow to one game, and so can be drawn as a bracket. */
export type TreePlan = {
  title: string;
  rounds: readonly Round[];
  isFixed: boolean;
  /** Whether the winner of its last game is the champion. */
  crowns: boolean;
  thirdPlace?: Round;
};

/** The shape of a tournament. It builds the rounds and seats them as results arrive, and `PSR` plays them. */
export interface Format {
  /** The rounds that are known so far, in the order of play. */
  readonly schedule: readonly Round[];
  readonly trees: readonly TreePlan[];
  readonly tables: readonly Table[];
  readonly champion: number | undefined;
  /** How a latecomer can get in now. */
  readonly door: 'open' | 'by-bye' | 'closed';
  /** The best first. */
  placings(): Placing[];
  /** For a format that pairs as it goes: the next round's games, when they are due. */
  pairNextRound?(): Pairings | undefined;
  seatNextRound?(pairings: Pairings): void;
}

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

/** `waves` counts the games that can be played side by side, from the first to the last. */
export type FormatSize = { waves: number[]; fewestGames: number };

/** What is known of a format before it is played. */
export type FormatRules = {
  title: string;
  summary: string;
  options: readonly FormatOption[];
  /** What is settled at the start and kept in the save, unless it was chosen. */
  defaults?: (
    players: number,
  ) => Pick<TournamentSetup, 'rounds' | 'groups' | 'advance' | 'tieBreaks'>;
  /** Refuses a field that it cannot take. */
  check?(setup: TournamentSetup): void;
  size(setup: TournamentSetup): FormatSize;
  create(entry: Entry): Format;
};
