import { refuse } from '../../text/input-error';
import { counted } from '../../text/numbers';
import type { Random } from '../random';
import { newPackCode, readPackCode, writePackCode } from './pack-code';
import type { CardNumbers, Dealer, Variant, VariantSpec, Word } from './variant';
import { variantOf, variantWithBalls, wordsOf } from './variants/variant-of';
import { wordSpec } from './variants/words';

/** A pack of printed cards. Its code gives every card on any machine, with the same words if it has any. */
export class Pack {
  readonly code: string;
  /** How many cards each book has. */
  readonly games: number;
  readonly variant: Variant;
  readonly #deal: Dealer;

  constructor(text: string, words?: readonly Word[]) {
    const { code, kind, games, payload } = readPackCode(text);
    this.code = code;
    this.games = games;
    if ('balls' in kind) {
      if (words) refuse(`Pack ${code} is ${kind.balls}-ball, so it has no words.`);
      this.variant = variantWithBalls(kind.balls);
    } else {
      if (!words) refuse(`Pack ${code} is of words, so it needs its list: --words FILE.`);
      const spec = wordSpec(words, kind.size, kind.hasFree);
      if (writePackCode(spec, payload) !== code) {
        refuse(`These are not the words that pack ${code} was printed from.`);
      }
      this.variant = variantOf(spec);
    }
    this.#deal = this.variant.dealerFor(payload, games);
  }

  static create(spec: VariantSpec | undefined, games: number, random: Random): Pack {
    return new Pack(newPackCode(spec, games, random), wordsOf(spec));
  }

  /** Whether it has cards for a game. A pack with one card a book uses it for every game. */
  covers(game: number): boolean {
    return this.games === 1 || game <= this.games;
  }

  card(number: number, game: number): CardNumbers {
    if (!this.covers(game)) {
      refuse(
        `Pack ${this.code} has ${this.variant.nouns.card}s for ${counted(this.games, 'game')}, so there is no game ${game}.`,
      );
    }
    return this.#deal(number, this.games === 1 ? 1 : game);
  }
}
