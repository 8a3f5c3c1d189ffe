import { times } from '../text/numbers';
import type { Random } from './random';

/** No 0, 1, I, L, O, S or U, which pass for others. Printed pack codes depend on this order. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRTVWXYZ';

/**
 * Makes a code that is easy to read out.
 * @param random The source of its characters.
 * @param length How many characters it has.
 * @returns The code, in groups of four.
 */
export function randomCode(random: Random, length: number): string {
  return inGroups(times(length, () => CODE_ALPHABET[random.below(CODE_ALPHABET.length)]).join(''));
}

/**
 * Breaks a code up for the eye.
 * @param characters The bare code.
 * @returns The code with a hyphen after every four characters.
 */
export function inGroups(characters: string): string {
  return characters.replace(/(.{4})(?=.)/g, '$1-');
}
