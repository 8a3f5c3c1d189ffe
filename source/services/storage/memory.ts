import { differenceWith, groupBy, identity, isEqual, unionWith, uniq, uniqWith } from 'es-toolkit';
import * as v from 'valibot';
import { Pack } from '../../engine/bingo/pack';
import type { Pattern } from '../../engine/bingo/variant';
import type { Programme } from '../../engine/night/moves';
import type { CardsJob } from '../../state/cards/job';
import { withPrinted } from '../../state/cards/printed';
import type { NameList, PrintedPack, Remembered, WordList } from '../../state/core/remembered';
import { unlessRefused } from '../../text/input-error';
import { distinctNames } from '../../text/names';
import { localPaper } from '../locale';
import { dataFolder } from './paths';
import { RememberedFile, type Place } from './remembered-file';
import { words } from './saves/schemas/bingo';
import {
  cardRanges,
  holders,
  packCode,
  pattern,
  stage,
  ticketsInBook,
} from './saves/schemas/night';
import { name, some } from './saves/schemas/parts';

const ENTRANT = v.object({ name, absent: v.boolean() });
/** A list that has lost its name is still a list. */
const listName = v.fallback(name, 'Unnamed list');
const NAME_LIST = v.object({ name: listName, entrants: v.array(ENTRANT) });
const WORD_LIST = v.object({ name: listName, words });
const PLAN = some(some(stage));
const PACK: v.GenericSchema<unknown, PrintedPack> = v.pipe(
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
  v.forward(
    v.check(
      ({ code, words }) => !words || unlessRefused(() => new Pack(code, words)) !== undefined,
    ),
    ['words'],
  ),
);

/**
 * The lists of names and words, the planned nights, the user's own patterns and the packs that were
 * printed. Trouble with them stops no game: it is noted, for `takeNotes`.
 */
export class Memory {
  readonly #notes: string[] = [];
  readonly #place: Place;

  constructor(isReadOnly: boolean, folder = dataFolder) {
    this.#place = { folder, isReadOnly, tell: (note) => this.#notes.push(note) };
  }

  /** What the user has yet to be told. */
  takeNotes(): string[] {
    return uniq(this.#notes.splice(0));
  }

  /** Reads all that is remembered. Where a file is missing, what was known `before` stands. */
  remembered(before?: Remembered): Remembered {
    const packs = this.#file('packs', PACK).read() ?? before?.packs ?? [];
    return {
      nameLists: withDistinctNames(
        this.#file('name-lists', NAME_LIST).read() ?? before?.nameLists ?? this.#firstNameLists(),
      ),
      wordLists: withDistinctNames(
        this.#file('word-lists', WORD_LIST).read() ?? before?.wordLists ?? firstWordLists(packs),
      ),
      plans: this.#file('programmes', PLAN).read() ?? before?.plans ?? this.#firstPlans(),
      ownPatterns: this.#file('patterns', pattern).read() ?? before?.ownPatterns ?? [],
      packs,
      paper: localPaper(),
    };
  }

  /** Stores one window's changes, and returns what there is with other windows' too. Nothing, if they were not stored. */
  remember(before: Remembered, after: Remembered): Remembered | undefined {
    const store = <Item>(
      file: RememberedFile<Item>,
      itemsIn: (remembered: Remembered) => readonly Item[],
      tellApart: (items: Item[]) => Item[] = identity,
    ): boolean =>
      itemsIn(before) === itemsIn(after) ||
      file.update(({ items = [], isWhole }) => {
        const [old, changed] = [file.asStored(itemsIn(before)), file.asStored(itemsIn(after))];
        return tellApart(
          withChanges(isWhole ? items : unionWith(old, items, isEqual), old, changed),
        );
      }) !== undefined;
    const isStored = [
      store(
        this.#file('name-lists', NAME_LIST),
        (remembered) => remembered.nameLists,
        withDistinctNames,
      ),
      store(
        this.#file('word-lists', WORD_LIST),
        (remembered) => remembered.wordLists,
        withDistinctNames,
      ),
      store(this.#file('programmes', PLAN), (remembered) => remembered.plans),
      store(
        this.#file('patterns', pattern),
        (remembered) => remembered.ownPatterns,
        withDistinctPatterns,
      ),
    ].every(Boolean);
    return isStored && !this.#place.isReadOnly ? this.remembered(after) : undefined;
  }

  /** Adds the cards of a job to their pack, and returns every pack, with that one first. */
  rememberPack(job: CardsJob, follows?: string): readonly PrintedPack[] {
    const file = this.#file('packs', PACK);
    const withJob = (packs: readonly PrintedPack[] = []): PrintedPack[] =>
      withPrinted(packs, job, { follows, printedAt: new Date().toJSON() });
    return file.update(({ items }) => withJob(items)) ?? withJob(file.read());
  }

  #file<Item>(subject: string, schema: v.GenericSchema<unknown, Item>): RememberedFile<Item> {
    return new RememberedFile(subject, schema, this.#place);
  }

  /** The one list in `entrants.json` is the first list of names. */
  #firstNameLists(): NameList[] {
    const entrants = this.#file('entrants', ENTRANT).read() ?? [];
    return entrants.length > 0 ? [{ name: 'Your list', entrants }] : [];
  }

  /** The one planned night in `programme.json` is the first plan. */
  #firstPlans(): Programme[] {
    const games = this.#file('programme', some(stage)).read() ?? [];
    return games.length > 0 ? [games] : [];
  }
}

/** The words of the printed packs, which are the lists until a list of words has been kept. */
function firstWordLists(packs: readonly PrintedPack[]): WordList[] {
  const printed = packs.flatMap(({ code, title, words }) =>
    words ? [{ name: title ?? `Pack ${code}`, words }] : [],
  );
  return uniqWith(printed.reverse(), (one, other) => isEqual(one.words, other.words));
}

/**
 * Applies one window's changes, from `before` to `after`, to what is `stored` now. Only an item that
 * is still as that window saw it is replaced or deleted, so another window's changes are never lost.
 */
function withChanges<Item>(
  stored: readonly Item[],
  before: readonly Item[],
  after: readonly Item[],
): Item[] {
  const removed = differenceWith(before, after, isEqual);
  const added = differenceWith(differenceWith(after, before, isEqual), stored, isEqual);
  // An item that was edited or renamed keeps its place.
  const inPlace = stored.flatMap((item) =>
    removed.some((old) => isEqual(old, item)) ? added.splice(0, 1) : [item],
  );
  return [...inPlace, ...added];
}

/** Numbers the later of two lists with one name: `Your list (2)`. */
function withDistinctNames<List extends { name: string }>(lists: readonly List[]): List[] {
  const names = distinctNames(lists.map(({ name }) => name));
  return lists.map((list, index) => ({ ...list, name: names[index]! }));
}

/** Numbers the later of two patterns that have one name and are for the same card. */
function withDistinctPatterns(patterns: readonly Pattern[]): Pattern[] {
  return Object.values(groupBy(patterns, ({ card = '' }) => card)).flatMap((alike) =>
    withDistinctNames(alike).map((pattern, index) =>
      pattern.name === alike[index]!.name ? pattern : { ...pattern, title: pattern.name },
    ),
  );
}
