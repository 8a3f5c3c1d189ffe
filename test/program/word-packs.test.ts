import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newMachine } from '../support/cli';
import { fixture } from '../support/folders';

// Release 1.1 printed this pack with the heading "Title" as one of its words.
const { pack, cards } = JSON.parse(
  readFileSync(fixture('remembered-misread/printed.json'), 'utf8'),
);
const SONGS = fixture('lists/title-artist.csv');

test.each([[[]], [['--words', SONGS]]])(
  'a pack from a misread list keeps its words, with %j',
  (words) => {
    const machine = newMachine();
    copyFileSync(fixture('remembered-misread/packs.json'), join(machine.home, 'packs.json'));
    const run = (...parameters: string[]) =>
      machine.run([...parameters, '--pack', pack, '--json', ...words]);

    const reprinted = run('cards', '--count', '2');
    expect(JSON.parse(reprinted.stdout).cards).toEqual(cards);
    expect(reprinted.stderr.includes('words that were remembered')).toBe(words.length > 0);
    expect(run('host', '--auto', '--pattern', 'blackout', '--in-play', '1').stdout).toContain(
      '"Title"',
    );
    expect(run('check', '--card', '1', '--called', 'Title')).toMatchObject({ status: 1 });
    expect(run('odds', '--simulate', '10').status).toBe(0);
  },
);

test('cards asks for the list again only if it was not remembered', () => {
  const { run } = newMachine();
  expect(run('cards --words party --count 1 --out a.html').lines.at(-1)).toMatch(/--pack \S+$/);
  expect(run('cards --words party --count 1 --out b.html --no-save').stdout).toContain(
    '--words LIST',
  );
});

test('columns are chosen by flags, and the choice is said', () => {
  const { run, home } = newMachine();
  writeFileSync(join(home, 'songs.csv'), readFileSync(SONGS));
  const odds = 'odds --words songs.csv --size 3 --simulate 1';
  expect(run(odds).stderr).toContain('On the cards: "Title". Called: "Artist".');
  expect(run(`${odds} --word-column artist`).stderr).toContain(
    'On the cards: "Artist". Called: "Title".',
  );
  expect(run(`${odds} --clue-column 3`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('The columns are 1 "Title", 2 "Artist".'),
  });
  expect(run('host --clue-column none').stderr).toContain('--clue-column needs --words.');
});
