import { clamp } from 'es-toolkit';
import type { Area } from '../../display';
import { SMALLEST_BOARD } from '../../drawing/balls';

export type NightLayout = { ball: Area; pattern: Area; board: Area | undefined };

/** In a narrower window the numbers cannot grow, so more rows would only be blank. */
const LARGE_DIGITS_FROM = 140;

/** The board takes about half, in whole rows of numbers. A window too narrow for it goes without. */
export function nightLayout({ width, height }: Area): NightLayout {
  const rowsPerLetter = clamp(
    Math.round((height * 0.48 - 2) / 5),
    1,
    width < LARGE_DIGITS_FROM ? 3 : Infinity,
  );
  const boardHeight =
    width < SMALLEST_BOARD.width + 2 ? 0 : rowsPerLetter * 5 + (rowsPerLetter === 2 ? 1 : 2);
  const pattern = { width: clamp(Math.floor(width * 0.3), 26, 80), height: height - boardHeight };
  return {
    ball: { width: width - pattern.width, height: pattern.height },
    pattern,
    board: boardHeight > 0 ? { width, height: boardHeight } : undefined,
  };
}

export function callsInHistoryRow(body: Area): number {
  return Math.min(15, Math.floor((body.width - 2) / 5));
}
