import { times } from 'es-toolkit/compat';
import { LETTERS } from './balls';

/** A set of a card's spots. Bit `row * 5 + column` stands for each. */
export type Mask = number;

export const SIDE = 5;
export const SPOT_COUNT = 25;
export const FREE_SPOT = 12;
export const FREE_MASK: Mask = 1 << FREE_SPOT;
export const SPOTS: readonly number[] = times(SPOT_COUNT, (spot) => spot);

export function maskWhere(includes: (row: number, column: number) => boolean): Mask {
  return SPOTS.reduce(
    (mask, spot) => (includes(Math.floor(spot / SIDE), spot % SIDE) ? mask | (1 << spot) : mask),
    0,
  );
}

export function hasSpot(mask: Mask, spot: number): boolean {
  return (mask & (1 << spot)) !== 0;
}

export function numberedSpots(mask: Mask): number[] {
  return SPOTS.filter((spot) => hasSpot(mask & ~FREE_MASK, spot));
}

export function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The 12 winning lines, with their names. */
export const LINE_NAMES: ReadonlyMap<Mask, string> = new Map([
  ...times(SIDE, (index) => [maskWhere((row) => row === index), `row ${index + 1}`] as const),
  ...LETTERS.map(
    (letter, index) => [maskWhere((_, column) => column === index), `column ${letter}`] as const,
  ),
  [maskWhere((row, column) => row === column), 'diagonal \\'],
  [maskWhere((row, column) => row + column === SIDE - 1), 'diagonal /'],
]);

export const LINES: readonly Mask[] = [...LINE_NAMES.keys()];
