import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Memory } from '../../../source/services/storage/memory';
import { NOTHING_REMEMBERED } from '../../../source/state/core/remembered';
import { openApp } from '../../support/app';
import { fixture, scratchFolder } from '../../support/folders';
import { numberedNames } from '../../support/games';

const memoryIn = (home: string) => new Memory(true, () => home);

async function openRow(item: string, label: string, home = scratchFolder()) {
  const app = await openApp({ home });
  await app.press(item);
  await app.goTo(label);
  await app.press('enter');
  const names = () =>
    Object.fromEntries(
      memoryIn(home)
        .remembered()
        .nameLists.map(({ name, entrants }) => [
          name,
          entrants.map(({ name, absent }) => (absent ? `(${name})` : name)),
        ]),
    );
  async function load(name: string, text: string) {
    writeFileSync(join(home, name), text);
    if (app.text.includes('Add:')) await app.press('down');
    await app.press('o');
    await app.send(join(home, name));
    await app.press('enter');
  }
  return { app, names, load };
}

const openPlayers = (home?: string) => openRow('1', 'Players', home);
const openWords = () => openRow('4 down*3 left', 'Words');

test('a pasted class list says what its byes mean, and preselects a random draw', async () => {
  const { app } = await openPlayers();
  await app.send(numberedNames(23).join('\n'));
  await app.type('\rYear 5\r');
  expect(app.text).toMatch(/Players +◂ Year 5 \(23\)/);
  expect(app.text).toContain('23 players: 9 byes, 7 games in round 1');
  expect(app.text).toContain('Random draw');
  await app.start();
  expect(app.text).toContain('Round 1 of 5 · game 1 of 7');
});

test('names are typed, edited, moved, ticked absent and removed, and the list is remembered', async () => {
  const { app, names } = await openPlayers();
  await app.type('Sam\rSam, Jo\rKim\r');
  expect(names()).toEqual({ 'Your list': ['Sam', 'Sam (2)', 'Jo', 'Kim'] });
  await app.press('up [ space up e end');
  await app.type('!\r');
  await app.press('up x');
  expect(names()).toEqual({ 'Your list': ['Sam (2)!', '(Kim)', 'Jo'] });
  await app.press('esc');
  expect(app.text).toMatch(/2 players[^]*❯ Players +◂ Your list \(2\)/);
});

test('a file is loaded by its path, a mistyped path is kept for mending, and the list takes its name', async () => {
  const { app, names } = await openPlayers();
  await app.press('down down enter');
  await app.send(`${fixture('rosters/excel-unicode.txt')}x`);
  await app.press('enter');
  expect(app.text).toContain('no such file');
  await app.press('backspace enter');
  expect(names()).toEqual({});
  await app.press('enter');
  expect(names()).toEqual({
    'excel-unicode': ['Zoë Hart', 'José Ruiz', 'Ada Okafor', 'Tom Lind', 'Mei Chen'],
  });
});

test('a second class is a list of its own, and lists are renamed, added to and deleted', async () => {
  const { app, names } = await openPlayers();
  await app.send('Ann\nBob\n');
  await app.press('enter enter enter r ctrl+u');
  await app.type('3B\re');
  await app.send('Cy\nDi\n');
  await app.press('enter enter');
  expect(names()).toEqual({ '3B': ['Ann', 'Bob'], 'Your list': ['Cy', 'Di'] });
  await app.press('enter r ctrl+u');
  await app.type('3B\r');
  expect(app.text).toContain('already a list called "3B"');
  await app.press('esc e');
  await app.send('Ed\nFlo\n');
  await app.press('a esc');
  expect(names()['Your list']).toEqual(['Cy', 'Di', 'Ed', 'Flo']);
  await app.press('enter x y esc');
  expect(names()).toEqual({ '3B': ['Ann', 'Bob'] });
  expect(app.text).toContain('The 16 house players');
});

test("1.1's list of names and the words of its packs are the first lists, and its files stay as they are", async () => {
  const home = scratchFolder();
  cpSync(fixture('remembered-v1'), home, { recursive: true });
  const { app, names } = await openPlayers(home);
  await app.send('Cy\nDi\n');
  await app.press('enter enter');
  expect(names()).toEqual({ 'Your list': ['Ann', '(Bob)', 'Zoë'], 'Your list (2)': ['Cy', 'Di'] });
  expect(memoryIn(home).remembered().wordLists).toMatchObject([
    { name: 'Class 3B', words: { length: 24 } },
  ]);
  expect(readFileSync(join(home, 'entrants.json'))).toEqual(
    readFileSync(fixture('remembered-v1/entrants.json')),
  );
});

test("bingo's set-up uses the same editor", async () => {
  const { app } = await openRow('2', 'Use a list');
  await app.type('Ann\rBob\r\r');
  await app.start();
  expect(app.text).toMatch(/╭ Ann [^]*╭ Bob /);
});

test('where the column is unclear, the host picks it', async () => {
  const { app, names, load } = await openPlayers();
  await load('pairs.csv', 'Pupil name,Parent name\nAda,Mr Okafor\nTom,Ms Lind\n');
  await app.press('enter');
  expect(app.text).toContain('Which column has the names?');
  await app.press('right n enter');
  expect(names()).toEqual({ pairs: ['Mr Okafor', 'Ms Lind'] });
});

test('a row that was left out is ticked, and a waiting list is unticked', async () => {
  const { app, names, load } = await openPlayers();
  await load('club.csv', 'Name,Paid\nAda,1\nTotal,0\nTom,1\nWaiting,\nMei,0\n');
  expect(app.text).toMatch(/H Name +Paid[^]*✓ Ada[^]*✗ Total/);
  await app.press('down space down down b enter');
  expect(names()).toEqual({ club: ['Ada', 'Total', 'Tom'] });
});

test('a wrong guess at a word list is put right with a few keys', async () => {
  const { app, load } = await openWords();
  const rows = numberedNames(9).map((name) => `clue ${name},word ${name}`);
  await load('quiz.csv', ['Ask this,They find', ...rows].join('\n'));
  expect(app.text).toMatch(/10 words[^]*1 ON THE CARDS +2 CALLED/);
  await app.press('h s');
  expect(app.text).toMatch(/9 words[^]*On the cards: "They find". Called: "Ask this"./);
  await app.press('enter');
  expect(app.text).toContain('quiz (9)');
  expect(memoryIn(app.home).remembered().wordLists[0].words[0]).toEqual({
    word: 'word P0',
    clue: 'clue P0',
  });
});

test('a second list of words is kept beside the first, and a list is changed in its place', async () => {
  const { app } = await openWords();
  await app.send([...'abcdefgh'].join('\n'));
  await app.press('enter enter enter');
  await app.send([...'stuvwxyz'].join('\n'));
  await app.press('enter enter enter e');
  await app.type('; extra\r\r');
  expect(
    memoryIn(app.home)
      .remembered()
      .wordLists.map(({ name, words }) => [name, words.length]),
  ).toEqual([
    ['Your words', 8],
    ['Your words (2)', 9],
  ]);
});

test.each([
  ['y', { '3B': ['Ann', 'Di'] }],
  ['k', { '3B': ['Ann', 'Bob'], '3B (2)': ['Ann', 'Di'] }],
])('loading a corrected file asks about its list, and %s answers', async (key, lists) => {
  const { app, names, load } = await openPlayers();
  await load('3B.txt', 'Ann\nBob\n');
  await app.press('enter enter');
  await load('3B.txt', 'Ann\nDi\n');
  await app.press('enter');
  expect(app.text).toContain('There is already a list called "3B". Replace it?');
  await app.press(key);
  expect(names()).toEqual(lists);
});

test('editing a list of words and changing nothing leaves its columns as they are', async () => {
  const words = numberedNames(9).map((name, at) => ({ word: `${at} x 7`, clue: String(at * 7) }));
  const home = scratchFolder();
  new Memory(false, () => home).remember(NOTHING_REMEMBERED, {
    ...NOTHING_REMEMBERED,
    wordLists: [{ name: 'Sums', words }],
  });
  const { app } = await openRow('4 down*3 left', 'Words', home);
  await app.press('e enter enter');
  expect(app.text).toContain('9 words kept as "Sums"');
  expect(memoryIn(home).remembered().wordLists).toEqual([{ name: 'Sums', words }]);
});
