import { uniq } from 'es-toolkit';
import { normalised } from '../headings';
import type { ListRow } from '../marked-list';
import { noteOn } from '../vocabulary';
import type { Row } from '../table';
import { type Block, columnsWhere } from './blocks';
import { isAddress, SOMEBODY_ELSE } from './headings';
import { type IsReturn, returnsIn } from './meeting-log';

export type Person = { name: string; address: string; row: Row };

/** For each person given, in order, the name to use and whether this is their first row. */
type Merged = { rows: ListRow[]; notes: string[] };

type Sameness = {
  /** Whether two names at one address are one person's. */
  isAlias: (name: string, other: string) => boolean;
  isReturn?: IsReturn;
};

const ROLE =
  / ?[(（](?:guest|external|unverified|host|co-host|organi[sz]er|gast|extern[eo]?|invité|invitado|convidado|gość|гость|ゲスト|来宾|게스트)[)）]$/i;
/** How far back to look among those with one name or address, so that a long list stays quick. */
const MOST_COMPARED = 10;

// Some reports hide most of each address behind stars, which makes different ones alike.
const isWholeAddress = (cell: string): boolean => isAddress(cell) && !cell.includes('*');

/**
 * Lists each person once. Rows merge if they share an address and are not relatives, or are one
 * name rejoining a meeting.
 */
export function peopleIn(block: Block, nameOf: (row: Row) => string): Merged {
  const addresses = columnsWhere(block.rows, isWholeAddress, 0).filter(
    (column) => !SOMEBODY_ELSE.test(normalised(block.headings[column] ?? '')),
  );
  const isReturn = returnsIn(block);
  const people = block.rows.map((row) => ({
    name: isReturn ? nameOf(row).replace(ROLE, '') : nameOf(row),
    address:
      addresses.map((column) => row[column]?.trim().toLowerCase() ?? '').find(isWholeAddress) ?? '',
    row,
  }));
  return mergeRepeats(people, { isAlias: isReturn ? isSameAccount : isSpellingOf, isReturn });
}

export function mergeRepeats(people: readonly Person[], { isAlias, isReturn }: Sameness): Merged {
  const firsts: (Person | undefined)[] = [];
  const byAddress = new Map<string, Person[]>();
  const byName = new Map<string, Person[]>();
  const repeats: string[] = [];
  for (const person of people) {
    const { name, address, row } = person;
    const sharers = address ? groupIn(byAddress, address) : [];
    const namesakes = groupIn(byName, name.toLowerCase());
    const earlier =
      sharers.slice(-MOST_COMPARED).find((other) => isAlias(other.name, name)) ??
      namesakes
        .slice(-MOST_COMPARED)
        .find((other) => !(address && other.address) && isReturn?.(other.row, row));
    const own = earlier ?? { ...person };
    if (earlier) repeats.push(earlier.name === name ? name : `${name} = ${earlier.name}`);
    else namesakes.push(own);
    firsts.push(earlier ? undefined : own);
    if (!sharers.includes(own)) sharers.push(own);
    Object.assign(own, {
      row,
      address: own.address || address,
      name: isAddress(own.name) ? name : own.name,
    });
  }
  const families = [...byAddress.values()].filter(({ length }) => length > 1).flat();
  return {
    rows: firsts.map((first, index) => ({
      text: (first ?? people[index]!).name,
      isEntry: first !== undefined,
    })),
    notes: [
      ...noteOn('Merged, as the same person more than once', uniq(repeats)),
      ...noteOn(
        'Kept as different people, though they share an address',
        families.map(({ name }) => name),
      ),
    ],
  };
}

function groupIn(groups: Map<string, Person[]>, key: string): Person[] {
  return groups.get(key) ?? groups.set(key, []).get(key)!;
}

function wordsOf(name: string): string[] {
  const bare = name
    .slice(0, 100)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize();
  return bare.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** "Lind, Tom", "tom" and "T. Lind" are all Tom Lind. Paula may be Paul's sister, and Paul Jr his son. */
function isSpellingOf(name: string, other: string): boolean {
  const [words, others] = [wordsOf(name), wordsOf(other)];
  const isShortFor = (word: string, whole: string): boolean =>
    word === whole ||
    (whole.startsWith(word) && (word.length === 1 || whole.length - word.length > 2));
  const shortens = (short: string[], long: string[]): boolean =>
    (short.length === 1 || short.length === long.length || shareSurname(name, other)) &&
    short.every((word) => long.some((whole) => isShortFor(word, whole)));
  return words.join('') === others.join('') || shortens(words, others) || shortens(others, words);
}

/**
 * Whether two names on one account are one person's. "iPad" or "Dad" may be, and another with the
 * same surname is not.
 */
export function isSameAccount(name: string, other: string): boolean {
  return isSpellingOf(name, other) || !shareSurname(name, other);
}

function shareSurname(name: string, other: string): boolean {
  const surnameOf = (whole: string): string | undefined => wordsOf(whole.split(',')[0]!).at(-1);
  return surnameOf(name) === surnameOf(other);
}
