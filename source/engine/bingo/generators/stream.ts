import { hash } from './cards';

// Printed cards depend on every line, so this is frozen like the rest of its folder.

/** Draws a whole number from 0 to `count - 1`. */
export type Below = (count: number) => number;

export function streamOf(...key: number[]): Below {
  let drawn = 0;
  return (count) => Math.floor((hash(...key, drawn++) / 2 ** 32) * count);
}
