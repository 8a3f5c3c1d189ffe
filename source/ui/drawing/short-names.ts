import { memoizeWeakly } from '../../text/memoize';
import { shortenNames } from '../../text/shorten';
import { widest } from '../../text/width';

const joined = memoizeWeakly((names: readonly string[]) => names.join('\n'));
let latest = { everyone: '', byWidth: new Map<number, string[]>() };

/** `shortenNames`, cached: shortening 1,024 names takes longer than a frame, and they seldom change. */
export function shortNames(names: readonly string[], width: number): string[] {
  const everyone = joined(names);
  if (everyone !== latest.everyone) latest = { everyone, byWidth: new Map() };
  if (!latest.byWidth.has(width)) latest.byWidth.set(width, shortenNames(names, width));
  return latest.byWidth.get(width)!;
}

export const widestOf = memoizeWeakly(widest);
