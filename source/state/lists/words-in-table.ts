import { compact, difference, uniq, uniqBy } from 'es-toolkit';
import type { Word } from '../../engine/bingo/variant';
import { keyOfWord } from '../../engine/bingo/variants/words';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped, listed } from '../../text/numbers';
import { widthOf } from '../../text/width';
import {
  cellIn,
  columnsOf,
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
      columnsOf(table).length > 1 && describeRoles(table),
      repeated.length > 0 && `Repeated, and counted once: ${listed(uniq(repeated))}.`,
      shared.length > 0 && `The clue to more than one word: ${listed(shared)}.`,
    ]),
  };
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
