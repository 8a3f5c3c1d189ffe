import { isNarrow, mapCharacters, RESET, widthOf } from '../text/width';

const ERASE_TO_END = '\x1b[K';

/**
 * What to send to a terminal so that a row that shows `before` shows `after`. Only the stretch that
 * differs is sent. `before` is undefined if the row could show anything.
 */
export function repaintRow(
  row: number,
  before: string | undefined,
  after: string,
  columns: number,
): string {
  const moveTo = (column: number): string => `\x1b[${row + 1};${column + 1}H`;
  if (!isNarrow(after)) return moveTo(0) + ERASE_TO_END + withColumnsFixed(after);

  const known = before !== undefined && isNarrow(before) ? before : '';
  const { head, tail } = endsInCommon(known, after);
  const column = widthOf(after.slice(0, head));
  const middle = after.slice(head, after.length - tail);
  if (tail > 0 && widthOf(middle) === widthOf(known.slice(head, -tail))) {
    return moveTo(column) + middle;
  }
  const rest = after.slice(head);
  // On a full row the cursor stays in the last cell, which erasing would empty.
  return moveTo(column) + rest + (column + widthOf(rest) < columns ? ERASE_TO_END : '');
}

/** The lengths of the start and the end that two lines share. No style is in force where either stops. */
function endsInCommon(one: string, other: string): { head: number; tail: number } {
  const shortest = Math.min(one.length, other.length);
  let first = 0;
  while (first < shortest && one.charCodeAt(first) === other.charCodeAt(first)) first++;
  let last = 0;
  while (
    last < shortest - first &&
    one.charCodeAt(one.length - 1 - last) === other.charCodeAt(other.length - 1 - last)
  ) {
    last++;
  }
  const headReset = other.slice(0, first).lastIndexOf(RESET);
  const tailReset = other.indexOf(RESET, other.length - last);
  return {
    head: headReset === -1 ? 0 : headReset + RESET.length,
    tail: tailReset === -1 ? 0 : other.length - tailReset - RESET.length,
  };
}

/** Terminals disagree about the width of emoji, so the cursor is moved to the proper column after each one. */
function withColumnsFixed(line: string): string {
  return mapCharacters(line, (character, end) =>
    isNarrow(character) ? character : `${character}\x1b[${end + 1}G`,
  );
}
