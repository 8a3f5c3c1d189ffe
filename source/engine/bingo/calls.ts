import { refuse } from '../../text/input-error';
import type { Variant } from './variant';

/** For each ball, the call on which it came out, or 0 while it is in the cage. */
export type Calls = Uint16Array;

/** Refuses a draw in which a ball comes twice. */
export function callsOf(variant: Variant, balls: readonly number[]): Calls {
  const calls = new Uint16Array(variant.balls.length + 1);
  balls.forEach((ball, index) => {
    if (ball >= calls.length) refuse(`There is no ${variant.nouns.ball} ${ball}.`);
    if (calls[ball]) {
      refuse(`${variant.nameOf(ball)} has been called already, on call ${calls[ball]}.`);
    }
    calls[ball] = index + 1;
  });
  return calls;
}

/** Several balls, as they are typed on one line. */
export function readBalls(variant: Variant, text: string): number[] {
  const parts = variant.isNumeric
    ? text.replace(/([a-z]) (?=\d)/gi, '$1').split(/[\s,;]+/)
    : text.split(text.includes(';') ? ';' : ',');
  return parts.filter((part) => part.trim() !== '').map((part) => variant.readBall(part));
}
