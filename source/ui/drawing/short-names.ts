import type { Pair } from '../../engine/tournament/moves';
import { memoizeWeakly } from '../../text/memoize';
import { shortenNames } from '../../text/shorten';
import { padEnd, widest, widthOf } from '../../text/width';

const joined = memoizeWeakly((names: readonly string[]) => names.join('\n'));
let latest = { everyone: '', byWidth: new Map<number, string[]>() };

/**
 * Shortens names to a width. It is cached, since shortening 1,024 names takes longer than a frame,
 * and they seldom change.
 */
export function shortNames(names: readonly string[], width: number): string[] {
  const everyone = joined(names);
  if (everyone !== latest.everyone) latest = { everyone, byWidth: new Map() };
  if (!latest.byWidth.has(width)) latest.byWidth.set(width, shortenNames(names, width));
  return latest.byWidth.get(width)!;
}

export const widestOf = memoizeWeakly(widest);

/** A name shortened to a width, so that it still differs from all the others. */
export function fitted(names: readonly string[], entrant: number, width: number): string {
  return widthOf(names[entrant]!) <= width ? names[entrant]! : shortNames(names, width)[entrant]!;
}

/** Fits two entrants' names into a width. They line up in columns if any two names would fit, or else share it as they need. */
export function fittedPair(
  names: readonly string[],
  [left, right]: Pair<number>,
  width: number,
): Pair<string> {
  const longest = widestOf(names);
  if (2 * longest <= width) return [padEnd(names[left]!, longest), names[right]!];
  const forLeft = Math.max(Math.ceil(width / 2), width - widthOf(names[right]!));
  const shortened = fitted(names, left, forLeft);
  return [shortened, fitted(names, right, width - widthOf(shortened))];
}
