import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { readCount, times } from '../../text/numbers';

/** Card numbers, as first and last of each run. */
export type CardRanges = readonly (readonly [number, number])[];

/**
 * Reads a typed card number.
 * @param text The number.
 * @returns It, if a pack can have such a card.
 */
export function readCardNumber(text: string): number {
  return readCount(text, 'A card number', LIMITS.cards);
}

/**
 * Reads typed ranges.
 * @param text Such as `1-16, 18, 20-60`.
 * @returns The ranges, in order and merged.
 */
export function readRanges(text: string): CardRanges {
  const parts = text
    .replace(/\s*[-–—]\s*/g, '-')
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (parts.length === 0) {
    refuse('Give the cards in play as numbers or ranges, such as 1-16,18-60.');
  }
  return mergeRanges(
    parts.map((part) => {
      const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
      if (first === undefined || last === undefined || Number(first) > Number(last)) {
        refuse(`${quoted(part)} is not a range of cards. Write them like 1-16,18-60.`);
      }
      return [readCardNumber(first), readCardNumber(last)];
    }),
  );
}

/**
 * Joins runs that touch or overlap.
 * @param ranges Runs in any order.
 * @returns The same cards in as few runs as possible, in order.
 */
export function mergeRanges(ranges: CardRanges): CardRanges {
  const merged: [number, number][] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

/**
 * Spells ranges out.
 * @param ranges The runs.
 * @returns Every card number in them, once.
 */
export function cardsIn(ranges: CardRanges): number[] {
  return mergeRanges(ranges).flatMap(([first, last]) =>
    times(last - first + 1, (index) => first + index),
  );
}

/**
 * Writes ranges as they are typed.
 * @param ranges The runs.
 * @returns Such as `1-16,18`.
 */
export function writeRanges(ranges: CardRanges): string {
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(',');
}
