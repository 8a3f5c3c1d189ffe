import { quoted } from './clean';
import { refuse } from './input-error';

/** 10,000. Written out, because loading `Intl` would slow the start. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function readCount(text: string, what: string, most: number, least = 1): number {
  const digits = text.trim();
  const count = /^(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(',', '')) : NaN;
  if (count >= least && count <= most) return count;
  return refuse(
    `${what} must be a whole number from ${least} to ${grouped(most)}, not ${quoted(text)}.`,
  );
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return times(Math.ceil(items.length / size), (index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** A few of the user's own words, and a count of the rest. */
export function listed(texts: readonly string[]): string {
  const shown = texts.slice(0, 5).map((text) => quoted(text.trim()));
  return (
    shown.join(', ') +
    (texts.length > shown.length ? ` and ${grouped(texts.length - shown.length)} more` : '')
  );
}
