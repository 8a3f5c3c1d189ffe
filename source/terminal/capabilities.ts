import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';

const TERMINALS_AT_START = [0, 1, 2].filter(isatty);

export function isAtTerminal(): boolean {
  return isatty(0) && isatty(1);
}

export function canDrawFullScreen(): boolean {
  return isAtTerminal() && process.env.TERM !== 'dumb' && process.env.INK_SCREEN_READER !== 'true';
}

export function allowsColor(): boolean {
  return !process.env.NO_COLOR && process.env.FORCE_COLOR !== '0';
}

/** Closes a terminal whose window has gone. Node would try to reset it on exit, and crash. */
export function releaseDeadTerminal(): void {
  for (const descriptor of TERMINALS_AT_START) if (!isatty(descriptor)) closeSync(descriptor);
}
