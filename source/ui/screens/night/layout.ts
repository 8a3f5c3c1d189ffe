import { clamp } from 'es-toolkit';
import type { Variant } from '../../../state/bingo/geometry';
import type { Area } from '../../display';
import { WIDE_BOARD } from '../../drawing/balls';

export type NightLayout = { top: Area; ball: Area; pattern: Area; board: Area };

/** In a narrower window the numbers cannot grow, so more rows would only be blank. */
const LARGE_DIGITS_FROM = 140;

/** The board takes about half, in whole rows of numbers. While a card is checked it takes as little as it can. */
export function nightLayout(
  { width, height }: Area,
  variant: Variant,
  isChecking = false,
): NightLayout {
  const rows = variant.board.length;
  const tallest = width < WIDE_BOARD + 2 ? 1 : width < LARGE_DIGITS_FROM ? 3 : Infinity;
  const each = clamp(Math.floor((height * (isChecking ? 0.35 : 0.52) - 1) / rows), 1, tallest);
  const boardHeight = variant.isNumeric
    ? each * rows + (each === 2 ? 1 : 2)
    : Math.max(4, Math.floor(height * (isChecking ? 0.2 : 0.36)));
  const top = { width, height: height - boardHeight };
  const pattern = { ...top, width: clamp(Math.floor(width * 0.3), width < 70 ? 21 : 26, 80) };
  return {
    top,
    ball: { ...top, width: width - pattern.width },
    pattern,
    board: { width, height: boardHeight },
  };
}

export function callsInHistoryRow(body: Area, { isNumeric }: Variant): number {
  return isNumeric ? Math.min(15, Math.floor((body.width - 2) / 5)) : 1;
}
