import { quoted, tidy } from './clean';
import { refuse } from './input-error';
import { LIMITS } from './limits';
import { graphemes } from './width';

/** A name, a prize or a title: tidied, and refused when it is too long. */
export function readLabel(text: string): string {
  const label = tidy(text);
  // No real character takes 16 code units, and counting a megabyte of them would be slow.
  const isTooLong =
    label.length > LIMITS.nameLength &&
    (label.length > LIMITS.nameLength * 16 || graphemes(label).length > LIMITS.nameLength);
  if (isTooLong) refuse(`${quoted(label)} is over the limit of ${LIMITS.nameLength} characters.`);
  return label;
}

export function readName(text: string): string {
  return readLabel(text) || refuse('A name cannot be empty.');
}

/** Commas split a line; so do spaces, when that gives exactly the number of names wanted. */
export function splitNames(line: string, wanted?: number): string[] {
  const words = tidy(line).split(' ');
  const parts = line.includes(',') ? line.split(',') : words.length === wanted ? words : [line];
  return parts.map(readLabel).filter((name) => name !== '');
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
