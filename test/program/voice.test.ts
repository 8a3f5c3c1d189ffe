import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Speaker } from '../../source/services/speech';
import { newMachine } from '../support/cli';
import { scratchFolder } from '../support/folders';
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

const installVoice = (folder: string, script: string) =>
  writeFileSync(join(folder, 'espeak-ng'), `#!${process.execPath}\n${script}`, { mode: 0o755 });

onLinux(
  'on Linux, plain autoplay speaks each call to its end, though that outlasts the pace',
  async () => {
    const machine = newMachine();
    const log = join(machine.home, 'spoken');
    writeFileSync(log, '');
    installVoice(
      machine.home,
      `const note = (text) => require('fs').appendFileSync(${JSON.stringify(log)}, text);
     note('<' + process.argv[2]);
     setTimeout(() => note('>'), 1300);`,
    );
    await machine.open('host --plain --auto --pace 1 --voice --seed demo', {
      env: { PATH: machine.home },
      until: 'call 2 of',
    });
    await expect.poll(() => readFileSync(log, 'utf8')).toMatch(/<O, 65/);
    expect(readFileSync(log, 'utf8')).toMatch(/^<N, 36><O, 65/);
  },
);

test.each([
  ['is missing', undefined],
  ['fails', 'process.exit(1)'],
])('plain autoplay calls on when the voice %s', async (_, script) => {
  const machine = newMachine();
  if (script) installVoice(machine.home, script);
  const terminal = await machine.open('host --plain --auto --pace 1 --voice', {
    env: { PATH: machine.home },
    until: 'call 2 of',
  });
  expect(terminal.output.split('There is no voice')).toHaveLength(2);
});

onLinux('on Linux, a voice that is stuck is cut off, so that nothing waits for ever', async () => {
  const folder = scratchFolder();
  installVoice(folder, 'setInterval(() => {}, 1000);');
  vi.stubEnv('PATH', folder);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  const onSilence = vi.fn();
  const spoken = new Speaker().speak({ words: 'N, 42', isSlow: false }, onSilence);
  vi.advanceTimersByTime(20_000);
  await spoken;
  expect(onSilence).not.toHaveBeenCalled();
});
