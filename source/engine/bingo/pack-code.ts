import { isEqual, sum } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { CODE_ALPHABET, inGroups } from '../codes';
import type { Random } from '../random';
import { fingerprintOf } from './generators/word-cards';
import type { VariantSpec, WordCard } from './variant';
import { wordsOf } from './variants/variant-of';
import { keyOfWord } from './variants/words';

// These numbers are printed on paper, inside every pack code. They never change.
const RADIX = CODE_ALPHABET.length;
const PAYLOAD_LENGTH = 6;
const FINGERPRINT_LENGTH = 4;
const GAMES_RADIX = 1000;

type PackKind = { balls: 75 | 90 } | WordCard;

/** The kind of card that each first character of a code stands for. */
const KINDS: Record<string, PackKind> = {
  7: { balls: 75 },
  9: { balls: 90 },
  A: { size: 3, hasFree: true },
  B: { size: 3, hasFree: false },
  C: { size: 4, hasFree: false },
  D: { size: 5, hasFree: true },
  E: { size: 5, hasFree: false },
};

/** A pack's code, taken apart. `games` is how many cards each book has, and `payload` is the key that deals them. */
type PackCode = { code: string; kind: PackKind; games: number; payload: number };

/** Reads a code in upper or lower case, with or without its hyphens. A typo is refused. */
export function readPackCode(text: string): PackCode {
  const characters = text.toUpperCase().replace(/[\s\u2010-\u2015-]/g, '');
  const digits = Array.from(characters, (character) => CODE_ALPHABET.indexOf(character));
  const kind = KINDS[characters[0] ?? ''];
  const length = PAYLOAD_LENGTH + 2;
  if (digits.length !== length && digits.length !== length + FINGERPRINT_LENGTH) {
    refuse(
      `${quoted(text)} is not a pack code: it has 8 characters, or 12 for words, and is printed on every page.`,
    );
  }
  if (digits.includes(-1) || digits.at(-1) !== checkDigit(digits.slice(0, -1))) {
    refuse(`The pack code ${quoted(text)} has a typo. Compare it with the printed one.`);
  }
  const hasFingerprint = digits.length > length;
  if (!kind || 'size' in kind !== hasFingerprint) {
    refuse(`The pack code ${quoted(text)} has a typo, or needs a newer parlour-tui.`);
  }
  const payload = digits.slice(1, length - 1).reduce((value, digit) => value * RADIX + digit, 0);
  return { code: inGroups(characters), kind, games: (payload % GAMES_RADIX) + 1, payload };
}

export function newPackCode(spec: VariantSpec | undefined, games: number, random: Random): string {
  const serial = random.below(Math.floor(RADIX ** PAYLOAD_LENGTH / GAMES_RADIX));
  return writePackCode(spec, serial * GAMES_RADIX + games - 1);
}

/** The kind, the payload, a fingerprint of any words, and a check digit. */
export function writePackCode(spec: VariantSpec | undefined, payload: number): string {
  const words = wordsOf(spec)?.map(({ word }) => keyOfWord(word));
  const kind =
    spec && 'words' in spec ? { size: spec.size, hasFree: spec.hasFree } : (spec ?? { balls: 75 });
  const digits = [
    CODE_ALPHABET.indexOf(Object.keys(KINDS).find((version) => isEqual(KINDS[version], kind))!),
    ...digitsOf(payload, PAYLOAD_LENGTH),
    ...(words ? digitsOf(fingerprintOf(words), FINGERPRINT_LENGTH) : []),
  ];
  return inGroups([...digits, checkDigit(digits)].map((digit) => CODE_ALPHABET[digit]).join(''));
}

function digitsOf(value: number, length: number): number[] {
  return times(length, (place) => Math.floor(value / RADIX ** place) % RADIX).reverse();
}

/** The radix is prime, so one wrong character or any swap changes the result. */
function checkDigit(digits: readonly number[]): number {
  return sum(digits.map((digit, place) => digit * (place + 1))) % RADIX;
}
