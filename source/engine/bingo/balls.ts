import { times } from 'es-toolkit/compat';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';

export const LETTERS = ['B', 'I', 'N', 'G', 'O'] as const;
export const BALLS_PER_COLUMN = 15;
export const BALL_COUNT = 75;
export const ALL_BALLS: readonly number[] = times(BALL_COUNT, (index) => index + 1);

/** For each ball, the call on which it came out, or 0 while it is in the cage. */
export type Calls = Uint8Array;

export function columnOf(ball: number): number {
  return Math.floor((ball - 1) / BALLS_PER_COLUMN);
}

export function ballsInColumn(column: number): number[] {
  return ALL_BALLS.slice(column * BALLS_PER_COLUMN, (column + 1) * BALLS_PER_COLUMN);
}

export function ballName(ball: number): string {
  return `${LETTERS[columnOf(ball)]}${ball}`;
}

/** Reads a typed ball, and refuses a letter that does not fit. */
export function readBall(text: string): number {
  const [, letter, digits] = /^([A-Z])?[\s-]*(\d+)$/.exec(text.trim().toUpperCase()) ?? [];
  const ball = Number(digits);
  if (!(ball >= 1 && ball <= BALL_COUNT) || text.trim().startsWith('-')) {
    refuse(`${quoted(text)} is not a ball. Type a number from 1 to 75, such as 42 or N42.`);
  }
  if (letter !== undefined && letter !== LETTERS[columnOf(ball)]) {
    refuse(`There is no ${letter}${ball}: ${ball} is ${ballName(ball)}.`);
  }
  return ball;
}

/** Indexes a draw by ball, and refuses one in which a ball comes twice. */
export function callsOf(balls: readonly number[]): Calls {
  const calls = new Uint8Array(BALL_COUNT + 1);
  balls.forEach((ball, index) => {
    if (calls[ball]) refuse(`${ballName(ball)} has been called already, on call ${calls[ball]}.`);
    calls[ball] = index + 1;
  });
  return calls;
}
