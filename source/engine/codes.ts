import { times } from 'es-toolkit/compat';
import type { Random } from './random';

/**
 * The characters of a code. It lacks 0, 1, I, L, O, S and U, which are mistaken for others. Printed
 * pack codes depend on this order.
 */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRTVWXYZ';

export function randomCode(random: Random, length: number): string {
  return inGroups(times(length, () => CODE_ALPHABET[random.below(CODE_ALPHABET.length)]).join(''));
}

/** Puts a hyphen after every four characters. */
export function inGroups(characters: string): string {
  return characters.replace(/(.{4})(?=.)/g, '$1-');
}
