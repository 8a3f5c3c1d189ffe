import { isatty } from 'node:tty';

export function isAtTerminal(): boolean {
  return isatty(0) && isatty(1);
}

export function canDrawFullScreen(): boolean {
  return isAtTerminal() && process.env.TERM !== 'dumb' && process.env.INK_SCREEN_READER !== 'true';
}

export function allowsColor(): boolean {
  return !process.env.NO_COLOR && process.env.FORCE_COLOR !== '0';
}
