export type Standing = { place: number; entrant: number; name: string; wins: number };

/** Sorts by merit, highest first. Equals share a place, and stay in entry order. */
export function withPlaces<T>(
  entries: readonly T[],
  merit: (entry: T) => number,
): (T & { place: number })[] {
  const sorted = entries.toSorted((a, b) => merit(b) - merit(a));
  let place = 1;
  return sorted.map((entry, index) => {
    if (index > 0 && merit(entry) < merit(sorted[index - 1]!)) place = index + 1;
    return { place, ...entry };
  });
}
