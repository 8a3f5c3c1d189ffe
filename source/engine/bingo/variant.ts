import { times } from 'es-toolkit/compat';
import type { Random } from '../random';
import type { Grid, Mask } from './masks';

/** The ball on each of a card's spots, with 0 on a free one. A word's ball is its place in the list, from 1. */
export type CardNumbers = readonly number[];

/** Gives a printed pack's card from its number and its game. */
export type Dealer = (number: number, game: number) => CardNumbers;

export type Word = { word: string; clue?: string };
export type WordCard = { size: number; hasFree: boolean };
/** A kind of bingo as plain data, for a save. 75-ball has none. */
export type VariantSpec = { balls: 90 } | (WordCard & { words: readonly Word[] });

/** A way to win: any one of its masks, wholly marked. */
export type Pattern = {
  name: string;
  title: string;
  masks: readonly Mask[];
  /** The kind of card that it is for, such as `90-ball` or `4×4`. Absent for 75-ball. */
  card?: string;
  /** The number of a mask's spots that win, where any few will do, as in Early five. */
  anyOf?: number;
  /** Whether the pattern is open from the first call, beside whatever else is being played for. */
  isSidePrize?: boolean;
};

/** A built-in pattern, with its other names. */
export type NamedPattern = Pattern & { aliases: readonly string[] };

/** Everything that differs between one kind of bingo and another. */
export type Variant = Grid & {
  spec: VariantSpec | undefined;
  title: string;
  card: Pattern['card'];
  /**
   * The words for this kind of bingo. `face` is what stands on a card's spot, and `cage` is what a
   * host draws from by hand.
   */
  nouns: { card: string; ball: string; face: string; cage: string };
  /** Digits are typed straight on a screen. Text needs a prompt, and can look like a name or a command. */
  typedAs: 'digits' | 'text';
  /** Picks the drawer, once for each medium: the terminal, the PDF and the web page. */
  drawnAs: 'numbers' | 'words';
  /** What goes between calls in a line of text. */
  separator: string;
  balls: readonly number[];
  /** The balls that each column of a card is dealt from. Words are all one pool. */
  pools: readonly (readonly number[])[];
  /** The letters above a card's columns, if it has any. */
  headings: readonly string[];
  /** A printed card's columns, which for a ticket include its blanks. */
  printedColumns: number;
  /** The rows of the board that lights up each call. Without one, the calls are listed. */
  flashboard?: readonly (readonly number[])[];
  /** The lines that count as wins in a session, with their names. */
  lines: ReadonlyMap<Mask, string>;
  /** How many cards are dealt, printed and sold together. */
  cardsPerDeal: number;
  /** Whole games by name, each as the patterns of its stages. A night plays `usual` by default. */
  games: { usual: readonly string[] } & Record<string, readonly string[]>;
  nicknames?: Readonly<Record<number, string>>;
  /** The built-in patterns. The first is a line. */
  patterns(): readonly NamedPattern[];
  poolOf(ball: number): number;
  /** Balls of one group are shown in one colour. */
  colourGroupOf(ball: number): number;
  /** A ball's name, such as N42, or its word. */
  nameOf: (ball: number) => string;
  /** A name of a few characters: N42, or #12 for the twelfth word. */
  shortNameOf(ball: number): string;
  /** The ball as it stands on a card, and in JSON. */
  faceOf: (ball: number) => string | number | null;
  clueOf?(ball: number): string | undefined;
  /** What the caller says. */
  callOf(ball: number, saysDigits: boolean): string;
  /** The ball that the user has typed. Anything else is refused. */
  readBall(text: string): number;
  /** Deals one random card, or one strip of them. */
  deal(random: Random): CardNumbers[];
  /** Deals a printed pack. A key must give the same cards in every release. */
  dealerFor(key: number, games: number): Dealer;
  isLegal(numbers: CardNumbers): boolean;
  /** The spot in each printed cell, row by row, or nothing for a blank. */
  layOut(numbers: CardNumbers): (number | undefined)[][];
  /** The balls of the columns that these shapes use. Absent where skipping the rest would be unfair. */
  ballsFor?(masks: readonly Mask[]): number[];
};

/** Random cards. Where they come in strips, the last strip may be cut short. */
export function dealCards(variant: Variant, count: number, random: Random): CardNumbers[] {
  return times(Math.ceil(count / variant.cardsPerDeal), () => variant.deal(random))
    .flat()
    .slice(0, count);
}
