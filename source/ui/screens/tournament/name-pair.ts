import type { Pair } from '../../../state/tournament/view';
import { padEnd, widthOf } from '../../../text/width';
import { shortNames, widestOf } from '../../drawing/short-names';

/** Fits two names into one width. They line up in columns if any two would fit, or else share it as they need. */
export function namePair(
  names: readonly string[],
  [left, right]: Pair<number>,
  width: number,
): Pair<string> {
  const longest = widestOf(names);
  if (2 * longest <= width) return [padEnd(names[left]!, longest), names[right]!];
  const forLeft = Math.max(Math.ceil(width / 2), width - widthOf(names[right]!));
  const first = fitted(names, left, forLeft);
  return [first, fitted(names, right, width - widthOf(first))];
}

/** A name shortened to a width, so that it still differs from all the others. */
export function fitted(names: readonly string[], entrant: number, width: number): string {
  return widthOf(names[entrant]!) <= width ? names[entrant]! : shortNames(names, width)[entrant]!;
}
