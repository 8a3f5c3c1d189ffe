import { USUAL_POINTS } from './formats/tally';
import type { Points, SportName, TieBreakName } from './moves';

/** A sport is only values for the other settings, and the words for them. */
export type Sport = {
  title: string;
  /** What a game is played on. */
  table: string;
  tables: string;
  points: Points;
  tieBreaks: readonly TieBreakName[];
  /** Tried before the others, in Swiss. */
  swissTieBreaks?: readonly TieBreakName[];
  /** What the first and the second of a game's players are called, if it matters who is which. */
  sides?: readonly [string, string];
  scores?: true;
  /** A score to show in a question. */
  example: string;
  bestOf?: number;
  /** Whether its tables show what was scored and conceded, and not just the difference. */
  showsForAndAgainst?: true;
  /** Whether `1-0` and `½-½` are results, where otherwise they would be scores, and 2.5 points are `2½`. */
  writesResultsAsScores?: true;
  /** Whether a round's games are numbered, and its sheet has a crosstable. */
  numbersBoards?: true;
};

export const SPORTS: Record<SportName, Sport> = {
  chess: {
    title: 'Chess',
    table: 'Board',
    tables: 'Boards',
    points: USUAL_POINTS,
    tieBreaks: ['sonneborn-berger', 'head-to-head'],
    swissTieBreaks: ['buchholz'],
    sides: ['White', 'Black'],
    example: '1-0',
    writesResultsAsScores: true,
    numbersBoards: true,
  },
  football: {
    title: 'Football',
    table: 'Pitch',
    tables: 'Pitches',
    points: [3, 1, 0],
    tieBreaks: ['difference', 'score', 'head-to-head'],
    sides: ['Home', 'Away'],
    scores: true,
    example: '2-1',
    showsForAndAgainst: true,
  },
  'table-tennis': {
    title: 'Table tennis',
    table: 'Table',
    tables: 'Tables',
    points: USUAL_POINTS,
    tieBreaks: ['head-to-head', 'sets', 'difference'],
    scores: true,
    example: '11-9 11-7',
    bestOf: 3,
  },
  darts: {
    title: 'Darts',
    table: 'Board',
    tables: 'Boards',
    points: USUAL_POINTS,
    tieBreaks: ['difference', 'head-to-head'],
    scores: true,
    example: '3-1',
  },
};

export function sportOf({ sport }: { sport?: SportName | undefined }): Sport | undefined {
  return sport && SPORTS[sport];
}

export const tableWordOf = (setup: { sport?: SportName | undefined }): string =>
  sportOf(setup)?.table ?? 'Table';

export const exampleScoreOf = (setup: { sport?: SportName | undefined }): string =>
  sportOf(setup)?.example ?? '21-17';
