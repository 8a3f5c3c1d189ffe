import { printable } from '../text/clean';

// Older consoles do not bracket a paste: a list arrives as fast typing, with an Enter on each line.

const isText = (key: string): boolean => key === '\r' || key === '\t' || printable(key) === key;

/** "ggg" and "jj" are keys. Two different letters together, a capital or another alphabet are a name. */
const looksLikeName = (line: string): boolean =>
  /^[^a-z]*[A-TV-Z\x80-\uffff]|([a-z])(?!\1)[a-z]/.test(line.slice(0, 200));

/** How many of the waiting keys are a pasted list, given the part of its first line that has gone already. */
export function lengthOfList(gone: string, waiting: readonly string[]): number {
  const end = waiting.findIndex((key) => !isText(key));
  const keys = end === -1 ? waiting : waiting.slice(0, end);
  const [first = '', ...rest] = (gone + keys.join('')).split('\r');
  return looksLikeName(first) && rest.some(looksLikeName) ? keys.length : 0;
}
