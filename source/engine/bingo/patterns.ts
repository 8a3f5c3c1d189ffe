import { capitalize, minBy, omit } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { readName } from '../../text/names';
import { bitCount, type Mask, union } from './masks';
import type { NamedPattern, Pattern, Variant } from './variant';

/** A name without its case, spaces, hyphens, quotes, closing full stop or leading "the", for comparing. */
function bare(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/["'“”‘’]/g, '')
    .trim();
  return words
    .replace(/^the |\.$/g, '')
    .replaceAll('&', 'and')
    .replace(/[\s_-]/g, '');
}

export const isSamePatternName = (a: string, b: string): boolean => bare(a) === bare(b);

const namesOf = ({ name, title, aliases }: NamedPattern): string[] => [name, title, ...aliases];

/** A built-in pattern by any of its names. Asked for by an alias, it takes that as its title. */
export function findPattern(text: string, variant: Variant): Pattern | undefined {
  const wanted = bare(text.slice(0, 100));
  const isWanted = (name: string): boolean => bare(name) === wanted;
  const found = variant.patterns().find((pattern) => namesOf(pattern).some(isWanted));
  if (!found) return undefined;
  const alias = found.aliases.find((name) => name.length > 1 && isWanted(name));
  return { ...plainPattern(found), title: alias ? capitalize(alias) : found.title };
}

/** A built-in pattern as a save holds it. */
export function plainPattern(pattern: NamedPattern): Pattern {
  return omit(pattern, ['aliases']);
}

export function matchesFilter(pattern: NamedPattern, filter: string): boolean {
  return namesOf(pattern).some((name) => bare(name).includes(bare(filter)));
}

/** Refuses an unknown pattern, and suggests the nearest name. */
export function refusePattern(text: string, variant: Variant): never {
  const wanted = bare(text.slice(0, 40));
  if (Object.hasOwn(variant.games, wanted)) {
    refuse(
      `${quoted(text)} is a whole game. Choose one of its prizes: ${variant.games[wanted]!.join(', ')}.`,
    );
  }
  const distanceTo = (name: string): number =>
    wanted.length > 3 && bare(name).includes(wanted) ? 1.5 : distance(bare(name), wanted);
  const nearest = minBy(variant.patterns().flatMap(namesOf), distanceTo)!;
  const suggestion =
    distanceTo(nearest) <= Math.min(3, wanted.length / 2)
      ? ` Did you mean ${quoted(nearest.toLowerCase())}?`
      : '';
  const kind = variant.card === undefined ? '' : ` for a ${variant.card} ${variant.nouns.card}`;
  return refuse(
    `There is no pattern or file called ${quoted(text)}${kind}.${suggestion} "parlour-tui patterns" lists them.`,
  );
}

export function customPattern(name: string, masks: readonly Mask[], variant: Variant): Pattern {
  const { card } = variant;
  return checkPattern({ name, title: name, masks, ...(card && { card }) }, variant);
}

/** Refuses a pattern that is for another kind of card, or that needs no ball. */
export function checkPattern(pattern: Pattern, variant: Variant): Pattern {
  const { card, rows, columns, freeMask, title } = variant;
  const { masks, anyOf = 1 } = pattern;
  if (pattern.card !== card || union(masks) >= 2 ** (rows * columns)) {
    refuse(`${pattern.title} is not a pattern for ${title}.`);
  }
  if (masks.length === 0 || masks.some((mask) => bitCount(mask & ~freeMask) < anyOf)) {
    refuse(
      `A pattern needs at least one marked spot${freeMask ? ' besides the free centre' : ''}.`,
    );
  }
  return pattern;
}

/** Whether every card that has the first pattern has the second too. */
export function implies(first: Pattern, second: Pattern): boolean {
  return (
    !first.anyOf &&
    !second.anyOf &&
    first.masks.every((mask) => second.masks.some((other) => (mask & other) === other))
  );
}

/** A name for a user's own pattern, without the characters that have a meaning in a programme file. */
export function readPatternName(text: string): string {
  return readName(text.replace(/[:=,;#]/g, ' '));
}

/** The fewest calls that can complete a pattern. */
export function fewestCalls({ masks, anyOf }: Pattern, { freeMask }: Variant): number {
  return anyOf ?? Math.min(...masks.map((mask) => bitCount(mask & ~freeMask)));
}
