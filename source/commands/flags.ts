import { randomUUID } from 'node:crypto';
import { gameCodeFrom } from '../state/games/codes';
import { allowsColor, canDrawFullScreen } from '../terminal/capabilities';
import { refuse, within } from '../text/input-error';
import type { Look } from '../text/look';
import { readLabel } from '../text/names';

/** The options that every command takes. */
export type Flags = {
  seed?: string;
  plain?: boolean;
  json?: boolean;
  ascii?: boolean;
  color: boolean;
  highContrast?: boolean;
  save: boolean;
};

export function wantsFullScreen({ plain, json }: Flags): boolean {
  return !plain && !json && canDrawFullScreen();
}

export function chosenSeed({ seed }: Flags): string | undefined {
  return seed === undefined
    ? undefined
    : within('--seed', () => readLabel(seed) || refuse('It cannot be empty.'));
}

/** Without `--seed`, a fresh one from the system's secure source. */
export function randomSeedOf(flags: Flags): string {
  return chosenSeed(flags) ?? gameCodeFrom(randomUUID());
}

export type PlayFlags = Flags & {
  auto?: boolean;
  showCards?: boolean;
  font?: string;
  pace?: string;
};

export function lookOf({ color, ascii = false }: Flags): Look {
  return { hasColor: color && allowsColor(), isAscii: ascii };
}
