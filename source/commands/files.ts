import { readPackCode } from '../engine/bingo/pack-code';
import type { Word } from '../engine/bingo/variant';
import { typedPath } from '../services/storage/paths';
import type { PatternSource } from '../services/readers/pattern-file';
import { type KindSettings, packFor, variantFor } from '../state/bingo/kind-settings';
import { listOf, type NameList, type PrintedPack, printedPack } from '../state/core/remembered';
import { printable } from '../text/clean';
import { InputError, refuse } from '../text/input-error';
import { describeAsOneName, describeNamesakes, splitNames } from '../text/names';
import type { Given } from './options';
import { remark } from './output';
import type { Request } from './settings-command';
import type { Storage } from './storage';

// The options that name the user's own files, and the reading of them.

const ENCODING = {
  flag: '--encoding <name>',
  help: "A list's encoding, such as windows-1250. Default: Unicode, or the one that fits your locale.",
} as const;

export const WORD_OPTIONS = {
  wordColumn: {
    flag: '--word-column <column>',
    help: 'The column of --words for the cards: a heading, or a number from 1.',
    needs: 'words',
  },
  clueColumn: {
    flag: '--clue-column <column>',
    help: 'The column of --words that is called, or none.',
    needs: 'words',
  },
  encoding: ENCODING,
} as const;

export const ROSTER_OPTIONS = {
  roster: {
    flag: '--roster <file>',
    help: 'Names from a text, CSV or .xlsx file, or - for standard input.',
  },
  column: {
    flag: '--column <column>',
    help: "The roster's column of names: a heading, or a number from 1. 2,1 joins two.",
  },
  encoding: ENCODING,
} as const;

export const PLAYER_OPTIONS = {
  players: { flag: '--players <names>', help: 'Names, with commas between.' },
  ...ROSTER_OPTIONS,
} as const;

/** The names from `--players` or `--roster`, if either is given. */
export async function givenPlayers(
  flags: Given<typeof PLAYER_OPTIONS>,
): Promise<NameList | undefined> {
  const { players, roster, column } = flags;
  if (roster !== undefined) {
    if (players !== undefined) refuse('--players cannot be used with --roster.');
    const { readRosterFile } = await import('../services/readers/roster/roster');
    const { items, notes } = await readRosterFile(typedPath(roster), flags);
    remark(...notes);
    return listOf(items);
  }
  if (column !== undefined) {
    refuse('--column chooses a column of the roster, so it needs --roster.');
  }
  if (players === undefined) return undefined;
  const names = splitNames(players);
  const doubt = describeAsOneName(names);
  remark(
    doubt && `${doubt} PowerShell takes them out, unless the list is in quotes: --players "A,B,C".`,
    ...describeNamesakes(names),
  );
  return listOf(names);
}

/** The loader of `--words`, for a command with a table of settings. */
export function loadWords(
  name: string,
  { draft: { pack }, storage }: Pick<Request<{ pack?: string }>, 'draft' | 'storage'>,
  flags: Given<typeof WORD_OPTIONS>,
): Promise<readonly Word[]> {
  return wordsFor(
    rememberedPack(storage, pack && 'text' in pack ? pack.text : undefined),
    name,
    flags,
  );
}

export function rememberedPack(
  { remembered }: Storage,
  code: string | undefined,
): PrintedPack | undefined {
  return code === undefined ? undefined : printedPack(remembered(), readPackCode(code).code);
}

/**
 * Reads a list of words. If it no longer gives the cards of a pack that was printed, the words that
 * were remembered with the pack are used instead, since the cards on paper cannot change.
 */
export async function wordsFor(
  printed: PrintedPack | undefined,
  name: string,
  flags: Given<typeof WORD_OPTIONS>,
): Promise<readonly Word[]> {
  const { readWordList } = await import('../services/readers/word-list/word-list');
  try {
    const { items, notes } = await readWordList(name, flags);
    if (printed) packFor({ pack: printed.code, words: items });
    remark(...notes);
    return items;
  } catch (error) {
    if (!printed?.words || !(error instanceof InputError)) throw error;
    remark(
      `Using the words that were remembered with pack ${printed.code}, since ${printable(name)} does not give those on its cards. The pack needs no --words here.`,
    );
    return printed.words;
  }
}

/** The patterns that a name can mean: built in, from a file, or drawn on screen before. */
export function patternSource({
  settings,
  storage,
}: Pick<Request<KindSettings>, 'storage'> & { settings: () => KindSettings }): PatternSource {
  return { variant: variantFor(settings()), own: storage.remembered().ownPatterns };
}

/** The flags that say what kind of bingo it is, for a heading of `--help`. */
export const KIND_FLAGS = 'balls words word-column clue-column size no-free';
