import { hash } from './cards';
import { type Below, streamOf } from './stream';

// Printed cards depend on every line, so this is frozen like the rest of its folder.

/** Draws some of the numbers from 1 to `listLength`, all different and in a random order. */
export function drawWords(listLength: number, count: number, below: Below): number[] {
  const drawn = new Set<number>();
  while (drawn.size < count) drawn.add(1 + below(listLength));
  return [...drawn];
}

/** Cards in turn, leaving out any with the words of an earlier one. It must not be asked for more than there can be. */
export function* wordCards(
  key: number,
  listLength: number,
  count: number,
): Generator<number[], never> {
  const below = streamOf(key);
  const seen = new Set<string>();
  for (;;) {
    const card = drawWords(listLength, count, below);
    const words = card.toSorted((a, b) => a - b).join();
    if (!seen.has(words)) yield card;
    seen.add(words);
  }
}

export function fingerprintOf(keys: readonly string[]): number {
  return [...keys.join('\n')].reduce(
    (print, character) => hash(print, character.codePointAt(0)!),
    0,
  );
}
