// A vocabulary is a list of patterns with ` | ` between them, which may run over several lines.

const oneOf = (words: string): string => `(?:${words.trim().replace(/\s+\|\s+/g, '|')})`;

export const exactly = (words: string): RegExp => new RegExp(`^${oneOf(words)}$`, 'iu');
export const containing = (words: string): RegExp => new RegExp(oneOf(words), 'iu');

import { counted, listed } from '../../text/numbers';

// What a reader tells the user that it has assumed. Each gives one note, or none if there is nothing to tell.

export function noteOn(what: string, texts: readonly string[]): string[] {
  return texts.length === 0 ? [] : [`${what}: ${listed(texts)}.`];
}

export function leftOut(texts: readonly string[], why = 'as not part of the list'): string[] {
  return noteOn(`Left out, ${why}`, texts);
}

/** A note such as `Left out: 2 rows with no name.` */
export function countLeftOut(count: number, noun: string, rest = ''): string[] {
  return count === 0 ? [] : [`Left out: ${counted(count, noun)}${rest}.`];
}
