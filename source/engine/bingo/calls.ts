import { range } from 'es-toolkit';
import { matchWords } from '../../text/choices';
import { tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { spotsIn, type Mask } from './masks';
import type { CardNumbers, Variant } from './variant';

/** The call on which each ball came out, or 0 while it is in the cage. */
export type Calls = Uint16Array;

/** Indexes a draw by ball. One in which a ball comes twice is refused. */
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

/** The spots of a card that are free, or whose balls have been called. */
export function marksOn(numbers: CardNumbers, calls: Calls): Mask {
  let marks = 0;
  for (let spot = 0; spot < numbers.length; spot++) {
    if (numbers[spot] === 0 || calls[numbers[spot]!]) marks |= 1 << spot;
  }
  return marks;
}

/** The call that completed a shape, which must be wholly marked. */
export function completedOn(shape: Mask, numbers: CardNumbers, calls: Calls): number {
  return Math.max(...spotsIn(shape).map((spot) => calls[numbers[spot]!]!));
}

/** Several balls, as they are typed on one line. */
export function readBalls(variant: Variant, text: string): number[] {
  if (variant.typedAs === 'text') return readPhrases(variant, text);
  const parts = text.replace(/([a-z]) (?=\d)/gi, '$1').split(/[\s,;]+/);
  return parts.filter(Boolean).map((part) => variant.readBall(part));
}

const MOST_PARTS_OF_PHRASE = 8;

/** A phrase may have commas of its own, so the longest run of parts that is in the list is taken. */
function readPhrases(variant: Variant, text: string): number[] {
  const names = variant.balls.map(variant.nameOf);
  const parts = text.split(/(?<=[,;\n])/);
  const phraseOf = (run: string[]): string => tidy(run.join('').replace(/[,;\n]$/, ''));
  const isKnown = (count: number): boolean =>
    count <= parts.length &&
    matchWords(
      names.filter((name) => name.split(/[,;]/).length >= count),
      phraseOf(parts.slice(0, count)),
    ).length > 0;
  const balls: number[] = [];
  while (parts.length > 0) {
    const phrase = phraseOf(parts.splice(0, range(MOST_PARTS_OF_PHRASE, 1, -1).find(isKnown) ?? 1));
    if (phrase !== '') balls.push(variant.readBall(phrase));
  }
  return balls;
}
