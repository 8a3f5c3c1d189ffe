import { range } from 'es-toolkit';
import { tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import type { Variant } from './variant';
import { keyOfWord } from './variants/words';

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
  if (!variant.isNumeric) return readPhrases(variant, text);
  const parts = text.replace(/([a-z]) (?=\d)/gi, '$1').split(/[\s,;]+/);
  return parts.filter(Boolean).map((part) => variant.readBall(part));
}

const MOST_PARTS_OF_PHRASE = 8;

/** A phrase may have commas of its own, so the longest run of parts that is in the list is taken. */
function readPhrases(variant: Variant, text: string): number[] {
  const known = new Set(variant.balls.map((ball) => keyOfWord(variant.nameOf(ball))));
  const parts = text.split(/(?<=[,;\n])/);
  const balls: number[] = [];
  while (parts.length > 0) {
    const phraseOf = (count: number): string =>
      tidy(
        parts
          .slice(0, count)
          .join('')
          .replace(/[,;\n]$/, ''),
      );
    const count =
      range(MOST_PARTS_OF_PHRASE, 1, -1).find((length) => known.has(keyOfWord(phraseOf(length)))) ??
      1;
    if (phraseOf(count) !== '') balls.push(variant.readBall(phraseOf(count)));
    parts.splice(0, count);
  }
  return balls;
}
