import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { commandAfter, newMachine } from '../support/cli';
import { preloading } from '../support/faults';
import { fixture } from '../support/folders';
import { onLinux } from '../support/platform';
import { CLI } from '../support/terminal';

const QUESTION = 'being played in another terminal';

/** A save that is locked in the name of this test's process, with a program that says when that started only once it is told to. */
function lockedSave(platform: string, program: string) {
  const machine = newMachine();
  const lock = join(machine.savesFolder, `old.${process.pid}.lock`);
  cpSync(fixture('saves-v1/night.json'), join(machine.savesFolder, 'old.json'));
  writeFileSync(lock, '');
  const answer = join(machine.home, 'answer');
  writeFileSync(
    join(machine.home, program),
    `#!/bin/sh\nwhile [ -e "$0" ] && [ ! -s "${answer}" ]; do /bin/sleep 0.05; done\n/bin/cat "${answer}"`,
    { mode: 0o755 },
  );
  const asPlatform = `Object.defineProperty(process, 'platform', { value: '${platform}' });`;
  return {
    machine,
    lock,
    env: { ...preloading(machine.home, asPlatform), PATH: machine.home },
    sayStarted: (time: string) => writeFileSync(answer, time),
  };
}

onLinux.each([
  ['darwin', 'ps'],
  ['win32', 'powershell'],
])(
  'on %s, a locked save is opened and played without waiting for %s',
  async (platform, program) => {
    const { machine, lock, env } = lockedSave(platform, program);
    const terminal = await machine.open('resume old', { env, until: QUESTION });
    await terminal.press('y', 'continuing in a copy');
    expect(await terminal.quit()).toBe(0);
    expect([machine.saveFiles().length, existsSync(lock)]).toEqual([2, true]);
  },
);

onLinux('a lock whose process id has been used again goes, and no copy is made', async () => {
  const { machine, lock, env, sayStarted } = lockedSave('darwin', 'ps');
  const terminal = await machine.open('resume old', { env, until: QUESTION });
  sayStarted('Tue Jan 1 00:00:00 2999');
  await expect.poll(() => existsSync(lock)).toBe(false);
  await terminal.press('y', /call \d+ of/);
  await terminal.quit();
  const command = commandAfter('Saved. To go on:', terminal.unwrapped);
  expect(command).toEqual(['node', CLI, 'resume', 'old']);
  expect(machine.saveFiles()).toHaveLength(1);
});
