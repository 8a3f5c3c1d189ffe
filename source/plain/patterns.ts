import { chunk } from 'es-toolkit';
import { drawShape } from '../engine/bingo/masks';
import type { Pattern, Variant } from '../engine/bingo/variant';

const WIDTH = 80;
const COLUMN = 20;

/** Draws each pattern's first shape under its name, several to a row. */
export function patternLines(patterns: readonly Pattern[], variant: Variant): string[] {
  const blocks = patterns.map(({ name, masks, anyOf }) => [
    name,
    anyOf ? `any ${anyOf} of` : masks.length > 1 ? `any of ${masks.length}, like` : '',
    ...drawShape(variant, masks[0]!).map((row) => [...row].join(' ')),
    '',
  ]);
  return chunk(blocks, WIDTH / COLUMN).flatMap((row) =>
    row[0]!.map((_, line) =>
      row
        .map((block) => `${block[line]} `.padEnd(COLUMN))
        .join('')
        .trimEnd(),
    ),
  );
}
