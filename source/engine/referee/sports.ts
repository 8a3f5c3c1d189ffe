import { times } from 'es-toolkit/compat';
import type { Points, PublicSetup, SportName, TieBreakName } from '../formats/moves';
import { USUAL_POINTS } from '../formats/tally';
import { type Pair, winsNeeded } from '../tournament/moves';

/** A sport is only values for the other settings, and the words for them. */
export type Sport = {
  title: string;
  /** What a game is played on. */
  table: string;
  tables: string;
  points: Points;
  forfeitPoints?: number;
  /** The score of each set that a win by forfeit counts as. */
  walkover?: Pair<number>;
  /** Whether every game has a winner. */
  hasNoDraws?: true;
  /** Whether a game is never a best of several. */
  isOneGame?: true;
  tieBreaks: readonly TieBreakName[];
  /** The tie-breaks that Swiss tries before the others. */
  swissTieBreaks?: readonly TieBreakName[];
  /** What the first and the second of a game's players are called, if it matters who is which. */
  sides?: readonly [string, string];
  scores?: true;
  /** A score to show in a question: a game's or, in a sport of sets, a set's. */
  example: string;
  /** What a best of several is made of, if not sets. */
  setWord?: string;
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
    swissTieBreaks: ['buchholz-cut-1', 'buchholz'],
    isOneGame: true,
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
    walkover: [3, 0],
    isOneGame: true,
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
    points: [2, 1.5, 1],
    forfeitPoints: 0,
    walkover: [11, 0],
    hasNoDraws: true,
    tieBreaks: ['head-to-head', 'sets-ratio', 'points-ratio'],
    scores: true,
    example: '11-9',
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
    setWord: 'leg',
  },
};

export function sportOf({ sport }: { sport?: SportName | undefined }): Sport | undefined {
  return sport && SPORTS[sport];
}

export const tableWordOf = (setup: { sport?: SportName | undefined }): string =>
  sportOf(setup)?.table ?? 'Table';

/** A score that the event would accept: in a best of several, every set or else the sets won. */
export function exampleScoreOf(setup: Pick<PublicSetup, 'sport' | 'bestOf'>): string {
  const sport = sportOf(setup);
  const needed = winsNeeded(setup.bestOf);
  if (sport?.bestOf && needed <= 3) return times(needed, () => sport.example).join(' ');
  return needed > 1 ? `${needed}-${needed - 1}` : (sport?.example ?? '21-17');
}
