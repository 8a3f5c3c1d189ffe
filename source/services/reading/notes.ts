import { counted, listed } from '../../text/numbers';

// What a reader tells the user that it has assumed. Each gives one note, or none if there is nothing to tell.

export function noteOn(what: string, texts: readonly string[]): string[] {
  return texts.length === 0 ? [] : [`${what}: ${listed(texts)}.`];
}

export function leftOut(texts: readonly string[], why = 'as not part of the list'): string[] {
  return noteOn(`Left out, ${why}`, texts);
}

/** Such as `Left out: 2 rows with no name.` */
export function countLeftOut(count: number, noun: string, rest = ''): string[] {
  return count === 0 ? [] : [`Left out: ${counted(count, noun)}${rest}.`];
}
