import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { SEVENTY_FIVE } from '../../source/engine/bingo/variants/seventy-five';
import { parseProgramme } from '../../source/services/programme-file';
import { parseWords } from '../../source/services/word-list';
import { scratchFolder } from '../support/folders';

const DOGS = [
  { word: 'dog', clue: 'el perro' },
  { word: 'cat', clue: 'el gato' },
  { word: 'hen', clue: 'la gallina' },
];

test.each([
  'dog,el perro\ncat,el gato\nhen,la gallina',
  'Word;Clue\r\ndog;el perro\r\n;\r\ncat;el gato\r\nhen;la gallina\r\n',
  'Clue\tAnswer\nel perro\tdog\nel gato\tcat\nla gallina\then',
  'Pets\n\nEnglish,Spanish\ndog,el perro\ncat,el gato\nhen,la gallina',
  'No,Term,Definition,Week\n1,dog,el perro,4\n2,cat,el gato,4\n3,hen,la gallina,5',
  '| Pet | Mascota |\n|---|---|\n| dog | el perro |\n| cat | el gato |\n| hen | la gallina |',
  '1. dog - el perro\n2. cat - el gato\n3. hen - la gallina',
  'dog = el perro, cat = el gato, hen = la gallina',
])('finds the words and clues in %j', (text) => {
  expect(parseWords(text).items).toEqual(DOGS);
});

test.each([
  ['Words\nowl\nwren\nlark', ['owl', 'wren', 'lark']],
  ['- owl\n- wren', ['owl', 'wren']],
  ['owl, wren, lark, tit', ['owl', 'wren', 'lark', 'tit']],
  [
    'Sorry, go ahead\nYou are on mute\nNext slide',
    ['Sorry, go ahead', 'You are on mute', 'Next slide'],
  ],
  ['-5\n1.5\n12:30\n3 - 1', ['-5', '1.5', '12:30', '3 - 1']],
  ['56,7 × 8\n42,6 × 7', ['56', '42']],
])('finds the words in %j', (text, words) => {
  expect(parseWords(text).items.map(({ word }) => word)).toEqual(words);
});

test('a repeated word counts once, with a notice', () => {
  expect(parseWords('owl\nOwl\nwren')).toEqual({
    items: [{ word: 'owl' }, { word: 'wren' }],
    notes: ['Repeated, and counted once: "Owl".'],
  });
});

test.each([
  ['', 'no words'],
  ['x'.repeat(201), 'limit of 200 characters'],
  [
    range(1001)
      .map((index) => `w${index}`)
      .join('\n'),
    'limit of 1,000 words',
  ],
  ['a,b,c\nd,e,f\ng,h,i', '3 columns'],
])('a bad list is refused with its reason (%#)', (text, reason) => {
  expect(() => parseWords(text)).toThrow(reason);
});

test("a user's own file or drawing wins over a new built-in name, but not over one of the first release's", () => {
  const folder = scratchFolder();
  for (const name of ['kite', 'line']) writeFileSync(join(folder, name), 'X....\n'.repeat(5));
  const masksIn = (text: string) =>
    parseProgramme(text, { variant: SEVENTY_FIVE, folder })
      .flat()
      .map(({ pattern }) => pattern.masks);
  const column = [0b1_00001_00001_00001_00001];
  expect(masksIn('kite\ndiamond = X..../X..../X..../X..../X....\ndiamond')).toEqual([
    column,
    column,
    column,
  ]);
  expect(masksIn('line')[0]).toHaveLength(12);
  expect(parseProgramme('line: Gold, diamond', { variant: SEVENTY_FIVE })[0]).toMatchObject([
    { prize: 'Gold, diamond' },
  ]);
});

test.each([
  [
    '1 x 7 = 7\n2 x 7 = 14',
    [
      { word: '7', clue: '1 x 7' },
      { word: '14', clue: '2 x 7' },
    ],
  ],
  [
    '11 - 2 = 9\n12 - 4 = 8',
    [
      { word: '9', clue: '11 - 2' },
      { word: '8', clue: '12 - 4' },
    ],
  ],
  ['11 - 2\n12 - 4', [{ word: '11 - 2' }, { word: '12 - 4' }]],
  [
    'Country,Capital\nPeru,Lima\nCuba,Havana',
    [
      { word: 'Peru', clue: 'Lima' },
      { word: 'Cuba', clue: 'Havana' },
    ],
  ],
  ['Week 3 spellings\n\nowl\njay\nhen', [{ word: 'owl' }, { word: 'jay' }, { word: 'hen' }]],
  ['name\nage\nword', [{ word: 'name' }, { word: 'age' }, { word: 'word' }]],
])('reads %j as a teacher means it', (text, words) => {
  expect(parseWords(text).items).toEqual(words);
});
