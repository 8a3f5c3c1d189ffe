import { normalised } from '../headings';
import { filledCells, type Table } from '../table';
import { exactly } from '../vocabulary';

export const WORD = exactly(`
  (?:the )?(?:bingo |buzz)?(?:words? | terms? | answers? | vocab(?:ulary)? | (?:on the )?cards? | front | items? | entry | entries |
  phrases? | squares? | product | country | element | wort | wörter | begriff | antwort | mots? | réponse | palabras? | respuesta |
  слова | слово | ответ | 单词 | 词语 | 単語)(?: list)?`);
export const CLUE = exactly(`
  clues? | definitions? | questions? | meanings? | hints? | translations? | prompts? | calls? | called | back | sums? | problems? |
  capital(?: city)? | symbol | hinweis | frage | indice | définition | pista | definición | pregunta | подсказка | вопрос | 释义 | 意味`);
export const LANGUAGE = exactly(`
  english | french | spanish | german | italian | welsh | latin | polish | russian | chinese | japanese | portuguese | dutch |
  deutsch | français | español | inglés | anglais | englisch`);
export const TITLE = exactly('(?:track|song)(?: name| title)? | title');
export const ARTIST = exactly('artists?(?: names?)?');
/** Whole numbers under one of these are clues. Under any other heading they are counts. */
export const FIGURES = /number|numeral|figure|digit|value|result|year|date/;
/**
 * The headings of which one is enough to make a row the headings. "Back" or "Country" could be the
 * first of the words.
 */
export const UNMISTAKABLE = exactly(
  '(?:buzz)?words? | terms? | phrases? | clues? | definitions? | title | song',
);

/** Headings are looked for in this many rows at the top. */
export const TOP_ROWS = 10;

export const isOneOf = (cell: string | undefined, ...vocabularies: RegExp[]): boolean =>
  vocabularies.some((words) => words.test(normalised(cell ?? '')));

export const isHeading = (cell: string): boolean =>
  isOneOf(cell, WORD, CLUE, LANGUAGE, TITLE, ARTIST);

/** The first row with two known headings, or with one and nothing else. */
export function findHeadings(rows: Table): number {
  return rows
    .slice(0, TOP_ROWS)
    .findIndex((row) => row.filter(isHeading).length >= Math.min(2, Math.max(1, filledCells(row))));
}
