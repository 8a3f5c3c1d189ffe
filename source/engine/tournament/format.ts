import type { FormatContext, Placing } from './format-context';
import type { Table } from './formats/table';
import type { PairAgain, Pairings, PublicSetup, RoundChange, TournamentSetup } from './moves';
import type { Round } from './round';

/** The shape of a tournament. It builds the rounds and seats them as results arrive, and `PSR` plays them. */
export interface Format {
  /** The rounds that are known so far, in the order of play. */
  readonly schedule: readonly Round[];
  readonly trees: readonly TreePlan[];
  readonly tables: readonly Table[];
  readonly champion: number | undefined;
  /** As things stand now. */
  readonly admitsLatecomers: 'yes' | 'into-byes' | 'no';
  /** The best first. */
  placings(): Placing[];
  /** For a format that pairs as it goes: the next round's games, when they are due. */
  pairNextRound?(): Pairings | undefined;
  seatNextRound?(pairings: Pairings): void;
  /** Whether the round that it paired last can still be changed. */
  readonly canChangeRound?: boolean;
  /** Takes that round back. After any change but a swap, its games are due again. */
  changeRound?(change: RoundChange | PairAgain): void;
}

/** Rounds that narrow to one game, and so can be drawn as a bracket. */
export type TreePlan = {
  title: string;
  rounds: readonly Round[];
  /** Otherwise the winners are seeded afresh after each round. */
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
