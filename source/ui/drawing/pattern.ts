import { chunk, sum } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { hasSpot, type Mask } from '../../engine/bingo/masks';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import type { Area } from '../display';
import { hueAt, theme } from '../theme';
import { centred } from './arrange';
import { joinTiles } from './tile';

/** Draws one of a pattern's shapes, with a pointer at the spot `pen`. A ticket's is its 15 numbers, five to a row. */
export function drawShapeOf(variant: Variant, mask: Mask, area: Area, pen?: number): string[] {
  const { rows, columns, freeMask } = variant;
  const height = Math.max(1, Math.floor(Math.min(area.height / rows, area.width / columns / 2)));
  const width = height === 1 ? 3 : height * 2;
  const patch =
    height === 1
      ? ['■']
      : [...Array<string>(height - 1).fill('█'.repeat(width - 1)), '▀'.repeat(width - 1)];
  const empty = height === 1 ? ['·'] : patch.slice(0, -1).map((line) => line.replaceAll('█', '░'));

  const tiles = times(rows * columns, (spot) => {
    const isMarked = hasSpot(mask, spot);
    const face =
      hasSpot(freeMask, spot) && (height === 1 || !isMarked) ? ['★'] : isMarked ? patch : empty;
    const paint = spot === pen ? theme.gold : isMarked ? hueAt(spot % columns).text : theme.muted;
    const lines = centred(face, { width, height });
    return lines.map((line, row) => paint(spot === pen && row === 0 ? `▸${line.slice(1)}` : line));
  });
  return chunk(tiles, columns).flatMap((row) => joinTiles(row));
}

/** Counting `example` up shows each of a pattern's shapes in turn. */
export function exampleOf({ masks, anyOf }: Pattern, example: number): Mask {
  return anyOf
    ? sum(times(anyOf, (index) => 1 << ((example + index * 4) % 15)))
    : masks[example % masks.length]!;
}
