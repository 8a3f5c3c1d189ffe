import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterEach, expect, test, vi } from 'vitest';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { readNicknames } from '../../../source/services/readers/nicknames-file';
import { readRosterFile } from '../../../source/services/readers/roster/roster';
import {
  readWordList,
  wordRowsOfText,
  wordsAsChosen,
} from '../../../source/services/readers/word-list/word-list';
import { presentIn } from '../../../source/state/core/remembered';
import { openApp } from '../../support/app';
import { fixture, scratchFolder } from '../../support/folders';
import { parseRoster } from '../../support/rosters';

const EXPECTED = JSON.parse(readFileSync(fixture('as-typed/expected.json'), 'utf8'));
const samples = (key: string) => Object.keys(EXPECTED).filter((file) => key in EXPECTED[file]);
const sample = (file: string) => fixture(`as-typed/${file}`);
const wordsIn = (text: string) => wordsAsChosen(wordRowsOfText(text)).items.map(({ word }) => word);

function saved(text: string, encoding: string) {
  const file = join(scratchFolder(), 'list.txt');
  writeFileSync(file, iconv.encode(text, encoding));
  return file;
}

afterEach(() => void vi.unstubAllEnvs());

test.each(samples('names').filter((file) => !EXPECTED[file].may_ask))(
  '%s gives its names',
  async (file) => {
    const { locale = 'en_GB', flags = [], names } = EXPECTED[file];
    vi.stubEnv('LC_ALL', `${locale}.UTF-8`);
    expect((await readRosterFile(sample(file), { column: flags[1] })).items).toEqual(names);
  },
);

test.each(['official-class-export.csv', 'empty-name-column.csv'])(
  '%s asks which columns have the names',
  (file) =>
    expect(readRosterFile(sample(file), {})).rejects.toThrow(/Which column[^]*--column 2,1/),
);

test('columns are joined by their headings too', async () => {
  const { items } = await readRosterFile(sample('official-class-export.csv'), {
    column: 'premier prénom,nom de famille',
  });
  expect(items).toEqual(EXPECTED['official-class-export.csv'].names);
});

test.each(['wrapped-commas.txt', 'hidden-column.xlsx'])(
  '%s gives its words, and no clues',
  async (file) => {
    expect(new Set((await readWordList(sample(file))).items)).toEqual(
      new Set(EXPECTED[file].words.map((word) => ({ word }))),
    );
  },
);

test('a column of notes is not called out unless it is asked for', async () => {
  await expect(readWordList(sample('notes-column.md'))).rejects.toThrow('Which column');
  const { items } = await readWordList(sample('notes-column.md'), { wordColumn: 'word' });
  expect(items).toEqual(EXPECTED['notes-column.md'].words.map((word) => ({ word })));
});

test.each(samples('cards'))('%s puts the titles on the cards', async (file) => {
  expect((await readWordList(sample(file))).items.map(({ word }) => word)).toEqual(
    EXPECTED[file].cards,
  );
});

test.each([
  ['file:///music/Hey%20Jude.mp3\nfile:///music/Caf%C3%A9.flac', ['Hey Jude', 'Café']],
  [
    'C:\\Music\\01 - Abba - SOS.mp3\nC:\\Music\\02 - Nena - 99 Luftballons.mp3',
    ['SOS', '99 Luftballons'],
  ],
  ['dog, perro,\ncat, gato,\nhen, gallina', ['dog', 'cat', 'hen']],
])('%j has the words %j', (text, words) => {
  expect(wordsIn(text)).toEqual(words);
});

test.each([
  ['Ann, Bob, Cy,\nDi, Ed', []],
  ['Ann,Bob,Cy,\nDi,\nEd', []],
  ['Ann; Bob; Cy;\nDi; Ed;', []],
  ['Friday:\nAnn, Bob, Cy, Di, Ed', ['Left out, as not part of the list: "Friday:".']],
  ['Friday\n\nAnn,Bob,Cy,Di,Ed', ['Left out, as not part of the list: "Friday".']],
  ['Class 4\nAnn, Bob, Cy,\nDi, Ed', ['Left out, as not part of the list: "Class 4".']],
])('%j is one list, of names or of words', (text, notes) => {
  const items = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'];
  expect(parseRoster(text)).toEqual({ items, notes });
  expect(wordsAsChosen(wordRowsOfText(text))).toEqual({
    items: items.map((word) => ({ word })),
    notes,
  });
});

test.each([
  'Ann,Owls,\nBob,Owls,\nCy,Owls,late',
  'Ann,Owls,Red,\nBob,Owls,Red,\nCy,Owls,Red',
  'Ann,12,9,\nBob,7,\nCy',
])('%j is a table, though its lines end in commas', (text) => {
  expect(parseRoster(text).items).toEqual(['Ann', 'Bob', 'Cy']);
});

test.each(['Ann, Bob, Cy\nDi, Ed, Flo\nHal', 'Ann Lee, Bob, Cy,\nDi, Ed, Flo\nGray, Hal'])(
  '%j could be a list or a table, so it is refused with the way on for each',
  (text) => {
    const waysOn = /Which column.*\n.*If it is all one list, put each on a line of its own/;
    expect(() => parseRoster(text)).toThrow(waysOn);
    expect(() => wordsIn(text)).toThrow(waysOn);
  },
);

test('a line of several names, in a list of one to a line, is pointed out', () => {
  expect(parseRoster('Ann\nBob, Cy, Di\nLind, Tom\nEd\nFlo').notes).toEqual([
    'Each is one name, though it has commas in it: "Bob, Cy, Di".',
  ]);
});

test.each([
  '"C:\\Music\\Café.mp3"\n"C:\\Music\\Slow Orbit.mp3"',
  'Friday mix\n/music/Café.mp3\n/music/Slow Orbit.mp3\n',
  '#EXTM3U\nmusic/Caf%C3%A9.mp3\nmusic/Slow%20Orbit.mp3',
  '#EXTINF:9,Café - Owls\n/Owls/Live/Track 1.m4a\n#EXTINF:9,Slow Orbit - Larks\n/Larks/Up/Track 2.m4a',
  '#EXTINF:9,Owls - Café\n/Owls/Live/Track 1.m4a\n#EXTINF:9,Larks - Slow Orbit\n/Larks/Up/Track 2.m4a',
  'Word,Recording\nCafé,a.mp3\nSlow Orbit,b.mp3\n',
])('%j puts neither a path nor an artist on the cards', (text) => {
  expect(wordsIn(text)).toEqual(['Café', 'Slow Orbit']);
});

test.each(['Spelling,Comment', 'Mot,Remarques', 'Wort,Notizen', 'Palabra,Notas', 'Item,Memo'])(
  'under %s, the second column is not called unasked',
  (headings) => {
    expect(() => wordsIn(`${headings}\nhop,easy\nsit,hard\nclap,again`)).toThrow('Which column');
  },
);

test.each(['NOM;PRENOM', 'Nom;Prénom 1', 'Nom;Prénoms', 'Name;Rufname', 'Name;Vornamen'])(
  'a class under %s keeps its first names',
  (headings) => {
    expect(parseRoster(`${headings}\nLee;Ann\nRay;Bob`).items).toEqual(['Ann Lee', 'Bob Ray']);
  },
);

test.each(['Player,Team', 'Player name,Club'])(
  'under %s, the clubs do not play for want of names',
  (headings) => {
    expect(() => parseRoster(`${headings}\n,Owls\n,Larks\n,Hawks`)).toThrow('Which column');
  },
);

test('a playlist that names no artist does not say that artists are called', () => {
  expect(wordsAsChosen(wordRowsOfText('#EXTM3U\nBlue Kettle.mp3\nSlow Orbit.mp3'))).toEqual({
    items: [{ word: 'Blue Kettle' }, { word: 'Slow Orbit' }],
    notes: [],
  });
});

test('nicknames can start with a word for "number"', () => {
  const read = (path: string) => Object.fromEntries(readNicknames(path, NINETY).content);
  expect(read(sample('nicknames-number-first.txt'))[1]).toBe(
    EXPECTED['nicknames-number-first.txt'].first_nickname,
  );
  expect(read(saved('No. 1 - at the start\nNo. 2 - one, little duck', 'utf8'))).toEqual({
    1: 'at the start',
    2: 'one, little duck',
  });
});

test('one key in the preview tries the next encoding, for a list from another country', async () => {
  const app = await openApp();
  await app.press('1');
  await app.at('Players', 'enter down o');
  await app.send(saved('Zdeněk\nKristýna\nEva', 'cp1250'));
  await app.press('enter');
  expect(app.text).toMatch(/e tries other letters[^]*Zdenìk/);
  await app.press('e enter');
  expect(presentIn(app.state.nameLists[0])).toEqual(['Zdeněk', 'Kristýna', 'Eva']);
});
