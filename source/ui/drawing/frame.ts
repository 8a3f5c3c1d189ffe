import { range } from 'es-toolkit';
import { clip, padEnd, widthOf } from '../../text/width';
import { type Area, insideBorder } from '../display';
import { inks, theme, type Tone } from '../theme';

/** A rounded border with words in it. */
export type Frame = {
  title: string;
  /** At the right of the top border. */
  aside: string;
  /** At the right of the bottom border. */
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

/** Lines inside a frame, which fills `size`. */
export function framed(lines: readonly string[], frame: Frame, size: Area): string[] {
  const { width, height } = insideBorder(size);
  const { top, side, bottom } = edgesOf(frame, width);
  const rows = range(height).map((row) => side + padEnd(lines[row] ?? '', width) + side);
  return [top, ...rows, bottom];
}
