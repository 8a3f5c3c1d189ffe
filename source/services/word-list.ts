import { compact, difference, maxBy, range, uniq, uniqBy } from 'es-toolkit';
import { existsSync } from 'node:fs';
import type { Word } from '../engine/bingo/variant';
import { keyOfWord } from '../engine/bingo/variants/words';
import { WORD_LISTS } from '../state/bingo/word-lists';
import { type ListTable, plainTable, type Reading } from '../state/lists/list-table';
import { quoted, tidy } from '../text/clean';
import { refuse } from '../text/input-error';
import { LIMITS } from '../text/limits';
import { counted, grouped, listed } from '../text/numbers';
import { widthOf } from '../text/width';
import { typedPath } from './paths';
import { leftOut, readListFile } from './reading/list-file';
import { entriesInList } from './reading/marked-list';
import {
  DELIMITERS,
  filledCells,
  isBlankLine,
  isWide,
  linesOf,
  markdownTable,
  MOST_COLUMNS,
  type Row,
  splitAt,
  type Table,
  unquoted,
} from './reading/table';
import { normalised } from './roster/headings';

const WORD_HEADING =
  /^(?:the )?(?:bingo )?(?:words?|terms?|answers?|vocab(?:ulary)?|(?:on the )?cards?|front|items?|entry|entries|phrases?|squares?|product|country|element|wort|wörter|begriff|antwort|mots?|réponse|palabras?|respuesta|слова|слово|ответ|单词|词语|単語)(?: list)?$/;
const CLUE_HEADING =
  /^(?:clues?|definitions?|questions?|meanings?|hints?|translations?|prompts?|calls?|called|back|sums?|problems?|capital(?: city)?|symbol|hinweis|frage|indice|définition|pista|definición|pregunta|подсказка|вопрос|释义|意味)$/;
const LANGUAGE =
  /^(?:english|french|spanish|german|italian|welsh|latin|polish|russian|chinese|japanese|portuguese|dutch|deutsch|français|español|inglés|anglais|englisch)$/;
/** What can stand between a word and its clue, the likeliest first. A dash between figures is a minus. */
const CLUE_MARKS = [/ *= */, /(?<!\d) +[-–—] +| +[-–—] +(?=\D)|: +/];
const SUM = /^[\d.,/]+(?: ?[x×*+÷/−-] ?[\d.,/]+)+$/;

const isHeading = (cell: string): boolean =>
  [WORD_HEADING, CLUE_HEADING, LANGUAGE].some((words) => words.test(normalised(cell)));
const findHeadings = (rows: Table): number =>
  rows
    .slice(0, 10)
    .findIndex((row) => row.filter(isHeading).length >= Math.min(2, Math.max(1, filledCells(row))));

/** From a file, or one of the lists that come with the program. */
export async function readWordList(nameOrPath: string, encoding?: string): Promise<Reading<Word>> {
  const path = typedPath(nameOrPath);
  if (!existsSync(path) && Object.hasOwn(WORD_LISTS, nameOrPath)) {
    return { items: [...WORD_LISTS[nameOrPath]!.words()], notes: [] };
  }
  return readListFile(
    path,
    {
      fromText: parseWords,
      fromTable: wordsInTable,
      isHeaded: (rows) => findHeadings(rows) !== -1,
    },
    encoding,
  );
}

export function parseWords(text: string): Reading<Word> {
  const lines = linesOf(text);
  const filled = lines.filter((line) => !isBlankLine(line));
  const table =
    markdownTable(lines) ??
    DELIMITERS.map((delimiter) => splitAt(delimiter, lines)).find(({ rows }) => isWide(rows));
  if (table && 'hasOpenQuote' in table && table.hasOpenQuote) {
    refuse('A quotation mark is opened and never closed.');
  }
  // A row of two cells is a word and its clue, but one or two long rows are all words.
  const isRunOn =
    table && table.rows.some((row) => filledCells(row) > filled.length + 1) && filled.length <= 2;
  if (table && !isRunOn) {
    return wordsInTable(table.rows, 'hasHeadings' in table && table.hasHeadings);
  }
  return wordsInList(table ? table.rows.flat() : lines);
}

function wordsInList(lines: readonly string[]): Reading<Word> {
  // "1. dog" is a numbered word, but "-5" and "3 - 1" are not bulleted ones.
  const isNumeric =
    lines.filter((line) => /\p{L}/u.test(line.replace(/\d ?x ?\d/g, ''))).length <=
      lines.length / 4 && !lines.some((line) => /^\d+[.)] /.test(line));
  const bare = lines.map((line) => tidy(unquoted(line))).filter(Boolean);
  const { items, notes } = isNumeric
    ? { items: bare.slice(Number(isHeading(bare[0] ?? ''))), notes: [] }
    : entriesInList(
        lines,
        (line, index) =>
          isHeading(line) &&
          (index === 0 ||
            /[s:]$/.test(line) ||
            (index === 1 && WORD_HEADING.test(normalised(line)))) &&
          !LANGUAGE.test(normalised(line)),
      );
  const clueMark = CLUE_MARKS.find(
    (mark) => items.filter((item) => mark.test(item)).length > items.length / 2,
  );
  const split = (item: string): Row => {
    const mark = clueMark?.exec(item);
    return mark ? [item.slice(0, mark.index), item.slice(mark.index + mark[0].length)] : [item];
  };
  const rows = items.map(split);
  const isSums =
    rows.length > 0 &&
    rows.every(([sum, answer = '']) => SUM.test(sum!) && /^-?[\d.,]+$/.test(answer));
  return isSums
    ? checked(
        rows.map((row) => row.toReversed()),
        [...notes, 'The answers go on the cards, and the sums are called.'],
      )
    : checked(rows, notes);
}

function wordsInTable(table: Table, hasHeadings = false): Reading<Word> {
  const rows = table.filter((row) => filledCells(row) > 0);
  if (rows.every((row) => filledCells(row) === 1)) {
    return wordsInList(rows.map((row) => row.join('')));
  }
  const firstWide = rows.findIndex((row) => filledCells(row) > 1);
  const header = hasHeadings ? firstWide : findHeadings(rows);
  const top = header === -1 ? firstWide : header + 1;
  const body = rows.slice(top);
  const isCounter = (column: number): boolean =>
    body.every((row, index) => row[column]?.trim().replace(/[.)]$/, '') === String(index + 1));
  const used = range(Math.min(MOST_COLUMNS, maxBy(rows, (row) => row.length)!.length)).filter(
    (column) => body.some((row) => row[column]?.trim()),
  );
  const columns =
    used.length > 2 || /^(?:no\.?|nr\.?|#|№)$/i.test(rows[header]?.[used[0]!]?.trim() ?? '')
      ? used.filter((column) => !isCounter(column))
      : used;
  const headed = (words: RegExp): number | undefined =>
    columns.find((column) => words.test(normalised(rows[header]?.[column] ?? '')));
  const word = headed(WORD_HEADING) ?? columns.find((column) => column !== headed(CLUE_HEADING))!;
  const clue = headed(CLUE_HEADING) ?? columns.find((column) => column !== word);
  const unread = columns.filter((column) => column !== word && column !== clue);
  if (unread.length > 0 && header === -1) {
    refuse(
      `It has ${columns.length} columns. Keep the words in one and any clues in another, or head them Word and Clue.`,
    );
  }
  return checked(
    body.map((row) => [row[word] ?? '', row[clue ?? -1] ?? '']),
    [
      ...leftOut(
        rows.slice(0, header === -1 ? top : header).map((row) => row.join(' ')),
        'as not part of the list',
      ),
      ...leftOut(
        unread.map((column) => rows[header]![column] ?? ''),
        'as neither words nor clues',
      ),
    ],
  );
}

/** Turns rows of a word and its clue into the list, without repeats and within the limits. */
function checked(rows: Table, notes: string[]): Reading<Word> {
  const entries = rows.map((row) => row.map(tidy)).filter(([word]) => word !== '');
  const all = entries.map(([word, clue]): Word => ({
    word: readEntry(word!),
    ...(clue && { clue: readEntry(clue) }),
  }));
  const items = uniqBy(all, ({ word }) => keyOfWord(word));
  if (items.length === 0) refuse('There are no words in it. Put one on each line.');
  if (items.length > LIMITS.words) {
    refuse(`It has more than the limit of ${grouped(LIMITS.words)} words.`);
  }
  const repeated = difference(all, items).map(({ word }) => word);
  const clues = compact(items.map(({ clue }) => clue));
  const shared = uniq(clues.filter((clue, index) => clues.indexOf(clue) < index));
  return {
    items,
    notes: compact([
      ...notes,
      entries.length < rows.length &&
        `Left out: ${counted(rows.length - entries.length, 'row')} with no word.`,
      repeated.length > 0 && `Repeated, and counted once: ${listed(uniq(repeated))}.`,
      shared.length > 0 && `The clue to more than one word: ${listed(shared)}.`,
    ]),
  };
}

function readEntry(text: string): string {
  if ([...text.slice(0, 4 * LIMITS.wordLength)].length > LIMITS.wordLength) {
    refuse(`${quoted(text)} is over the limit of ${LIMITS.wordLength} characters.`);
  }
  return widthOf(text) > 0 ? text : refuse('A word cannot be invisible.');
}

const tableOf = ({ items, notes }: Reading<Word>): ListTable => ({
  ...plainTable(
    items.map(({ word, clue = '' }) => [word, clue]),
    notes,
  ),
  clueColumn: 1,
});

export const wordTableOfText = (text: string): ListTable => tableOf(parseWords(text));

export async function wordTableOfFile(path: string): Promise<ListTable> {
  return tableOf(await readWordList(path));
}
