import { capitalize, minBy, omit } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { readName } from '../../text/names';
import { bitCount, type Mask, union } from './masks';
import type { NamedPattern, Pattern, Variant } from './variant';
import { SEVENTY_FIVE } from './variants/seventy-five';

const bare = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[\s_-]/g, '');
const namesOfPattern = ({ name, title, aliases }: NamedPattern): string[] => [
  name,
  title,
  ...aliases,
];

/** Whatever its case and spacing. One that is asked for by another of its names goes by that name. */
export function findPattern(text: string, variant: Variant): Pattern | undefined {
  const wanted = bare(text.slice(0, 100));
  const found = variant
    .patterns()
    .find((pattern) => namesOfPattern(pattern).some((name) => bare(name) === wanted));
  if (!found) return undefined;
  const alias = found.aliases.find((name) => name.length > 1 && bare(name) === wanted);
  return { ...plainPattern(found), title: alias ? capitalize(alias) : found.title };
}

export function plainPattern(pattern: NamedPattern): Pattern {
  return omit(pattern, ['aliases', 'isClassic']);
}

/** The names of version 1.0. A file or a drawing of the user's own wins over any other. */
export function isClassicName(text: string): boolean {
  const classics = SEVENTY_FIVE.patterns().filter(({ isClassic }) => isClassic);
  return [...classics.flatMap(({ name, title }) => [name, title]), 'full house', 'coverall'].some(
    (name) => bare(name) === bare(text.slice(0, 100)),
  );
}

export function matchesFilter(pattern: NamedPattern, filter: string): boolean {
  return namesOfPattern(pattern).some((name) => bare(name).includes(bare(filter)));
}

export function refusePattern(text: string, variant: Variant): never {
  const wanted = bare(text.slice(0, 40));
  if (Object.hasOwn(variant.games, wanted)) {
    refuse(
      `${quoted(text)} is a whole game. Choose one of its prizes: ${variant.games[wanted]!.join(', ')}.`,
    );
  }
  const distanceTo = (name: string): number =>
    wanted.length > 3 && bare(name).includes(wanted) ? 1.5 : distance(bare(name), wanted);
  const nearest = minBy(variant.patterns().flatMap(namesOfPattern), distanceTo)!;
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
  return checkPattern(
    { name, title: name, masks, ...(variant.card && { card: variant.card }) },
    variant,
  );
}

export function checkPattern(
  pattern: Pattern,
  { card, rows, columns, freeMask, title }: Variant,
): Pattern {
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

/** These characters have a meaning in a programme file, which the name may be written into. */
export function readPatternName(text: string): string {
  const name = readName(text.replace(/[:=,;#]/g, ' '));
  return isClassicName(name) ? `my ${name}` : name;
}

/** The fewest calls that can complete a pattern. */
export function fewestCalls({ masks, anyOf }: Pattern, { freeMask }: Variant): number {
  return anyOf ?? Math.min(...masks.map((mask) => bitCount(mask & ~freeMask)));
}
