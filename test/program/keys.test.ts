import { expect, test } from 'vitest';
import { newMachine } from '../support/cli';
import { preloading } from '../support/faults';
import { KEY } from '../support/terminal';

const NAMES_FIELD = `2${KEY.down.repeat(3)}`;

test('a field takes Option+arrow, Home, End, Delete and the keypad, and rubs out whole characters', async () => {
  const terminal = await newMachine().open('');
  await terminal.press(`${NAMES_FIELD}Ann, Bob`, 'Ann, Bob');
  await terminal.press('\x1bbJim ', 'Ann, Jim Bob');
  terminal.pty.write('\x1b[H\x1b[3~');
  await terminal.press('E\x1b[F\x1bOq👨‍👩‍👧', /Enn, Jim Bob1./);
  await terminal.press(`${KEY.backspace}!`, 'Bob1!');
  await terminal.goTo('Start');
  await terminal.press('\r', /╭ Enn /);
  expect(terminal.text).toContain('╭ Jim Bob1! ');
});

test('Caps Lock does no harm, and a clicker calls the next ball', async () => {
  const terminal = await newMachine().open('bingo --players Ann --seed demo');
  await terminal.press('\x1b[6~', 'ball 1 ');
  await terminal.press('W', /[1-4] of 5 wins/);
  terminal.pty.write('Q');
  expect(await terminal.exited).toBe(0);
  await (await newMachine().open('host')).press('\x1b[6~', 'call 1 of');
});

test.each([
  [NAMES_FIELD, /there\? +3 [^]*Ann, Bob, Jacqui/],
  [`1${KEY.down}\r`, /✓ Ann[^]*✓ Bob[^]*✓ Jacqui/],
  ['1', /To paste a list/],
])('a list that is pasted without brackets starts no game (%#)', async (keys, expected) => {
  const machine = newMachine();
  const terminal = await machine.open('');
  await terminal.press(keys, /Set-up|Your list/);
  await terminal.press('Ann\rBob\r\rJacqui\r', expected);
  expect(machine.saves()).toEqual([]);
});

test('names without commas are never silently one player', async () => {
  const machine = newMachine();
  await (
    await machine.open('')
  ).press(`${NAMES_FIELD}Ann Bob Cy\r`, 'That is 1 name for 5 players');
  expect(machine.run(['bingo', '--players', 'Ann Bob Cy', '--json']).stderr).toContain(
    'read as one name',
  );
  expect(machine.run('bingo --games 1', '4\n1\nAnn Bob Cy\nD,E,F\n').stderr).toContain(
    'read as one name',
  );
});

test('Ctrl+C does not wait for 10,000 keys', async () => {
  const machine = newMachine();
  const terminal = await machine.open('bingo --players Ann --games 1000');
  terminal.pty.write(' '.repeat(10_000));
  expect(await terminal.quit()).toBe(0);
  expect(machine.saves()[0].cursor).toBeLessThan(5000);
});

test('Devanagari keeps its vowel signs', async () => {
  const terminal = await newMachine().open(['bingo', '--players', 'प्रिया,लक्ष्मी']);
  expect(terminal.text).toMatch(/╭ प्रिया ─+╮╭ लक्ष्मी ─+╮/);
});

test('a crash in the first frame is printed', async () => {
  const machine = newMachine();
  const env = preloading(
    machine.home,
    "Array.prototype.findLast = () => { throw new Error('boom'); };",
  );
  const terminal = await machine.open('', { env, until: 'Internal error: boom' });
  expect([await terminal.exited, terminal.emulator.buffer.active.type]).toEqual([1, 'normal']);
});
