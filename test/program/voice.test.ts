import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newMachine } from '../support/cli';
import { onLinux } from '../support/platform';

const HOST = 'host --cage --voice';

onLinux(
  'on Linux, calls are spoken without holding up a key, and no speech outlives the program',
  async () => {
    const machine = newMachine();
    const log = join(machine.home, 'spoken');
    // A voice that never finishes.
    const voice = `#!${process.execPath}\nrequire('fs').writeFileSync(${JSON.stringify(log)}, process.pid + ' ' + process.argv[2]); setInterval(() => {}, 1000);`;
    for (const name of ['say', 'espeak-ng'])
      writeFileSync(join(machine.home, name), voice, { mode: 0o755 });
    const spoken = () => (existsSync(log) ? readFileSync(log, 'utf8') : '');

    const terminal = await machine.open(HOST, { env: { PATH: machine.home } });
    await terminal.press('42\r', 'call 1 of');
    await expect.poll(spoken).toMatch(/ N, 42$/);
    await terminal.press('7\r', 'call 2 of');
    await expect.poll(spoken).toMatch(/ B, 7$/);
    await terminal.press('u', 'taken back');
    expect(spoken()).toMatch(/ B, 7$/);
    await terminal.quit();
    const stat = `/proc/${parseInt(spoken())}/stat`;
    await expect
      .poll(() => existsSync(stat) && !readFileSync(stat, 'utf8').includes(') Z '))
      .toBe(false);
  },
);

test('with no speech program, it says so once and plays on', async () => {
  const machine = newMachine();
  const terminal = await machine.open(HOST, { env: { PATH: machine.home } });
  await terminal.press('42\r', 'There is no voice');
  await terminal.press('7\r8\r', 'call 3 of');
  await terminal.quit();
  expect(terminal.output.split('There is no voice')).toHaveLength(2);
});

onLinux('on Linux, a voice with no sound device says so', async () => {
  const machine = newMachine();
  writeFileSync(
    join(machine.home, 'espeak-ng'),
    '#!/bin/sh\necho "ALSA lib: cannot find card" >&2',
    { mode: 0o755 },
  );
  const terminal = await machine.open(HOST, { env: { PATH: machine.home } });
  await terminal.press('42\r', 'There is no voice');
  expect(terminal.text).toContain('sound');
});
