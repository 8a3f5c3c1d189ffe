import { dropRightWhile, dropWhile } from 'es-toolkit';
import type { Reading } from '../../state/lists/list-rows';
import { tidy } from '../../text/clean';
import { isBlankLine, unemphasised, unquoted } from './table';
import { containing, countLeftOut, leftOut } from './vocabulary';

/** A bullet, a tick or a number at the start of a line. */
const MARKER = containing(String.raw`
  ^[-*+·–—](?: |$)(?:\[[ x]\])? | ^[•◦▪‣・●○■□☐☑✅✔✓➡①-⑳]\ufe0f? | ^(?:(?:\d\ufe0f?\u20e3){1,4}|🔟)\.? |
  ^[(（]?#?[\d０-９]{1,5} ?(?:[.):](?!\d)\)?|\.?[-–](?: |$)|[、．）]) | ^#\d{1,5}(?: |$)`);
/** The date and sender that come with a message copied from a chat. */
const CHAT_PREFIX =
  /^(?:\[[\d\s/.,:-]{8,24}(?:[ap]m)?\]|[\d/.]{6,10},? \d+:\d+(?:\s?[ap]m)? -) [^:]{1,60}: /i;
const TICKS = /(?: ?(?:[✅✔✓☑👍]\ufe0f?\p{Emoji_Modifier}?|:[a-z_+][\w+-]{1,30}:)){1,5}$/u;
const EMPTY_PLACE = /^[_.…?–—-]*$/;
/** Words in a sign-up list's short lines that are not names: "Reserves", "Thanks all". */
const ASIDE = containing(String.raw`
  \b(?:teams?|group|reserves?|subs|wait(?:ing)? ?list|maybe|thanks|thank you|cheers|please|warteliste|danke|remplaçants|merci|suplentes|reservas|gracias)\b`);

/** A line above or below a list without markers, such as "Total: 12" or "Please add your name". */
const REMARK = containing(String.raw`
  ^(?:total|(?:last )?updated|printed|generated)\b.*\d | ^(?:who|please|add your|sign up|reply)(?: \S+){3} | ^#+\s`);
const NOT_COMING = containing(String.raw`
  ^(?:can.?t (?:come|make it|play)|not (?:coming|playing|attending)|absent|apologies|out|absagen?|absents?|no vienen):$`);
const STRUCK_OUT = /~~.+~~$/;
const SUM = /^\d+ ?[x×*+/÷=-] ?\d/;

/** A line as it was read, and whether it is part of the list. */
export type ListRow = { text: string; isEntry: boolean };

/** The entries of a list with one on each line, without their numbers, bullets or ticks. */
export function entriesInList(
  lines: readonly string[],
  isHeading: (line: string, index: number) => boolean,
): Reading<string> & { rows: ListRow[] } {
  const all = lines
    .filter((line) => !isBlankLine(line))
    .map((line) => tidy(unquoted(line)).replace(CHAT_PREFIX, ''));
  const firstMarked = all.findIndex((line) => MARKER.test(line));
  const heading = all.slice(0, firstMarked === -1 ? 4 : firstMarked).findLastIndex(isHeading);
  const top = Math.max(heading + 1, Number(hasTitle(lines)));
  const body = withPlainMarkers(all.slice(top));
  const isListed = entryTestFor(body);
  const away = linesOfThoseAway(body);
  const isEntry = (line: string, index: number): boolean =>
    isListed(line, index) && !away.has(index) && !STRUCK_OUT.test(line.slice(0, 200));

  const rows = [...all.slice(0, top), ...body].map((line, index): ListRow => {
    const text = bareEntry(line);
    return EMPTY_PLACE.test(text)
      ? { text: line, isEntry: false }
      : { text, isEntry: index >= top && isEntry(line, index - top) };
  });
  const items = rows.filter((row) => row.isEntry).map(({ text }) => text);
  const empty = body.filter(isEntry).length - items.length;
  return {
    items,
    rows,
    notes: [
      ...leftOut([
        ...all.slice(0, top).filter((_, index) => index !== heading),
        ...body.filter((line, index) => !isEntry(line, index)),
      ]),
      ...countLeftOut(empty, 'empty place', ' in the list'),
    ],
  };
}

/** The first line is a title if the only blank line follows it, and it alone has a digit or is much the wordiest. */
function hasTitle(lines: readonly string[]): boolean {
  const [title = '', gap = '', ...rest] = dropRightWhile(
    dropWhile(lines, isBlankLine),
    isBlankLine,
  );
  if (rest.length < 3 || !isBlankLine(gap) || rest.some(isBlankLine) || MARKER.test(title)) {
    return false;
  }
  const wordCount = (line: string): number => line.trim().split(' ', 20).length;
  return rest.every(
    (line) => wordCount(line) < wordCount(title) - 1 || (/\d/.test(title) && !/\d/.test(line)),
  );
}

/** The indexes of the lines from a heading such as "Can't come:" to the next heading. */
function linesOfThoseAway(lines: readonly string[]): Set<number> {
  const away = new Set<number>();
  lines.forEach((line, index) => {
    if (NOT_COMING.test(line) || (away.has(index - 1) && !line.endsWith(':'))) away.add(index);
  });
  return away;
}

/** Rewrites two doubtful markers as clear ones: bare numbers that count up, and an emoji that starts most lines. */
function withPlainMarkers(lines: readonly string[]): string[] {
  const numberOf = (line = ''): number => Number(/^\d{1,5}(?!\d)/.exec(line)?.[0]);
  const start = lines.findIndex((line) => numberOf(line) === 1);
  const counting = start === -1 ? [] : lines.slice(start);
  const isCounted =
    counting.length > start + 1 &&
    /\p{L}/u.test(counting[0]!) &&
    counting.every((line, index) => numberOf(line) === index + 1 && !SUM.test(line));
  const picture = /^\p{Extended_Pictographic}\ufe0f?/u.exec(lines[lines.length >> 1] ?? '')?.[0];
  const pictured = new Set(lines.filter((line) => picture && line.startsWith(picture)));
  const isBullet = pictured.size > Math.max(1, lines.length / 2);

  return lines.map((line, index) => {
    if (MARKER.test(line)) return line;
    if (isBullet && pictured.has(line)) return line.replace(picture!, '•');
    const before = lines[index - 1] ?? '';
    const isNext =
      MARKER.test(before) && numberOf(line) === numberOf(before) + 1 && !/^\d+ \p{Ll}/u.test(line);
    return (isCounted && index >= start) || isNext
      ? line.replace(/^(\d+)(?:[ -]|$)/, '$1. ')
      : line;
  });
}

/** Returns the test for whether a line is an entry. Even among marked lines, a bare name counts as one. */
function entryTestFor(lines: readonly string[]): (line: string, index: number) => boolean {
  const marked = lines.filter((line) => MARKER.test(line)).length;
  if (marked < Math.max(2, lines.filter(looksLikeName).length)) {
    return (line) => !REMARK.test(line.slice(0, 200)) && !/[:：]$/.test(line.replace(TICKS, ''));
  }
  const start = lines.findIndex((line) => MARKER.test(line));
  const isOverNewList = (index: number): boolean => /^1\D/.test(lines[index + 1] ?? '');
  return (line, index) =>
    MARKER.test(line) ||
    (index > start && looksLikeName(line) && !ASIDE.test(line) && !isOverNewList(index));
}

/** A name has a few words. A sentence has more, or ends in a lower-case word or a full stop. */
function looksLikeName(line: string): boolean {
  const name = line.slice(0, 200).replace(TICKS, '');
  const words = name.split(' ');
  return (
    /^\p{L}[\p{L}\p{M}'’. -]*$/u.test(name) &&
    !/\p{L}{3}\.$/u.test(name) &&
    words.length <= (/^\p{Ll}/u.test(words.at(-1)!) ? 2 : 5)
  );
}

function bareEntry(line: string): string {
  const entry = line.replace(MARKER, '').replace(TICKS, '').trim();
  // In a chat, a name that is picked from the members comes with "@".
  return unemphasised(MARKER.test(line) ? entry.replace(/^@~?(?=\p{L})/u, '') : entry);
}
