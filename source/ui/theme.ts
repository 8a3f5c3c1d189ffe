import { Chalk } from 'chalk';
import { mapValues } from 'es-toolkit';

export type Paint = (text: string) => string;

// Mid-tones of the 256-colour palette, which read well on both dark and light terminals.
const PALETTE = {
  muted: 244,
  accent: 32,
  gold: 130,
  good: 28,
  bad: 160,
  white: 231,
  info: 25,
  warning: 124,
};
const BLACK = 16;
const CYAN = 51;

export type Tone = keyof typeof PALETTE;

/** The palette's colours, for `<Text color>` and borders. */
export const colors = mapValues(PALETTE, (code) => `ansi256(${code})`);

const chalk = new Chalk({ level: 2 });

/** The palette's colours, for drawings. */
export const inks = mapValues(PALETTE, (code): Paint => chalk.ansi256(code));

export const theme = {
  strong: chalk.bold,
  inverse: chalk.inverse,
  underline: chalk.underline,
  /** The line under the latest ball's large digits: the terminal's own ink, on that ball's patch. */
  latestRule: chalk.bgAnsi256(CYAN),
  muted: inks.muted,
  accent: inks.accent,
  selected: chalk.bold.ansi256(PALETTE.accent),
  gold: chalk.bold.ansi256(PALETTE.gold),
  good: chalk.bold.ansi256(PALETTE.good),
  bad: chalk.bold.ansi256(PALETTE.bad),
} satisfies Record<string, Paint>;

/**
 * A colour in its several uses. `fill` is for text on a patch of it, and `edge` for the half blocks
 * that round such a patch off.
 */
export type Hue = { color: string; text: Paint; fill: Paint; edge: Paint };

function hue(text: number, patch: number, onPatch = PALETTE.white): Hue {
  return {
    color: `ansi256(${text})`,
    text: chalk.bold.ansi256(text),
    fill: chalk.bold.ansi256(onPatch).bgAnsi256(patch),
    edge: chalk.ansi256(patch),
  };
}

const HUES = [hue(33, 26), hue(161, 161), hue(135, 92), hue(34, 28), hue(166, 166)];

/** The colour of a marked spot on a card. */
export const MARK_HUE = HUES[0]!;
export const WINNING_HUE = hue(PALETTE.gold, 220, BLACK);
export const LATEST_HUE = hue(37, CYAN, BLACK);

export function hueAt(index: number): Hue {
  return HUES[index % HUES.length]!;
}
