import type { RoundId } from '../tournament/moves';
import type { PublicSetup } from './moves';

type BracketStage = 'knockout' | 'third-place' | 'winners' | 'losers' | 'final';
type Stage = BracketStage | 'league' | 'group' | 'swiss' | 'play-off';

/** A round's part in its tournament, and what it is called. */
export type RoundPlan = {
  id: RoundId;
  stage: Stage;
  /** The round's number within its stage. */
  number: number;
  /** How it is announced: `Round 4`. */
  name: string;
  /** The name over a column, or beside a game: `Final`. */
  title: string;
  /** The words for a screen's header: `Round 4 of 4`. */
  heading: string;
  /** Whether its games earn points in the standings, and so can be drawn. */
  earnsPoints?: boolean;
  /** Whether even a referee must wait for the rounds ahead of it to be over. */
  waitsForEarlierRounds?: boolean;
  /** The players who miss a Swiss round. */
  absences?: readonly Absence[];
  /** The board of each of a Swiss round's games, from 0. A game that is dropped leaves a gap. */
  boards?: readonly number[];
};

export type Absence = { entrant: number; hasHalfPoint: boolean };

/** The plan of a round that goes by one name everywhere. */
export function namedRound(stage: Stage, number: number, name: string): RoundPlan {
  return { id: `${stage} ${number}`, stage, number, name, title: name, heading: name };
}

export function numberedRound(stage: Stage, number: number, of: number, word = 'Round'): RoundPlan {
  const name = `${word} ${number}`;
  return { ...namedRound(stage, number, name), heading: `${name} of ${of}` };
}

/** A player who joined after the start. `opponent` is the entrant whose bye they took. */
export type Latecomer = { entrant: number; opponent: number | undefined; isBeforePlay: boolean };

/** What a format and its rounds are told of the tournament that they belong to. */
export type TournamentContext = {
  setup: PublicSetup;
  /** The latecomers, in order of arrival. */
  latecomers: readonly Latecomer[];
  /** The entrants who have withdrawn. The set grows as the moves are made. */
  withdrawn: ReadonlySet<number>;
  /** Whether no result or withdrawal has been recorded yet. */
  isBeforePlay(): boolean;
  /** Whether it has been stopped early, and is to be ranked on the games that each has had. */
  isCutShort(): boolean;
};
