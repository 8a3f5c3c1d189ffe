import { compact, difference, uniq, uniqBy } from 'es-toolkit';
import type { Word } from '../../engine/bingo/variant';
import { FEWEST_WORDS, keyOfWord } from '../../engine/bingo/variants/words';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { counted, grouped, listed } from '../../text/numbers';
import { widthOf } from '../../text/width';
import {
  cellIn,
  columnsOf,
  isTicked,
  type ListTable,
  nameOfColumn,
  type Reading,
  tickedRows,
} from './list-table';

/** The words that a table gives as it is ticked now, without repeats. The notes do not repeat the table's own. */
export function wordsInTable(table: ListTable): Reading<Word> {
  const all = tickedRows(table).flatMap((row) => {
    const clue = cellIn(row, table.clueColumn);
    return compact(table.columns.map((column) => cellIn(row, column))).map((word): Word => ({
      word: readEntry(word),
      ...(clue && { clue: readEntry(clue) }),
    }));
  });
  const items = uniqBy(all, ({ word }) => keyOfWord(word));
  checkWordCount(items.length);
  const wordless = table.rows.filter(
    (_, index) => index !== table.header && !table.leftOut.has(index) && !isTicked(table, index),
  );
  const repeated = difference(all, items).map(({ word }) => word);
  const clues = compact(items.map(({ clue }) => clue));
  const shared = uniq(clues.filter((clue, index) => clues.indexOf(clue) < index));
  return {
    items,
    notes: compact([
      columnsOf(table).length > 1 && describeRoles(table),
      wordless.length > 0 && `Left out: ${counted(wordless.length, 'row')} with no word.`,
      repeated.length > 0 && `Repeated, and counted once: ${listed(uniq(repeated))}.`,
      shared.length > 0 && `The clue to more than one word: ${listed(shared)}.`,
    ]),
  };
}

export function checkWordCount(count: number): void {
  if (count === 0) refuse('There are no words in it. Put one on each line.');
  if (count > LIMITS.words) refuse(`It has more than the limit of ${grouped(LIMITS.words)} words.`);
}

function describeRoles(table: ListTable): string {
  const { columns, clueColumn } = table;
  const words = columns.map((column) => nameOfColumn(table, column)).join(', ');
  const called = clueColumn === undefined ? 'the same' : nameOfColumn(table, clueColumn);
  return `On the cards: ${words}. Called: ${called}.`;
}

function readEntry(text: string): string {
  if ([...text.slice(0, 4 * LIMITS.wordLength)].length > LIMITS.wordLength) {
    refuse(`${quoted(text)} is over the limit of ${LIMITS.wordLength} characters.`);
  }
  return widthOf(text) > 0 ? text : refuse('A word cannot be invisible.');
}

export function checkEnoughWords(words: readonly Word[]): readonly Word[] {
  return words.length >= FEWEST_WORDS
    ? words
    : refuse(
        `That is ${counted(words.length, 'word')}, and the smallest card needs ${FEWEST_WORDS}.`,
      );
}
