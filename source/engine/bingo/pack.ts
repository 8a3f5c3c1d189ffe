import { sum } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { counted } from '../../text/numbers';
import { CODE_ALPHABET, inGroups } from '../codes';
import type { Random } from '../random';
import type { CardNumbers } from './bingo-card';
import { packCard } from './pack-generator';

// These numbers are printed on paper, inside every pack code. They never change.
const RADIX = CODE_ALPHABET.length;
const VERSION_DIGIT = 5;
const PAYLOAD_LENGTH = 6;
const GAMES_RADIX = 1000;

/** A pack of printed cards. Its code alone gives every card, on any machine. */
export class Pack {
  readonly code: string;
  /** How many cards each book has. */
  readonly games: number;
  readonly #payload: number;

  constructor(text: string) {
    const characters = text.toUpperCase().replace(/[\s\u2010-\u2015-]/g, '');
    const digits = Array.from(characters, (character) => CODE_ALPHABET.indexOf(character));
    if (digits.length !== PAYLOAD_LENGTH + 2) {
      refuse(
        `${quoted(text)} is not a pack code: it has 8 characters, and is printed on every card.`,
      );
    }
    if (digits.includes(-1) || digits.at(-1) !== checkDigit(digits.slice(0, -1))) {
      refuse(`The pack code ${quoted(text)} has a typo. Compare it with a printed card.`);
    }
    if (digits[0] !== VERSION_DIGIT) {
      refuse(`The pack code ${quoted(text)} has a typo, or needs a newer parlour-tui.`);
    }
    this.code = inGroups(characters);
    this.#payload = digits.slice(1, -1).reduce((value, digit) => value * RADIX + digit, 0);
    this.games = (this.#payload % GAMES_RADIX) + 1;
  }

  static create(games: number, random: Random): Pack {
    const serial = random.below(Math.floor(RADIX ** PAYLOAD_LENGTH / GAMES_RADIX));
    const payload = serial * GAMES_RADIX + games - 1;
    const digits = [
      VERSION_DIGIT,
      ...times(PAYLOAD_LENGTH, (place) => Math.floor(payload / RADIX ** place) % RADIX).reverse(),
    ];
    return new Pack([...digits, checkDigit(digits)].map((digit) => CODE_ALPHABET[digit]).join(''));
  }

  /** True if its books have a card for it. A one-game pack serves all night. */
  covers(game: number): boolean {
    return this.games === 1 || game <= this.games;
  }

  card(number: number, game: number): CardNumbers {
    if (!this.covers(game)) {
      refuse(
        `Pack ${this.code} has cards for ${counted(this.games, 'game')}, so there is no game ${game}.`,
      );
    }
    return packCard(this.#payload, number, this.games === 1 ? 1 : game);
  }
}

/** Weighs a code's digits. The radix is prime, so one wrong character or any swap changes the result. */
function checkDigit(digits: readonly number[]): number {
  return sum(digits.map((digit, place) => digit * (place + 1))) % RADIX;
}
