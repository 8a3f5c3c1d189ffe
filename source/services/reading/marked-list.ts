import { tidy } from '../../text/clean';
import { counted } from '../../text/numbers';
import { leftOut, type Reading } from './list-file';
import { isBlankLine, unemphasised, unquoted } from './table';
import { containing } from './vocabulary';

const MARKER = containing(String.raw`
  ^[-*+·–—](?: |$)(?:\[[ x]\])? | ^[•◦▪‣・●○■□☐☑✅✔✓➡①-⑳]\ufe0f? | ^(?:(?:\d\ufe0f?\u20e3){1,4}|🔟)\.? |
  ^[(（]?#?[\d０-９]{1,5} ?(?:[.):](?!\d)\)?|\.?[-–](?: |$)|[、．）]) | ^#\d{1,5}(?: |$)`);
const CHAT_PREFIX =
  /^(?:\[[\d\s/.,:-]{8,24}(?:[ap]m)?\]|[\d/.]{6,10},? \d+:\d+(?:\s?[ap]m)? -) [^:]{1,60}: /i;
const TICKS = /(?: ?(?:[✅✔✓☑👍]\ufe0f?\p{Emoji_Modifier}?|:[a-z_+][\w+-]{1,30}:)){1,5}$/u;
const EMPTY_PLACE = /^[_.…?–—-]*$/;
/** What is written between and under the entries of a sign-up list, as short as a name. */
const ASIDE = containing(String.raw`
  \b(?:teams?|group|reserves?|subs|wait(?:ing)? ?list|maybe|thanks|thank you|cheers|please|warteliste|danke|remplaçants|merci|suplentes|reservas|gracias)\b`);

/** The entries of a list with one on each line, without their numbers, bullets or ticks. */
export function entriesInList(
  lines: readonly string[],
  isHeading: (line: string, index: number) => boolean,
): Reading<string> {
  const all = lines
    .filter((line) => !isBlankLine(line))
    .map((line) => tidy(unquoted(line)).replace(CHAT_PREFIX, ''));
  const firstMarked = all.findIndex((line) => MARKER.test(line));
  const heading = all.slice(0, firstMarked === -1 ? 4 : firstMarked).findLastIndex(isHeading);
  const body = withPlainMarkers(all.slice(heading + 1));
  const isEntry = entryTestFor(body);

  const entries = body.filter(isEntry).map(bareEntry);
  const items = entries.filter((entry) => !EMPTY_PLACE.test(entry));
  const empty = entries.length - items.length;
  return {
    items,
    notes: [
      ...leftOut(
        [
          ...all.slice(0, Math.max(0, heading)),
          ...body.filter((line, index) => !isEntry(line, index)),
        ],
        'as not part of the list',
      ),
      ...(empty > 0 ? [`Left out: ${counted(empty, 'empty place')} in the list.`] : []),
    ],
  };
}

/** A bare number marks a line only where it counts, and a picture only where most lines have it. */
function withPlainMarkers(lines: readonly string[]): string[] {
  const numberOf = (line = ''): number => Number(/^\d{1,5}(?!\d)/.exec(line)?.[0]);
  const isCounted =
    lines.length > 1 &&
    /\p{L}/u.test(lines[0]!) &&
    lines.every((line, index) => numberOf(line) === index + 1);
  const picture = /^\p{Extended_Pictographic}\ufe0f?/u.exec(lines[lines.length >> 1] ?? '')?.[0];
  const pictured = new Set(lines.filter((line) => picture && line.startsWith(picture)));
  const isBullet = pictured.size > Math.max(1, lines.length / 2);

  return lines.map((line, index) => {
    if (MARKER.test(line)) return line;
    if (isBullet && pictured.has(line)) return line.replace(picture!, '•');
    const before = lines[index - 1] ?? '';
    const isNext =
      MARKER.test(before) && numberOf(line) === numberOf(before) + 1 && !/^\d+ \p{Ll}/u.test(line);
    return isCounted || isNext ? line.replace(/^(\d+)(?:[ -]|$)/, '$1. ') : line;
  });
}

/** In a list with markers, somebody may have added a name without one. */
function entryTestFor(lines: readonly string[]): (line: string, index: number) => boolean {
  const marked = lines.filter((line) => MARKER.test(line)).length;
  if (marked < Math.max(2, lines.filter(looksLikeName).length)) {
    return (line) => !/^#+ |^total:? \d+$/i.test(line) && !/[:：]$/.test(line.replace(TICKS, ''));
  }
  const start = lines.findIndex((line) => MARKER.test(line));
  const isOverNewList = (index: number): boolean => /^1\D/.test(lines[index + 1] ?? '');
  return (line, index) =>
    MARKER.test(line) ||
    (index > start && looksLikeName(line) && !ASIDE.test(line) && !isOverNewList(index));
}

/** A sentence is longer, and ends in a small word or a full stop. */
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
