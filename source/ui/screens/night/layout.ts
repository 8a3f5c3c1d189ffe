import { clamp } from 'es-toolkit';
import type { Variant } from '../../../state/bingo/geometry';
import type { Area } from '../../display';
import { BALLS_IN_ROW, WIDE_BOARD } from '../../drawing/balls';

export type NightLayout = { top: Area; ball: Area; pattern: Area; board: Area };

/** In a narrower window the numbers cannot grow, so more rows would only be blank. */
const LARGE_DIGITS_FROM = 140;

/** While a card is being checked, the calls give up some of their rows to it. */
export function nightLayout(body: Area, variant: Variant, isChecking = false): NightLayout {
  const { width, height } = body;
  const board = { width, height: boardHeight(body, variant, isChecking) };
  const top = { width, height: height - board.height };
  const pattern = { ...top, width: clamp(Math.floor(width * 0.3), width < 70 ? 21 : 26, 80) };
  if (variant.board || isChecking) {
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
function boardHeight(
  { width, height }: Area,
  { board, rows }: Variant,
  isChecking: boolean,
): number {
  if (!board) {
    return Math.max(isChecking ? 4 : rows + 2, Math.floor(height * (isChecking ? 0.2 : 0.28)));
  }
  const tallest = width < WIDE_BOARD + 2 ? 1 : width < LARGE_DIGITS_FROM ? 3 : Infinity;
  const each = clamp(
    Math.floor((height * (isChecking ? 0.35 : 0.52) - 1) / board.length),
    1,
    tallest,
  );
  return each * board.length + (each === 2 ? 1 : 2);
}

/** The history is a grid where there is a board, and otherwise a list. */
export function callsInHistoryRow(body: Area, { board }: Variant): number {
  return board ? Math.min(BALLS_IN_ROW, Math.floor((body.width - 2) / 5)) : 1;
}
