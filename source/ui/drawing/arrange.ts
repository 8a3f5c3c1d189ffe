import { clamp, range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { withinList } from '../../text/numbers';
import { centre, clip, padEnd, widest, widthOf } from '../../text/width';
import { type Area, insideBorder } from '../display';
import { inks, theme, type Tone } from '../theme';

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

/** A rounded border with words in it. */
export type Frame = {
  title: string;
  /** The words at the right of the top border. */
  aside: string;
  /** The words at the right of the bottom border. */
  caption: string;
  tone: Tone;
};

/** The whole top and bottom of a frame, and one row of a side. `width` is the space inside. */
export function edgesOf(frame: Frame, width: number): Record<'top' | 'side' | 'bottom', string> {
  const ink = inks[frame.tone];
  const label = (text: string, most: number): string => {
    const clipped = clip(text, most);
    return clipped && ` ${clipped} `;
  };
  const rule = (labels: string): string => '─'.repeat(Math.max(0, width - widthOf(labels)));
  const aside = label(frame.aside, width - 8);
  const title = label(frame.title, width - 2 - (aside ? widthOf(aside) + 1 : 0));
  const caption = label(frame.caption, width - 2);
  return {
    top: ink('╭') + theme.strong(title) + ink(`${rule(title + aside)}${aside}╮`),
    side: ink('│'),
    bottom: ink(`╰${rule(caption)}${caption}╯`),
  };
}

/** Puts lines inside a frame, which fills `size`. */
export function framed(lines: readonly string[], frame: Frame, size: Area): string[] {
  const { width, height } = insideBorder(size);
  const { top, side, bottom } = edgesOf(frame, width);
  const rows = range(height).map((row) => side + padEnd(lines[row] ?? '', width) + side);
  return [top, ...rows, bottom];
}
