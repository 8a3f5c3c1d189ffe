import { clamp } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import type { Area } from '../display';
import { BALLS_IN_ROW, WIDE_FLASHBOARD } from '../drawing/balls';

export type NightLayout = { top: Area; ball: Area; pattern: Area; board: Area };

/** The narrowest window in which the flashboard's numbers can grow. Below it, more rows would only be blank. */
const LARGE_DIGITS_FROM = 140;

/** The rows that a large number needs. The board takes them if that leaves enough for the ball. */
const LARGE_DIGIT_ROWS = 4;
const LEAST_ABOVE_BOARD = 16;

/** Lays out a night. While a card is being checked, the calls give up some of their rows to it. */
export function nightLayout(body: Area, variant: Variant, isChecking = false): NightLayout {
  const { width, height } = body;
  const board = { width, height: flashboardHeight(body, variant, isChecking) };
  const top = { width, height: height - board.height };
  // A ticket's patterns are only whole rows, so they need less of a picture.
  const share = variant.cardsPerDeal > 1 ? 0.2 : 0.3;
  const pattern = { ...top, width: clamp(Math.floor(width * share), width < 70 ? 21 : 26, 80) };
  if (variant.flashboard || isChecking) {
    return { top, ball: { ...top, width: width - pattern.width }, pattern, board };
  }
  // A clue has the whole width, so the pattern goes beside the list of calls.
  return {
    top,
    ball: top,
    pattern: { ...pattern, height: board.height },
    board: { ...board, width: width - pattern.width },
  };
}

/** A board takes about half of the window, in whole rows of numbers, and a list about a quarter. */
function flashboardHeight(
  { width, height }: Area,
  { flashboard, rows }: Variant,
  isChecking: boolean,
): number {
  if (!flashboard) {
    return Math.max(isChecking ? 4 : rows + 2, Math.floor(height * (isChecking ? 0.2 : 0.28)));
  }
  const tallest = width < WIDE_FLASHBOARD + 2 ? 1 : width < LARGE_DIGITS_FROM ? 3 : Infinity;
  const half = Math.floor((height * (isChecking ? 0.35 : 0.52) - 1) / flashboard.length);
  const isWorthMore =
    !isChecking && height - LARGE_DIGIT_ROWS * flashboard.length >= LEAST_ABOVE_BOARD;
  const each = clamp(isWorthMore ? Math.max(half, LARGE_DIGIT_ROWS) : half, 1, tallest);
  return each * flashboard.length + (each === 2 ? 1 : 2);
}

/** The history is a grid where there is a board, and otherwise a list. */
export function callsInHistoryRow(body: Area, { flashboard }: Variant): number {
  return flashboard ? Math.min(BALLS_IN_ROW, Math.floor((body.width - 2) / 5)) : 1;
}
