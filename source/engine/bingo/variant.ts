import type { Random } from '../random';
import type { Grid, Mask } from './masks';

/** The ball on each of a card's spots, with 0 on a free one. A word is a ball too: its place in the list. */
export type CardNumbers = readonly number[];

/** Gives a pack's card from its number and its game. */
export type Dealer = (number: number, game: number) => CardNumbers;

export type Word = { word: string; clue?: string };
export type WordCard = { size: number; hasFree: boolean };
/** A kind of bingo as plain data. 75-ball needs none. */
export type VariantSpec = { balls: 90 } | (WordCard & { words: readonly Word[] });

/** A way to win: any one of its masks, wholly marked. */
export type Pattern = {
  name: string;
  title: string;
  masks: readonly Mask[];
  /** The card that it is drawn on, unless that is 75-ball's. */
  card?: string;
  /** Then this many spots of a mask are enough. */
  anyOf?: number;
  /** It is open from the first call, beside whatever else is being played for. */
  isSidePrize?: boolean;
};

/** `isClassic` marks the names of version 1.0, which nothing of a user's can stand in for. */
export type NamedPattern = Pattern & { aliases: readonly string[]; isClassic?: boolean };

/** Everything that differs between one kind of bingo and another. */
export type Variant = Grid & {
  spec: VariantSpec | undefined;
  title: string;
  card: Pattern['card'];
  /** `face` is what stands on a card's spot. */
  nouns: { card: string; ball: string; face: string };
  /** Numbers are typed as digits, drawn in large type and laid out on a board. */
  isNumeric: boolean;
  balls: readonly number[];
  /** The balls that each column of a card is dealt from. Words are all one pool. */
  pools: readonly (readonly number[])[];
  headings: readonly string[];
  /** The rows of the called board. */
  board: readonly (readonly number[])[];
  /** What counts as a win in a session, with its name. */
  lines: ReadonlyMap<Mask, string>;
  /** How many cards are dealt, printed and sold together. */
  cardsPerDeal: number;
  /** What a night plays for unless it is told otherwise, and names for other whole games. */
  games: { usual: readonly string[] } & Record<string, readonly string[]>;
  nicknames?: Readonly<Record<number, string>>;
  /** The first is a line. */
  patterns(): readonly NamedPattern[];
  poolOf(ball: number): number;
  nameOf(ball: number): string;
  /** As it stands on a card, and in JSON. */
  faceOf(ball: number): string | number | null;
  clueOf?(ball: number): string | undefined;
  /** What the caller says. */
  callOf(ball: number, saysDigits: boolean): string;
  readBall(text: string): number;
  deal(random: Random): CardNumbers[];
  /** Deals a printed pack, the same way for ever. */
  dealerFor(key: number, games: number): Dealer;
  isLegal(numbers: CardNumbers): boolean;
  /** The spot in each printed cell, row by row, or nothing for a blank. */
  layOut(numbers: CardNumbers): (number | undefined)[][];
  /** Only the balls that these shapes can need, where leaving the rest out is fair. */
  ballsFor?(masks: readonly Mask[]): number[];
};
