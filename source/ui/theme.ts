import { Chalk } from 'chalk';

export type Paint = (text: string) => string;

// Mid-tones of the 256-colour palette, which read well on both dark and light terminals.
const chalk = new Chalk({ level: 2 });
const WHITE = 231;
const BLACK = 16;

const TONES = { muted: 244, accent: 32, gold: 172, good: 34, bad: 160 };
export type Tone = keyof typeof TONES;

export const theme = {
  strong: chalk.bold,
  muted: chalk.ansi256(TONES.muted),
  accent: chalk.ansi256(TONES.accent),
  selected: chalk.bold.ansi256(TONES.accent),
  gold: chalk.bold.ansi256(TONES.gold),
  good: chalk.bold.ansi256(TONES.good),
  bad: chalk.bold.ansi256(TONES.bad),
  inverse: chalk.inverse,
  info: chalk.bold.ansi256(WHITE).bgAnsi256(25),
  warning: chalk.bold.ansi256(WHITE).bgAnsi256(124),
} satisfies Record<string, Paint>;

/** `fill` is for text on the colour, and `edge` for the half blocks that round such a patch off. */
export type Hue = { text: Paint; fill: Paint; edge: Paint };

function hue(text: number, patch: number, onPatch = WHITE): Hue {
  return {
    text: chalk.bold.ansi256(text),
    fill: chalk.bold.ansi256(onPatch).bgAnsi256(patch),
    edge: chalk.ansi256(patch),
  };
}

/** B, I, N, G and O. */
const COLUMN_HUES = [hue(33, 26), hue(161, 161), hue(135, 92), hue(34, 28), hue(166, 166)];
export const WINNING_HUE = hue(TONES.gold, 220, BLACK);
export const LATEST_HUE = hue(37, 51, BLACK);

export function hueAt(index: number): Hue {
  return COLUMN_HUES[index % COLUMN_HUES.length]!;
}

export function inkColor(tone: Tone): string {
  return `ansi256(${TONES[tone]})`;
}
