import type { Table } from './formats/table';
import type {
  Pairings,
  PublicSetup,
  RoundId,
  ThrowsMove,
  TieBreakName,
  TournamentSetup,
} from './moves';
import { Pairing } from './pairing';
import { PlayerRecord } from './player-record';
import { Round } from './round';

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
}

/** Rounds that narrow to one game, and so can be drawn as a bracket. */
export type TreePlan = {
  title: string;
  rounds: readonly Round[];
  /** Otherwise the winners are seeded afresh after each round. */
  isFixed: boolean;
  decidesChampion: boolean;
};

/** Where an entrant stands in a tournament. More `merit` is better, and equals share a place. */
export type Placing = { entrant: number; merit: number; outcome: string; isOut: boolean };

export function byMerit(placings: readonly Placing[]): Placing[] {
  return placings.toSorted((a, b) => b.merit - a.merit);
}

type BracketStage = 'knockout' | 'third-place' | 'winners' | 'losers' | 'final';
type Stage = BracketStage | 'league' | 'group' | 'swiss' | 'play-off';

/** A round's part in its tournament, and what it is called. */
export type RoundPlan = {
  id: RoundId;
  stage: Stage;
  /** Counted within its stage. */
  number: number;
  /** How it is announced: `Round 4`. */
  name: string;
  /** Over a column, or beside a game: `Final`. */
  title: string;
  /** Where the tournament stands: `Round 4 of 4`. */
  heading: string;
  /** Its games earn points in a table, and so can be drawn. */
  earnsPoints?: boolean;
  /** Not even a referee can play it before the rounds ahead of it are over. */
  waitsForEarlierRounds?: boolean;
};

/** The plan of a round that goes by one name everywhere. */
export function namedRound(stage: Stage, number: number, name: string): RoundPlan {
  return { id: `${stage} ${number}`, stage, number, name, title: name, heading: name };
}

export function numberedRound(stage: Stage, number: number, of: number, word = 'Round'): RoundPlan {
  const name = `${word} ${number}`;
  return { ...namedRound(stage, number, name), heading: `${name} of ${of}` };
}

/** `opponent` is the entrant whose bye they took. */
export type Latecomer = { entrant: number; opponent: number | undefined; isBeforePlay: boolean };

/** What a format and its rounds are told of the tournament that they belong to. */
export type TournamentContext = {
  setup: PublicSetup;
  /** In order of arrival. */
  latecomers: readonly Latecomer[];
  /** It grows as the moves are made. */
  withdrawn: ReadonlySet<number>;
  /** Whether no result or withdrawal has been recorded yet. */
  isBeforePlay(): boolean;
  /** Makes a move, or refuses it, and returns it as it is to be saved. */
  submit(move: ThrowsMove): ThrowsMove;
};

/** What a format is built from. */
export type FormatContext = TournamentContext & {
  /** With the latecomers. */
  playerCount: number;
  tieBreaks: readonly TieBreakName[];
  newPlayer(entrant: number): PlayerRecord;
  newRound(plan: RoundPlan, playerCount: number, onDecided: (pairing: Pairing) => void): Round;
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
