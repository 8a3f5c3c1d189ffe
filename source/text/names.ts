import { deburr, groupBy, once } from 'es-toolkit';
import { quoted, tidy } from './clean';
import { refuse } from './input-error';
import { LIMITS } from './limits';
import { listed } from './numbers';
import { graphemes, isNarrow } from './width';

// No real character takes 16 code units, and counting a megabyte of them would be slow.
const MOST_CODE_UNITS = LIMITS.nameLength * 16;
const NUMBER_SUFFIX_UNITS = 8;

/** A name, a prize or a title: tidied, and refused when it is too long. */
export function readLabel(text: string, mostCodeUnits = MOST_CODE_UNITS): string {
  const label = tidy(text);
  const isTooLong =
    label.length > LIMITS.nameLength &&
    (label.length > mostCodeUnits || graphemes(label).length > LIMITS.nameLength);
  if (isTooLong) refuse(`${quoted(label)} is over the limit of ${LIMITS.nameLength} characters.`);
  return label;
}

/** A name from a save. It has a little more room, since a namesake's has had a number added. */
export function readStoredName(text: string): string {
  return (
    readLabel(text, MOST_CODE_UNITS + NUMBER_SUFFIX_UNITS) || refuse('A name cannot be empty.')
  );
}

/** A name as it is typed or listed. */
export function readName(text: string): string {
  const name = readStoredName(readLabel(text));
  if (isNarrow(name) || /[^\p{DI}\p{M}\p{Cf}\s\u2800]/u.test(name)) return name;
  return refuse(
    `A name cannot be invisible, as U+${name.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')} is.`,
  );
}

const lowerCase = (text: string): string => text.toLowerCase();
// Letters such as Ł and ø have no accent to take off, and deburr gives them plain ones.
const withoutAccents = (text: string): string =>
  deburr(text.normalize('NFD').replace(/\p{M}/gu, '')).toLowerCase();

/**
 * The indexes of the names that some typed text could mean. An exact match wins, and then one that
 * ignores capitals. `part` also ignores accents, and then tries the start of a name and any part of it.
 */
export function matchNames(
  names: readonly string[],
  typed: string,
  extent: 'whole' | 'part' = 'whole',
): number[] {
  const exact = names.indexOf(tidy(typed));
  if (exact !== -1) return [exact];
  const simplify = extent === 'part' ? withoutAccents : lowerCase;
  const wanted = simplify(tidy(typed));
  const simplified = names.map(simplify);
  const where = (test: (name: string) => boolean): number[] =>
    simplified.flatMap((name, index) => (test(name) ? [index] : []));
  const whole = where((name) => name === wanted);
  if (whole.length > 0 || extent === 'whole' || wanted === '') return whole;
  const starts = where((name) => name.startsWith(wanted));
  return starts.length > 0 ? starts : where((name) => name.includes(wanted));
}

/** How well a name fits what has been typed of it: 0 if whole, 1 at its start, 2 inside it, and otherwise Infinity. */
export function distanceFromTyped(name: string, typed: string): number {
  const [simple, wanted] = [withoutAccents(name), withoutAccents(tidy(typed))];
  if (simple.startsWith(wanted)) return simple === wanted ? 0 : 1;
  return simple.includes(wanted) ? 2 : Infinity;
}

const collator = once(() => new Intl.Collator(undefined, { numeric: true }));

/** Orders names from A to Z. */
export const compareNames = (one: string, other: string): number => collator().compare(one, other);

/** Commas split a line; so do spaces, when that gives exactly the number of names wanted. */
export function splitNames(line: string, wanted?: number): string[] {
  const words = tidy(line).split(' ');
  const parts = line.includes(',') ? line.split(',') : words.length === wanted ? words : [line];
  return parts.filter((part) => tidy(part) !== '').map(readName);
}

/** A warning that `Ann Bob Cy` is one name. It may be three, as it is when PowerShell has taken the commas out. */
export function describeAsOneName(names: readonly string[]): string | undefined {
  return names.length === 1 && names[0]!.includes(' ')
    ? `${quoted(names[0]!)} is read as one name. Put commas between names.`
    : undefined;
}

/** A warning about names that differ at most in their capitals. */
export function describeNamesakes(names: readonly string[]): string[] {
  const alike = Object.values(groupBy(names, (name) => ` ${name.toLowerCase()}`));
  const repeated = alike.flatMap(([first, second]) => (second ? [first!] : [])).sort();
  return repeated.length === 0
    ? []
    : [`Listed more than once, and kept as different people: ${listed(repeated)}.`];
}

/** Keeps namesakes, and tells them apart: `Sam`, `Sam (2)`. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let number = lastNumber.get(name);
    if (number === undefined) {
      lastNumber.set(name, 1);
      return name;
    }
    let numbered: string;
    do numbered = withNumber(name, ++number);
    while (taken.has(numbered));
    lastNumber.set(name, number);
    taken.add(numbered);
    return numbered;
  });
}

/** The name for one more person, with a number if it is taken. */
export function distinctFrom(others: readonly string[], name: string): string {
  return distinctNames([...others, name]).at(-1)!;
}

function withNumber(name: string, number: number): string {
  const suffix = ` (${number})`;
  return (
    graphemes(name)
      .slice(0, LIMITS.nameLength - suffix.length)
      .join('')
      .trimEnd() + suffix
  );
}

/** Reads a language's code, and its country's if it has one, and writes them as in `pt-BR`. */
export function readLanguage(text: string): string {
  const [, language, country] =
    /^([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3}))?$/i.exec(text.trim()) ??
    refuse(`${quoted(text)} is not the code of a language, such as es, fr or pt-BR.`);
  return language!.toLowerCase() + (country ? `-${country.toUpperCase()}` : '');
}

/** A file's name with an event's title before it: `friday-night-results.csv`. Only letters and digits are kept. */
export function titledFile(title: string | undefined, usual: string): string {
  const words = [...(title ?? '').toLowerCase().replace(/['’]/g, '')].slice(0, 50).join('');
  return [...(words.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []), usual].join('-');
}
