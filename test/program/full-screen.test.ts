import { expect, test } from 'vitest';
import { newMachine } from '../support/cli';
import { KEY } from '../support/terminal';

test('a tournament from the menu to its champion agrees with plain mode and JSON', async () => {
  const machine = newMachine();
  const terminal = await machine.open('--seed agree');
  await terminal.press('1\r', 'Round 1 of 4 · game 1 of 8');
  await terminal.press(`12\r${KEY.down}${KEY.down}${'\r'.repeat(7)}`, 'Round 1 winners');
  await terminal.press('\r'.repeat(10), '★ Champion');
  expect(await terminal.quit()).toBe(0);

  const document = machine.json('tournament --seed agree');
  expect(machine.json('export')).toEqual(document);
  expect(terminal.text).toContain(`Champion: ${document.champion}`);
  const plain = machine.run(
    'tournament --seed agree',
    [15, 14, 13, 12, 11, 10, 9, 8, 4, 5, 6, 7, 1, 3, 1].join('\n'),
  );
  expect(plain.lines.at(-1)).toBe(`Champion: ${document.champion}`);
  expect(machine.run('export').stdout).toBe(machine.run('tournament --seed agree --auto').stdout);
});

test('a bingo session from the menu to its results agrees with plain mode and JSON', async () => {
  const machine = newMachine();
  const terminal = await machine.open('--seed agree');
  await terminal.press('2\r', 'Game 1 of 10 · ball 0');
  await terminal.press(`  w${'g'.repeat(10)} `, 'Results after 10 games:');
  const onScreen = terminal.text.match(/\S+ : \d+ wins\./g);
  expect(await terminal.quit()).toBe(0);

  const plain = machine.run('bingo --seed agree --auto');
  expect(onScreen).toEqual(plain.lines.slice(-5));
  expect(machine.run('export').stdout).toBe(plain.stdout);
  expect(machine.json('export')).toEqual(machine.json('bingo --seed agree'));
});

test('--auto plays a tournament out, under a fresh game code that gives it again', async () => {
  const machine = newMachine();
  const terminal = await machine.open('tournament --auto');
  await terminal.press('++++++', '★ Champion');
  const [, code] = /game code ([\w-]{14})/.exec(terminal.text)!;
  expect(terminal.text).toContain(
    `Champion: ${machine.json(`tournament --seed ${code}`).champion}`,
  );
  expect(machine.json('tournament').seed).not.toBe(code);
});

test.each([
  ['--plain', {}],
  ['', { TERM: 'dumb' }],
  ['', { INK_SCREEN_READER: 'true' }],
])('a terminal gets plain lines with %s %j, and the game is saved', async (flag, env) => {
  const machine = newMachine();
  const terminal = await machine.open(`tournament ${flag}`, { env, until: 'Choose a player' });
  await terminal.press('0\r', /wins![^]*Choose a player/);
  expect(await terminal.quit()).toBe(0);
  expect(terminal.output).not.toContain('\x1b');
  expect(machine.saves()).toMatchObject([{ cursor: 1 }]);
});
