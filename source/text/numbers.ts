import { quoted } from './clean';
import { refuse } from './input-error';

/** With commas between the thousands. It does without `Intl`, which is slow to load. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 game`, `1,200 games` */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `75 minutes` or `2 h 5 min` in a sentence. In a narrow column, `45m`, `2h05` or `12h`. */
export function duration(minutes: number, style: 'long' | 'short' = 'long'): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (style === 'long') return minutes < 90 ? counted(minutes, 'minute') : `${hours} h ${rest} min`;
  if (hours === 0) return `${minutes}m`;
  return hours < 10 ? `${hours}h${String(rest).padStart(2, '0')}` : `${Math.round(minutes / 60)}h`;
}

export function readCount(text: string, what: string, most: number, least = 1): number {
  const digits = text.trim();
  const count = /^(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(',', '')) : NaN;
  if (count >= least && count <= most) return count;
  return refuse(
    `${what} must be a whole number from ${least} to ${grouped(most)}, not ${quoted(text)}.`,
  );
}

/** The nearest index that a list has, or 0 if it is empty. */
export function withinList(index: number, count: number): number {
  return Math.max(0, Math.min(index, count - 1));
}

/** Moves through a list: a single step wraps round, and a longer jump stops at the end. */
export function moved(index: number, by: number, count: number): number {
  return Math.abs(by) === 1 && count > 0
    ? (index + by + count) % count
    : withinList(index + by, count);
}

/** A few of the user's own words, and a count of the rest. */
export function listed(texts: readonly string[]): string {
  const shown = texts.slice(0, 5).map((text) => quoted(text.trim()));
  return (
    shown.join(', ') +
    (texts.length > shown.length ? ` and ${grouped(texts.length - shown.length)} more` : '')
  );
}

const FRACTIONS: Record<string, string> = { '25': '¼', '5': '½', '75': '¾' };

/** `2.5` as chess players write it: `2½`. */
export const withFraction = (figure: number | string): string =>
  String(figure).replace(/(?:^0)?\.(25|5|75)$/, (_, digits: string) => FRACTIONS[digits]!);

/** `1st`, `12th`, `23rd` */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

/** At most some number of texts, and then a count of the rest. */
export function abridged(texts: readonly string[], most: number): readonly string[] {
  return texts.length <= most + 1
    ? texts
    : [...texts.slice(0, most), `and ${grouped(texts.length - most)} more`];
}
