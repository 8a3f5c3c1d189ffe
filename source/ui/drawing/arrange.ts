import { clamp } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { withinList } from '../../text/numbers';
import { centre, padEnd, widest } from '../../text/width';
import type { Area } from '../display';

export function blankLines(count: number): string[] {
  return times(count, () => '');
}

/** Puts the lines in the middle of an area, each centred by itself. */
export function centred(lines: readonly string[], { width, height }: Area): string[] {
  const above = Math.max(0, Math.floor((height - lines.length) / 2));
  return [...blankLines(above), ...lines, ...blankLines(height - lines.length - above)].map(
    (line) => centre(line, width),
  );
}

/** Makes lines equally long, so that they stay aligned when they are centred. */
export function block(lines: readonly string[]): string[] {
  const width = widest(lines);
  return lines.map((line) => padEnd(line, width));
}

export function sideBySide(blocks: readonly (readonly string[])[], gap = ''): string[] {
  const widths = blocks.map(widest);
  return times(Math.max(0, ...blocks.map(({ length }) => length)), (row) =>
    blocks.map((lines, index) => padEnd(lines[row] ?? '', widths[index]!)).join(gap),
  );
}

/** The first item in view, when `size` of `count` items are shown with `focus` in the middle. */
export function windowStart(focus: number, size: number, count: number): number {
  return withinList(focus - Math.floor(size / 2), count - size + 1);
}

/** Bars on neighbouring rows need a `piece` that leaves a gap between them. */
export function bar(share: number, width: number, piece = '█'): string {
  return piece.repeat(Math.round(clamp(share, 0, 1) * Math.max(0, width)));
}

export function meter(share: number, width: number): string {
  return bar(share, width).padEnd(width, '░');
}

export function moreBelow(count: number): string {
  return count > 0 ? `↓ ${count} more` : '';
}
