import type { RoundId } from './moves';

/** A round's part in its tournament, and what it is called. */
export type RoundPlan = {
  id: RoundId;
  stage: string;
  /** Counted within its stage. */
  number: number;
  /** How it is announced: `Round 4`. */
  name: string;
  /** Over a column, or beside a game: `Final`. */
  title: string;
  /** Where the tournament stands: `Round 4 of 4`. */
  heading: string;
  /** Its games earn points in a table, and so can be drawn. */
  isAtTable?: boolean;
  /** Not even a referee can play it before the rounds ahead of it are over. */
  waitsItsTurn?: boolean;
};

export function numberedRound(
  stage: string,
  number: number,
  count: number,
  word = 'Round',
): RoundPlan {
  const name = `${word} ${number}`;
  return {
    id: `${stage} ${number}`,
    stage,
    number,
    name,
    title: name,
    heading: `${name} of ${count}`,
  };
}
