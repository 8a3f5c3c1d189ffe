import { range } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { counted, grouped } from '../../text/numbers';
import { choose } from '../odds/choose';
import type { Random } from '../random';
import { packCard } from './generators/cards';
import { streamOf } from './generators/stream';
import { dealStrip } from './generators/strips';
import { wordCards } from './generators/word-cards';
import { newPackCode, readPackCode, writePackCode } from './pack-code';
import type { CardNumbers, Variant, VariantSpec, Word, WordCard } from './variant';
import { NINETY } from './variants/ninety';
import { SEVENTY_FIVE } from './variants/seventy-five';
import { variantOf, wordsOf } from './variants/variant-of';
import { wordsOnCard, wordSpec } from './variants/words';

type Dealer = (number: number, game: number) => CardNumbers;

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
      this.variant = kind.balls === 75 ? SEVENTY_FIVE : NINETY;
      this.#deal =
        kind.balls === 75
          ? (number, game) => packCard(payload, number, game)
          : stripDealer(payload);
      return;
    }
    const spec = wordSpec(
      words ?? refuse(`Pack ${code} is of words, so it needs its list: --words FILE.`),
      kind.size,
      kind.hasFree,
    );
    if (writePackCode(spec, payload) !== code) {
      refuse(`These are not the words that pack ${code} was printed from.`);
    }
    this.variant = variantOf(spec);
    this.#deal = wordDealer(payload, games, kind, words!.length);
  }

  static create(spec: VariantSpec | undefined, games: number, random: Random): Pack {
    return new Pack(newPackCode(spec, games, random), wordsOf(spec));
  }

  /** A one-game pack serves all night. */
  covers(game: number): boolean {
    return this.games === 1 || game <= this.games;
  }

  card(number: number, game: number): CardNumbers {
    if (!this.covers(game)) {
      refuse(
        `Pack ${this.code} has cards for ${counted(this.games, 'game')}, so there is no game ${game}.`,
      );
    }
    return this.#deal(number, this.games === 1 ? 1 : game);
  }
}

function stripDealer(key: number): Dealer {
  let latest = { place: '', tickets: [] as number[][] };
  return (number, game) => {
    const strip = Math.floor((number - 1) / 6);
    const place = `${strip} ${game}`;
    if (place !== latest.place) latest = { place, tickets: dealStrip(streamOf(key, strip, game)) };
    return latest.tickets[(number - 1) % 6]!;
  };
}

function wordDealer(key: number, games: number, card: WordCard, listLength: number): Dealer {
  const count = wordsOnCard(card);
  const source = wordCards(key, listLength, count);
  const dealt: number[][] = [];
  return (number, game) => {
    const cards = number * games;
    if (cards > LIMITS.cards) {
      refuse(`A pack has at most ${grouped(LIMITS.cards)} cards, so there is no book ${number}.`);
    }
    if (choose(listLength, count) < cards) {
      const needed = range(listLength, listLength + 20).find(
        (length) => choose(length, count) >= cards,
      );
      refuse(
        `${counted(cards, 'different card')} of ${card.size}×${card.size} need ${needed} words, and the list has ${listLength}.`,
      );
    }
    while (dealt.length < cards) dealt.push(source.next().value);
    const words = dealt[cards - games + game - 1]!;
    return card.hasFree ? words.toSpliced(count / 2, 0, 0) : words;
  };
}
