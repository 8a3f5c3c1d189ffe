import type { PublicSetup, RoundId, ThrowsMove } from './moves';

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
  /** Those who miss a Swiss round. */
  absences?: readonly Absence[];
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
