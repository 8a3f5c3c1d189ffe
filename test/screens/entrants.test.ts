import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Memory } from '../../source/services/memory';
import { openApp } from '../support/app';
import { fixture } from '../support/folders';
import { numberedNames } from '../support/games';

async function openEditor() {
  const app = await openApp();
  await app.press('1 down enter');
  return {
    app,
    remembered: () =>
      new Memory(true, () => app.home)
        .entrants()
        .map(({ name, absent }) => (absent ? `(${name})` : name)),
  };
}

test('a pasted class list says what its byes mean, and preselects a random draw', async () => {
  const { app } = await openEditor();
  await app.send(numberedNames(23).join('\n'));
  await app.press('enter');
  expect(app.text).toContain('23 players: 9 byes, 7 games in round 1');
  expect(app.text).toContain('Random draw');
  await app.press('enter');
  expect(app.text).toContain('Round 1 of 5 · game 1 of 7');
});

test('names are typed, edited, moved, ticked absent and removed, and the list is remembered', async () => {
  const { app, remembered } = await openEditor();
  await app.type('Sam\rSam, Jo\rKim\r');
  expect(remembered()).toEqual(['Sam', 'Sam (2)', 'Jo', 'Kim']);
  await app.press('up [ space up e');
  await app.type('!\r');
  await app.press('up x');
  expect(remembered()).toEqual(['Sam (2)!', '(Kim)', 'Jo']);
  await app.press('esc');
  expect(app.text).toContain('2 players');
});

test('a file is loaded by its path, and a mistyped path is kept for mending', async () => {
  const { app, remembered } = await openEditor();
  await app.press('down down enter');
  await app.send(`${fixture('rosters/excel-unicode.txt')}x`);
  await app.press('enter');
  expect(app.state.screens.at(-1)).toMatchObject({
    name: 'prompt',
    error: expect.stringContaining('no such file'),
  });
  await app.press('backspace enter');
  expect(remembered()).toEqual(['Zoë Hart', 'José Ruiz', 'Ada Okafor', 'Tom Lind', 'Mei Chen']);
});

test('an ambiguous file asks which column has the names', async () => {
  const { app, remembered } = await openEditor();
  writeFileSync(
    join(app.home, 'pairs.csv'),
    'Pupil name,Parent name\nAda,Mr Okafor\nTom,Ms Lind\n',
  );
  await app.press('down down enter');
  await app.send(join(app.home, 'pairs.csv'));
  await app.press('enter');
  expect(app.text).toContain('1 "Pupil name"');
  await app.press('2 enter');
  expect(remembered()).toEqual(['Mr Okafor', 'Ms Lind']);
});

test("bingo's set-up uses the same editor", async () => {
  const app = await openApp();
  await app.press('2');
  await app.goTo('Use your own list');
  await app.press('enter');
  await app.type('Ann\rBob\r\r\r');
  expect(app.text).toMatch(/╭ Ann [^]*╭ Bob /);
});

test('what was left out is shown before any name is added', async () => {
  const { app, remembered } = await openEditor();
  await app.press('down down enter');
  await app.send(fixture('exports/total-r'));
  await app.press('\t enter');
  expect(app.text).toMatch(/5 names to add[^]*"Total"/);
  expect(remembered()).toEqual([]);
  await app.press('enter');
  expect(remembered()).toHaveLength(5);
});
