import { isEqual } from 'es-toolkit';
import type { Pattern, Word } from '../../engine/bingo/variant';
import type { CardRanges } from '../../engine/night/card-ranges';
import type { Holders, Programme } from '../../engine/night/moves';

export type Entrant = { name: string; absent: boolean };
export type NameList = { name: string; entrants: readonly Entrant[] };
export type WordList = { name: string; words: readonly Word[] };
export type Paper = 'a4' | 'letter';

/** How a pack is set out. */
export type Layout = { isForPhones: boolean; perPage: number; paper: Paper; savesInk: boolean };

export type PrintedPack = {
  code: string;
  cards: CardRanges;
  title?: string;
  holders?: Holders;
  words?: readonly Word[];
  /** A 90-ball player's tickets in each game, if that is less than a strip. */
  ticketsInBook?: number;
  /** The title of the night that it was printed to repeat. */
  follows?: string;
  /** Packs from earlier releases have neither of these. The time is in ISO 8601. */
  printedAt?: string;
  layout?: Layout;
};

/** What this computer knows from earlier evenings, which set-up offers and takes its defaults from. */
export type Remembered = {
  nameLists: readonly NameList[];
  wordLists: readonly WordList[];
  /** The packs that have been printed, the latest first. */
  packs: readonly PrintedPack[];
  /** The programmes of nights that have not started yet, the latest last. */
  plans: readonly Programme[];
  ownPatterns: readonly Pattern[];
  /** The size that the user's country prints on. */
  paper: Paper;
};

export const NOTHING_REMEMBERED: Remembered = {
  nameLists: [],
  wordLists: [],
  packs: [],
  plans: [],
  ownPatterns: [],
  paper: 'a4',
};

export function listOf(names: readonly string[], name = ''): NameList {
  return { name, entrants: names.map((each) => ({ name: each, absent: false })) };
}

export function presentIn(list: NameList | undefined): string[] {
  return (list?.entrants ?? []).filter(({ absent }) => !absent).map(({ name }) => name);
}

export function printedPack(
  { packs }: Remembered,
  code: string | undefined,
): PrintedPack | undefined {
  return packs.find((pack) => pack.code === code);
}

/** The plans without one, which has been hosted, changed or deleted. */
export function plansWithout({ plans }: Remembered, programme: Programme): Programme[] {
  return plans.filter((plan) => !isEqual(plan, programme));
}
