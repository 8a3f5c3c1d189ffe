import { quoted } from './clean';
import { refuse } from './input-error';

/** A number with commas between its thousands. It does without `Intl`, which is slow to load. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A count with its noun: `1 game`, `1,200 games`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A length of time: `75 minutes` or `2 h 5 min` in a sentence, and `45m`, `2h05` or `12h` in a narrow column. */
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

/** A figure as chess players write it: `2½` for 2.5. */
export const withFraction = (figure: number | string): string =>
  String(figure).replace(/(?:^0)?\.(25|5|75)$/, (_, digits: string) => FRACTIONS[digits]!);

/** A place in order: `1st`, `12th`, `23rd`. */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

/** The first of some texts, and then a count of the rest. */
export function abridged(texts: readonly string[], most: number): readonly string[] {
  return texts.length <= most + 1
    ? texts
    : [...texts.slice(0, most), `and ${grouped(texts.length - most)} more`];
}

/** A date that starts `2026-12-03`, as `3 Dec`. */
export function shortDate(date: string): string {
  const [, month = 1, day] = date.split(/\D/).map(Number);
  return `${day} ${'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')[month - 1]}`;
}

/** Reads a time of day: `9:30`, `09.30` or `9.30am` gives `09:30`. An hour alone needs its am or pm. */
export function readTime(text: string): string {
  const [, hour, minutes, half] =
    /^(\d\d?)(?:[:.h]([0-5]\d))? ?(?:([ap])\.?m?\.?)?$/.exec(text.trim().toLowerCase()) ?? [];
  const hours = Number(hour);
  if (half ? hours < 1 || hours > 12 : !minutes || hours > 23) {
    refuse(`A start time is such as 10am, 7:30pm or 18:30, not ${quoted(text)}.`);
  }
  return writeTime(
    60 * (half ? (hours % 12) + (half === 'p' ? 12 : 0) : hours) + Number(minutes ?? 0),
  );
}

/** Minutes after midnight, as `09:30`. */
export function writeTime(time: number): string {
  return [Math.floor(time / 60) % 24, time % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
