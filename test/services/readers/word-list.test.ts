import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { parseProgramme } from '../../../source/services/readers/programme-file';
import {
  readWordList,
  wordsAsChosen,
  wordRowsOfText,
} from '../../../source/services/readers/word-list/word-list';
import { fixture, scratchFolder } from '../../support/folders';

const parseWords = (text: string, choice = {}) => wordsAsChosen(wordRowsOfText(text), choice);
const pairsIn = (text: string, choice = {}) =>
  parseWords(text, choice)
    .items.map(({ word, clue }) => (clue ? `${word}=${clue}` : word))
    .join(' ');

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
  ['Title,Artist', 'no words'],
  ['Title,Artist\n,Al\n,Bo', 'Which column'],
  ['noun,a\nnoun,b\nverb,c\nverb,d', 'Which column'],
  ['x'.repeat(201), 'limit of 200 characters'],
  [
    range(1001)
      .map((index) => `w${index}`)
      .join('\n'),
    'limit of 1,000 words',
  ],
  [
    'a,b,c\nd,e,f\ng,h,i',
    'The columns are 1 "a", 2 "b", 3 "c".\nChoose with --word-column and --clue-column',
  ],
  ['w\n'.repeat(20_000), 'limit of 1,000 words'],
])('a bad list is refused with its reason (%#)', (text, reason) => {
  expect(() => parseWords(text)).toThrow(reason);
});

test("a user's own file or drawing wins over a built-in pattern of its name", () => {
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
  expect(masksIn('line')[0]).toHaveLength(1);
  expect(parseProgramme('Game 1\nline: Gold, diamond', { variant: SEVENTY_FIVE })[0]).toMatchObject(
    [{ prize: 'Gold, diamond' }],
  );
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

const SAMPLES: Record<string, { words?: string[]; clues?: string[] | null }> = JSON.parse(
  readFileSync(fixture('lists/expected.json'), 'utf8'),
);

test.each(Object.entries(SAMPLES).filter(([, { words }]) => words))(
  'reads %s',
  async (name, { words, clues }) => {
    const { items } = await readWordList(fixture(`lists/${name}`));
    expect(items).toEqual(words!.map((word, index) => ({ word, clue: clues?.[index] })));
  },
);

test.each([
  '2*3*4',
  '2**3**4',
  'a*b*c',
  'x < 3',
  'a<b and c>d',
  '#1',
  'C#',
  'snake_case_name',
  'R&D',
  '<verb>',
  'The ___ sat on the ___',
  '[a] (b)',
  '~5',
])('%s is not markup', (word) => {
  expect(pairsIn(`owl\n${word}\nwren`)).toBe(`owl ${word} wren`);
});

test.each([
  ['Tom &amp; Jo\ncaf&eacute;\n<i>owl</i>&nbsp;', 'Tom & Jo café owl'],
  ['caf&eacute;;a<br>b\n<span style="a: b; c: d">owl</span>;**c** _d_', 'café=a b owl=c d'],
  ['<ul>\n<li>owl</li>\n<li>[jay](https://example.com)</li>\n</ul>', 'owl jay'],
  ['- **a:** b, c\n- **d:** e, f\n- **g:** h, i', 'a=b, c d=e, f g=h, i'],
  ['#separator:Semicolon\n#columns:Tags;A;B\n#tags column:1\nt;&lt;b&gt;;bold', '<b>=bold'],
  ['#EXTM3U\n#EXTINF:1,Solo\na.mp3\nC:\\Music\\Al - Two.mp3', 'Solo Two=Al'],
  ['Track,Artist,Title\n4,Al,One\n9,Bo,Two', 'One=Al Two=Bo'],
  ['Saying,Heard\nsynergy,12\npivot,7', 'synergy pivot'],
  ['Event,Year\nHastings,1066\nWaterloo,1815', 'Hastings=1066 Waterloo=1815'],
  ['un,1\ndeux,2', 'un=1 deux=2'],
  ['back,espalda\nleg,pierna', 'back=espalda leg=pierna'],
  ['| Bird |\n|---|\n| owl |\n| jay |', 'owl jay'],
  ['Clue = Word\nhoots = owl\ncaws = crow', 'owl=hoots crow=caws'],
  ['dog => perro\ncat => gato', 'dog=perro cat=gato'],
  ['a\tb; c;d\te;f\tg', 'a=b; c d=e f=g'],
  ['B,I,N,G,O\na,b,FREE,c,d\ne,f,g,h,i', 'a b c d e f g h i'],
])('reads %j as %s', (text, pairs) => {
  expect(pairsIn(text)).toBe(pairs);
});

test.each(['a\tb\nc\nd', 'a = b\nc\nd', 'a,b\nc\nd', 'a / b\nc / d', 'a,b\nc,d\ne;f'])(
  'a line of %j that keeps its separator is remarked on',
  (text) => {
    expect(parseWords(text).notes.join()).toContain('is one square');
  },
);

test('the table keeps every row and column, for the preview', () => {
  expect(wordRowsOfText('Week 3\nNo,Clue,Word\n1,hoots,<b>owl</b>')).toMatchObject({
    rows: [['Week 3'], ['No', 'Clue', 'Word'], ['1', 'hoots', 'owl']],
    header: 1,
    columns: [2],
    clueColumn: 1,
    leftOut: new Set([0]),
  });
  expect(wordRowsOfText('# Birds\n- owl\n- jay')).toMatchObject({
    rows: [['# Birds'], ['owl'], ['jay']],
    leftOut: new Set([0]),
  });
  expect(wordRowsOfText('a,b,c\nd,e,f\ng,h,i').columns).toEqual([]);
});

test.each([
  [{ wordColumn: 'tier' }, 'Hund=dog Kuh=cow'],
  [{ clueColumn: 'Pet' }, 'Hund=dog Kuh=cow'],
  [{ wordColumn: 'Pet', clueColumn: 'none' }, 'dog cow'],
  [{ wordColumn: '1,2' }, 'Pet Tier dog Hund cow Kuh'],
])('takes the columns %j', (choice, pairs) => {
  expect(pairsIn('Pet,Tier\ndog,Hund\ncow,Kuh', choice)).toBe(pairs);
});
