import { tidy } from '../../text/clean';
import { counted } from '../../text/numbers';
import { leftOut, type Reading } from './list-file';
import { isBlankLine, unemphasised, unquoted } from './table';

const MARKER =
  /^(?:[-*+•·◦▪‣–—](?:\s+|$)(?:\[[ x]\]\s*)?|[•◦▪‣]|\(?#?\d+\s*(?:[.):](?!\d)\)?|[、．）])\s*|#\d+(?:\s+|$)|\d+\s*[-–](?:\s+|$)|(?:(?:\d\ufe0f?\u20e3)+|🔟)\.?\s*)/iu;
const CHAT_PREFIX =
  /^(?:\[[\d\s/.,:-]{8,24}(?:[ap]m)?\]|[\d/.]{6,10},? \d+:\d+(?:\s?[ap]m)? -) [^:]{1,60}: /i;
const TICKS = /(?:\s*[✅✔✓☑👍][\ufe0f\u{1f3fb}-\u{1f3ff}]?){1,5}$/u;

/** A line without a marker, in a list that has them, is an entry only if it is as short and bare as one. */
const looksLikeEntry = (line: string): boolean =>
  /^[\p{L}\p{M}'’. -]+$/u.test(line) && line.split(' ').length <= 3 && !line.endsWith('.');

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
  const body = all.slice(heading + 1);
  const isCounted =
    body.length > 1 && body.every((line, index) => `${line} `.startsWith(`${index + 1} `));
  const marker = isCounted ? /^\d+ ?/ : MARKER;
  const start = body.findIndex((line) => marker.test(line));
  const isMarked = body.filter((line) => marker.test(line)).length >= Math.max(2, body.length / 2);
  const isEntry = (line: string, index: number): boolean =>
    isMarked
      ? marker.test(line) ||
        (index > start && looksLikeEntry(line) && !marker.test(body[index + 1] ?? ''))
      : !/^#+ |:$/.test(line);

  const entries = body
    .filter(isEntry)
    .map((line) => unemphasised(line.replace(marker, '').replace(TICKS, '')));
  const empty = entries.filter((entry) => entry === '').length;
  return {
    items: entries.filter(Boolean),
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
