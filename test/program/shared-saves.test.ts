import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandAfter, newMachine } from '../support/cli';
import { fixture } from '../support/folders';
import { CLI, KEY } from '../support/terminal';

const NIGHT = 'host --cage';

type Machine = ReturnType<typeof newMachine>;

const ballsInEachSave = (machine: Machine) =>
  machine
    .saves()
    .map(({ moves }) => moves.map(({ ball }) => ball).join(' '))
    .sort();

/** Another machine cannot tell a live lock from a dead one, which is as good as having none. */
function removeLocks({ savesFolder }: Machine) {
  for (const name of readdirSync(savesFolder)) {
    if (name.endsWith('.lock')) rmSync(join(savesFolder, name));
  }
}

test('opening the open game again adds nothing to its save', async () => {
  const machine = newMachine();
  const host = await machine.open(NIGHT);
  await host.press('1\r2\r3\r', 'call 3 of');
  const [file] = machine.saveFiles();
  const before = readFileSync(file, 'utf8');
  await host.press(KEY.esc, 'Saved games');
  await host.press('6\r4\r', 'call 4 of');
  expect(readFileSync(file, 'utf8').replace(before, '')).toMatch(/^\{"number":4,.*\n$/);
});

test.each([
  ['saves-v1/night.json', 'resume old', /quit/, 'dq'],
  ['saves-v1/bingo.json', '', /Continue/, '\rq'],
  ['saves-v2/night-ninety.json', 'resume --plain', /Type help/, KEY.ctrlC],
  ['saves-v2/tournament-swiss.json', 'resume --high-contrast', /quit/, 'q'],
])('%s is left as it is by "%s" with no move', async (save, line, until, keys) => {
  const machine = newMachine();
  const file = join(machine.savesFolder, 'old.json');
  cpSync(fixture(save), file);
  const terminal = await machine.open(line, { until });
  terminal.pty.write(keys);
  expect(await terminal.exited).toBe(0);
  const command = commandAfter('Saved. To go on:', terminal.unwrapped);
  expect(command).toEqual(['node', CLI, 'resume', 'old']);
  expect(readFileSync(file, 'utf8')).toBe(readFileSync(fixture(save), 'utf8'));
  expect(readdirSync(machine.savesFolder)).toEqual(['old.json']);
});

test.each([
  [NIGHT, /quit/],
  [`${NIGHT} --plain`, /Type help/],
])('%s writes its game again before it says "Saved", if the file has gone', async (line, until) => {
  const machine = newMachine();
  const host = await machine.open(line, { until });
  await host.press('1\r2\r', 'call 2 of');
  const [file] = machine.saveFiles();
  // Opening another process takes long enough for the last move to have been flushed.
  machine.run('saves');
  rmSync(machine.savesFolder, { recursive: true });
  expect(await host.quit()).toBe(0);
  const command = commandAfter('Saved. To go on:', host.unwrapped);
  expect(command).toEqual(['node', CLI, 'resume', basename(file, '.json')]);
  expect(ballsInEachSave(machine)).toEqual(['1 2']);
});

test('a game is locked again when its folder is made again', async () => {
  const machine = newMachine();
  const host = await machine.open(NIGHT);
  await host.press('1\r', 'call 1 of');
  rmSync(machine.savesFolder, { recursive: true });
  await host.press('2\r', 'call 2 of');
  const second = await machine.open('resume', { until: /call 2 of|separate copy/ });
  expect(second.text).toContain('being played in another terminal');
});

test('two machines that play one game in a shared folder each keep their moves', async () => {
  const machine = newMachine();
  const first = await machine.open(NIGHT);
  await first.press('1\r', 'call 1 of');
  removeLocks(machine);
  const second = await machine.open('resume');
  await second.press('20\r21\r', 'call 3 of');
  removeLocks(machine);
  await first.press('2\r', 'call 2 of');
  await second.press('22\r', 'call 4 of');
  expect(ballsInEachSave(machine)).toEqual(['1 2', '1 20 21 22']);
  await first.see(/Bingo night \(copy\)[^]*in a copy/);
});

test('moves that were overwritten are saved in a copy at exit, and that is said', async () => {
  const machine = newMachine();
  const host = await machine.open(NIGHT);
  await host.press('1\r', 'call 1 of');
  const [file] = machine.saveFiles();
  const older = readFileSync(file);
  await host.press('2\r', 'call 2 of');
  writeFileSync(file, older);
  await host.quit();
  expect(ballsInEachSave(machine)).toEqual(['1', '1 2']);
  const id = commandAfter('Saved in a copy. To go on:', host.unwrapped).at(-1)!;
  expect(machine.json(['export', id]).games[0].balls).toEqual([1, 2]);
});
