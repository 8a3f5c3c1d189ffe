import { once, range, sortBy, uniqBy } from 'es-toolkit';
import type { Word } from '../../engine/bingo/variant';
import type { WordList } from '../core/remembered';

const pairs = (text: string): Word[] =>
  text.split(', ').map((entry) => {
    const [word, clue] = entry.split('=') as [string, string];
    return { word, clue };
  });

type BuiltInList = { title: string; language?: string; words: () => readonly Word[] };

/** Lists to try at once, by the name that `--words` takes. */
export const WORD_LISTS: Record<string, BuiltInList> = {
  'times-tables': {
    title: 'Times tables',
    words: once(() => {
      const facts = range(2, 11).flatMap((a) => range(2, a + 1).map((b) => ({ a, b })));
      // Of the ways to make a product, the one with the nearest factors is the one worth practising.
      const hardest = uniqBy(sortBy(facts, [({ a, b }) => a - b]), ({ a, b }) => a * b);
      return hardest.map(({ a, b }) => ({ word: String(a * b), clue: `${b} × ${a}` }));
    }),
  },
  'spanish-animals': {
    title: 'Animals in Spanish',
    language: 'es',
    words: once(() =>
      pairs(
        'dog=el perro, cat=el gato, horse=el caballo, cow=la vaca, pig=el cerdo, sheep=la oveja, goat=la cabra, hen=la gallina, duck=el pato, ' +
          'rabbit=el conejo, mouse=el ratón, bear=el oso, wolf=el lobo, fox=el zorro, lion=el león, monkey=el mono, frog=la rana, ' +
          'snake=la serpiente, fish=el pez, whale=la ballena, bee=la abeja, spider=la araña, owl=el búho, donkey=el burro',
      ),
    ),
  },
  party: {
    title: 'At a party',
    words: once(() =>
      'balloon cake candle card crisps dance games hat jelly joke juice lights magic mask music parcel photo pizza prize quiz ribbon song speech sweets tag toast torch treat wand wish'
        .split(' ')
        .map((word) => ({ word })),
    ),
  },
};

export function builtInWords(): WordList[] {
  return Object.values(WORD_LISTS).map(({ title, words }) => ({ name: title, words: words() }));
}

/** The language of the clues, if they are a built-in list's, in any order. */
export function builtInLanguageOf(words: readonly Word[] | undefined): string | undefined {
  return Object.values(WORD_LISTS).find(
    (list) =>
      list.language && words?.every(({ clue }) => list.words().some((own) => own.clue === clue)),
  )?.language;
}
