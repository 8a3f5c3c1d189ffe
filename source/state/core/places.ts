export type Standing = { place: number; entrant: number; name: string; wins: number };

/** Numbers a ranking. Equals share a place. */
export function withPlaces<T>(
  sorted: readonly T[],
  merit: (entry: T) => number,
): (T & { place: number })[] {
  let place = 1;
  return sorted.map((entry, index) => {
    if (index > 0 && merit(entry) < merit(sorted[index - 1]!)) place = index + 1;
    return { place, ...entry };
  });
}
