import { randomUUID } from 'node:crypto';
import { gameCodeFrom } from '../state/core/session';
import { allowsColor, canDrawFullScreen } from '../terminal/capabilities';
import { refuse, within } from '../text/input-error';
import type { Look } from '../text/look';
import { readLabel } from '../text/names';
import type { Flags } from './options';

export function wantsFullScreen({ plain, json }: Flags): boolean {
  return !plain && !json && canDrawFullScreen();
}

export function chosenSeed({ seed }: Flags): string | undefined {
  return seed === undefined
    ? undefined
    : within('--seed', () => readLabel(seed) || refuse('It cannot be empty.'));
}

/** The game code: that of `--seed`, or else a fresh one from the system's secure source. */
export function randomSeedOf(flags: Flags): string {
  return chosenSeed(flags) ?? gameCodeFrom(randomUUID());
}

export const AUTO = { flag: '--auto', help: 'Ask nothing, and play by itself.' } as const;
export const FONT = {
  flag: '--font <file>',
  help: 'A font for letters in a PDF that the built-in one lacks.',
} as const;
export const FORCE = { flag: '--force', help: 'Replace that file if it exists.' } as const;

/** The flags of a command that plays a game. `isPaced` is whether plain mode waits between automatic calls. */
export type PlayFlags = Flags & {
  auto?: boolean;
  showCards?: boolean;
  font?: string;
  isPaced?: boolean;
};

export function lookOf({ noColor, ascii = false }: Flags): Look {
  return { hasColor: !noColor && allowsColor(), isAscii: ascii };
}
