import { compact, escapeRegExp, range } from 'es-toolkit';
import { type ListRows, plainRows } from '../../../state/lists/list-rows';
import { tidy } from '../../../text/clean';
import { entriesInList } from '../marked-list';
import { plainText } from '../markup';
import { noteOn } from '../vocabulary';
import { type Row, unquoted } from '../table';
import { tableOfColumns } from './columns';
import { CLUE, isHeading, isOneOf, TITLE, WORD } from './headings';

/** What can stand between a word and its clue, the likeliest first. A dash between figures is a minus. */
const CLUE_MARKS = [/ *= */, /(?<!\d) +[-–—] +| +[-–—] +(?=\D)|: +/];
/** A mark of the user's own, such as `////` or `=>`. It counts only if most lines have the same one. */
const OWN_MARK =
  /(?<=[^\s/\\|:~#@>=-] ?)(?!:\/\/|>=)(?:[/\\|:~#@>=-]{2,9}|[→⇒])(?= ?[^\s/\\|:~#@>=-])/;
const SEPARATOR = /[;|=]|\D,|,\D|: | [-–—] \D/;
/**
 * The separators that are often part of a word, as in "he/she", and so are remarked on only when
 * most lines have one.
 */
const WEAK_SEPARATOR = /[^\d\s] ?[/\\:~>*+#@$%^]+ ?[^\d\s]/;
const SUM = /^[\d.,/]+(?: ?[x×*+÷/−-] ?[\d.,/]+)+$/;
const STRUCK_OUT = /~~$/;
/** A noncharacter that stands for the # of "#1 fan", which would be taken for the line's number. */
const KEPT_HASH = '\ufdd1';

const mostHave = (texts: readonly string[], mark: RegExp): boolean =>
  texts.filter((text) => mark.test(text)).length > texts.length / 2;

/** Whether most lines are a word and a clue in prose, whose commas therefore do not part columns. */
export function areDefinitions(lines: readonly string[]): boolean {
  return (
    mostHave(lines, /^[^,;\t|"]{1,200}(?: = | [-–—] |:\** )\p{L}[^\t]*$/u) &&
    !mostHave(lines, /[,;|]\S/)
  );
}

/** A list with one entry on each line. If most have a clue after a mark, that makes a second column. */
export function tableOfLines(lines: readonly string[], hasHeading = false): ListRows {
  const { rows: all, notes } = markEntries(lines, hasHeading);
  const entries = all.filter(({ isEntry }) => isEntry).map(({ text }) => text);
  const mark = compact([ownMarkIn(entries), ...CLUE_MARKS]).find((each) => mostHave(entries, each));
  const split = (text: string): Row => {
    const found = mark?.exec(text);
    return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
  };
  const rows = all.map(({ text, isEntry }) => (isEntry ? split(text) : [text]));
  const pairs = entries.map(split);
  const first = all.findIndex(({ isEntry }) => isEntry);
  const heading = all.slice(0, first).findLastIndex(({ text }) => hasHeading || isHeading(text));
  const table: ListRows = {
    ...plainRows(rows, notes),
    header: heading === -1 || mark ? undefined : heading,
    leftOut: new Set(range(all.length).filter((index) => !all[index]!.isEntry)),
  };
  const unsplit = pairs.filter(({ length }) => length === 1).flat();
  const noted = { ...table, notes: [...notes, ...describeSeparators(unsplit, lines)] };
  if (!mark) return noted;
  if (pairs[0]!.filter(isHeading).length === 2) {
    const { columns, clueColumn } = tableOfColumns(pairs, true);
    return { ...noted, header: first, columns, clueColumn };
  }
  // The answers go on the cards, and the sums are called.
  return pairs.every(([sum, answer = '']) => SUM.test(sum!) && /^-?[\d.,]+$/.test(answer))
    ? { ...noted, columns: [1], clueColumn: 0 }
    : { ...noted, clueColumn: 1 };
}

function markEntries(
  lines: readonly string[],
  hasHeading: boolean,
): Pick<ReturnType<typeof entriesInList>, 'rows' | 'notes'> {
  const plain = lines.map((line) => (STRUCK_OUT.test(line) ? line : plainText(line)));
  // "1. dog" is a numbered word, but "-5" and "3 - 1" are not bulleted ones.
  const isNumeric =
    plain.filter((line) => /\p{L}/u.test(line.replace(/\d ?x ?\d/g, ''))).length <=
      plain.length / 4 && !plain.some((line) => /^\d+[.)] /.test(line));
  const isListHeading = (line: string, index: number): boolean =>
    index === 0
      ? hasHeading || isOneOf(line, WORD, CLUE) || (/^\p{Lu}/u.test(line) && isOneOf(line, TITLE))
      : (/[s:]$/.test(line) && isOneOf(line, WORD, CLUE)) || (index === 1 && isOneOf(line, WORD));
  if (!isNumeric) {
    const isNumbered = mostHave(compact(plain), /^#\d+\W+\p{L}/u);
    const guarded = isNumbered ? plain : plain.map((line) => line.replace(/^#(?=\d)/, KEPT_HASH));
    const { rows, notes } = entriesInList(guarded, isListHeading);
    const restored = (text: string): string => text.replaceAll(KEPT_HASH, '#');
    return {
      rows: rows.map((row) => ({ ...row, text: restored(row.text) })),
      notes: notes.map(restored),
    };
  }
  const rows = compact(plain.map((line) => tidy(unquoted(line)))).map((text, index) => ({
    text,
    isEntry: index > 0 || !(hasHeading || isHeading(text) || text.startsWith('# ')),
  }));
  return { rows, notes: [] };
}

function ownMarkIn(entries: readonly string[]): RegExp | undefined {
  const mark = entries.map((entry) => OWN_MARK.exec(entry)?.[0]).findLast(Boolean);
  return mark === undefined ? undefined : new RegExp(` ?${escapeRegExp(mark)} ?`);
}

/** The note for entries that may be more than one word, or a word and its clue. */
function describeSeparators(entries: readonly string[], lines: readonly string[]): string[] {
  // An entry's tabs have become spaces by now.
  const tabbed = new Set(lines.filter((line) => line.trim().includes('\t')).map(plainText));
  const marks = [
    SEPARATOR,
    OWN_MARK,
    ...(mostHave(entries, WEAK_SEPARATOR) ? [WEAK_SEPARATOR] : []),
  ];
  const doubtful = entries.filter(
    (entry) => tabbed.has(entry) || marks.some((mark) => mark.test(entry)),
  );
  return noteOn('Each is one square, though it has a separator in it', doubtful);
}
