import { isEqual, pick, uniqWith } from 'es-toolkit';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Pattern } from '../engine/bingo/variant';
import { mergeRanges } from '../engine/night/card-ranges';
import type { Programme } from '../engine/night/moves';
import { type CardsJob, holdersOf, packOf } from '../state/cards/job';
import type { Known, NameList, PrintedPack, WordList } from '../state/setup/known';
import { unlessRefused } from '../text/input-error';
import { LIMITS } from '../text/limits';
import { distinctNames } from '../text/names';
import { causeOf } from '../text/system-errors';
import { localPaper } from './locale';
import { dataFolder } from './paths';
import { parseLine } from './saves/format';
import { words } from './saves/schemas/bingo';
import {
  cardRanges,
  holders,
  packCode,
  pattern,
  programme,
  ticketsInBook,
} from './saves/schemas/night';
import { name } from './saves/schemas/parts';
import { replaceFile } from './write-file';

const VERSION = 1;
const ENTRANTS = v.pipe(
  v.array(v.object({ name, absent: v.boolean() })),
  v.maxLength(LIMITS.tournamentPlayers),
);
const NAME_LISTS = v.array(v.object({ name, entrants: ENTRANTS }));
const WORD_LISTS = v.array(v.object({ name, words }));
const PACKS = v.array(
  v.object({
    code: packCode,
    cards: cardRanges,
    title: v.optional(name),
    holders,
    words: v.optional(words),
    ticketsInBook,
    follows: v.optional(name),
    printedAt: v.optional(v.string()),
    layout: v.optional(
      v.object({
        isForPhones: v.boolean(),
        perPage: v.number(),
        paper: v.picklist(['a4', 'letter']),
        savesInk: v.boolean(),
      }),
    ),
  }),
);
const PATTERNS = v.array(pattern);
const PROGRAMME = v.pipe(
  programme,
  v.check((games) => games.length > 0 && games.every(({ length }) => length > 0)),
);
const MOST_PACKS = 20;

/**
 * The lists of names and words, a planned night, the user's own patterns and the packs that were
 * printed. They are conveniences, so trouble with them stops nothing: a failed write returns the reason.
 */
export class Memory {
  readonly #isReadOnly: boolean;
  readonly #folder: () => string;

  constructor(isReadOnly: boolean, folder = dataFolder) {
    this.#isReadOnly = isReadOnly;
    this.#folder = folder;
  }

  known(): Known {
    return {
      nameLists: this.nameLists(),
      wordLists: this.wordLists(),
      packs: this.packs(),
      programme: this.programme(),
      ownPatterns: this.patterns(),
      paper: localPaper(),
    };
  }

  /** Earlier releases kept one list, in a file of its own. It is the first, until any is changed. */
  nameLists(): NameList[] {
    const lists = this.#read('name-lists', NAME_LISTS);
    if (lists) return lists;
    const entrants = this.#read('entrants', ENTRANTS) ?? [];
    return entrants.length > 0 ? [{ name: 'Your list', entrants }] : [];
  }

  rememberNameLists(lists: readonly NameList[]): string | undefined {
    return this.#write('name-lists', lists);
  }

  /** Earlier releases kept words only with the packs printed from them. Those are the first lists. */
  wordLists(): WordList[] {
    const lists = this.#read('word-lists', WORD_LISTS);
    if (lists) return lists;
    const printed = this.packs().flatMap(({ code, title, words }) =>
      words ? [{ name: title ?? `Pack ${code}`, words }] : [],
    );
    const different = uniqWith(printed.reverse(), (one, other) => isEqual(one.words, other.words));
    const names = distinctNames(different.map(({ name }) => name));
    return different.map(({ words }, index) => ({ name: names[index]!, words }));
  }

  rememberWordLists(lists: readonly WordList[]): string | undefined {
    return this.#write('word-lists', lists);
  }

  programme(): Programme | undefined {
    return this.#read('programme', PROGRAMME);
  }

  rememberProgramme(planned: Programme = []): string | undefined {
    return this.#write('programme', planned);
  }

  patterns(): Pattern[] {
    return this.#read('patterns', PATTERNS) ?? [];
  }

  rememberPatterns(patterns: readonly Pattern[]): string | undefined {
    return this.#write('patterns', patterns);
  }

  /** The latest first. */
  packs(): PrintedPack[] {
    return this.#read('packs', PACKS) ?? [];
  }

  rememberPack(
    job: CardsJob,
    follows?: string,
  ): {
    packs: PrintedPack[];
    trouble: string | undefined;
  } {
    const known = this.packs();
    const { pack: code, first, count, ticketsInBook } = job;
    const before = known.find((pack) => pack.code === code);
    const named = new Map([
      ...(before?.holders ?? []),
      ...holdersOf(job.names, first, ticketsInBook),
    ]);
    const packs = [
      {
        code,
        cards: mergeRanges([...(before?.cards ?? []), [first, first + count - 1]]),
        title: job.title || before?.title,
        holders: named.size > 0 ? [...named] : undefined,
        words: job.words,
        ticketsInBook: ticketsInBook < packOf(job).variant.cardsPerDeal ? ticketsInBook : undefined,
        follows: before?.follows ?? follows,
        printedAt: new Date().toJSON(),
        layout: pick(job, ['isForPhones', 'perPage', 'paper', 'savesInk']),
      },
      ...known.filter((pack) => pack.code !== code),
    ];
    return { packs, trouble: this.#write('packs', packs.slice(0, MOST_PACKS)) };
  }

  #stored(subject: string): Record<string, unknown> | undefined {
    try {
      return parseLine(readFileSync(join(this.#folder(), `${subject}.json`), 'utf8'));
    } catch {
      return undefined;
    }
  }

  #read<T>(subject: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const { version, items } = this.#stored(subject) ?? {};
    const parsed =
      version === VERSION ? unlessRefused(() => v.safeParse(schema, items)) : undefined;
    return parsed?.success ? parsed.output : undefined;
  }

  #write(subject: string, items: readonly unknown[]): string | undefined {
    if (this.#isReadOnly) return undefined;
    if (Number(this.#stored(subject)?.version) > VERSION) {
      return `Not remembered: ${subject}.json is from a newer parlour-tui, and is left as it is.`;
    }
    try {
      mkdirSync(this.#folder(), { recursive: true });
      replaceFile(
        join(this.#folder(), `${subject}.json`),
        JSON.stringify({ version: VERSION, items }),
      );
      return undefined;
    } catch (error) {
      return `Not remembered, since ${subject}.json cannot be written: ${causeOf(error)}.`;
    }
  }
}
