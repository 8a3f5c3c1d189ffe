import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Speaker } from '../../source/services/voice/speaker';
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
  const spoken = new Speaker().speak({ phrases: [{ words: 'N, 42' }], isSlow: false }, onSilence);
  vi.advanceTimersByTime(20_000);
  await spoken;
  expect(onSilence).not.toHaveBeenCalled();
});

/** A Speaker on another system, whose speech program is a script that can `note` what it is given. */
function speakerOn(platform: string, command: string, script: string) {
  const folder = scratchFolder();
  const log = join(folder, 'log');
  writeFileSync(log, '');
  const note = `const note = (text) => require('fs').appendFileSync(${JSON.stringify(log)}, text + '\\n');`;
  writeFileSync(join(folder, command), `#!${process.execPath}\n${note}\n${script}`, {
    mode: 0o755,
  });
  vi.stubEnv('PATH', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const system = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform as NodeJS.Platform);
  const speaker = new Speaker();
  system.mockRestore();
  const onSilence = vi.fn();
  return {
    say: (words: string, language?: string) =>
      speaker.speak({ phrases: [{ words, language }], isSlow: false }, onSilence),
    notes: () => readFileSync(log, 'utf8').trim().split('\n'),
    onSilence,
  };
}

onLinux('on Linux, the Spanish list has Spanish clues and the usual announcements', async () => {
  const machine = newMachine();
  const log = join(machine.home, 'spoken');
  writeFileSync(log, '');
  installVoice(
    machine.home,
    `require('fs').appendFileSync(${JSON.stringify(log)}, process.argv.slice(2).join('|') + '\\n');`,
  );
  await machine.open(
    'host --plain --auto --pace 1 --words spanish-animals --voice-style announce',
    {
      env: { PATH: machine.home },
      until: 'call 2 of',
    },
  );
  expect(readFileSync(log, 'utf8')).toMatch(/^Game 1.*Eyes down\.\n-v\|es\|(el|la) /);
});

test.each([
  ['host --language es', 'needs --words'],
  ['host --words party --language Spanish', 'not the code of a language'],
])('%s is refused', (command, message) => {
  expect(newMachine().run(command).stderr).toContain(message);
});

onLinux('a language that espeak-ng lacks is tried once, and read by the usual voice', async () => {
  const { say, notes, onSilence } = speakerOn(
    'linux',
    'espeak-ng',
    `note(process.argv.slice(2).join('|'));
     if (process.argv[2] === '-v') { console.error('Error: no such voice'); process.exit(1); }`,
  );
  await say('un', 'xx');
  await say('dau', 'xx');
  expect(notes()).toEqual(['-v|xx|un', 'un', 'dau']);
  expect(onSilence).not.toHaveBeenCalled();
});

onLinux('say is given the name of a voice that it has for the language', async () => {
  const { say, notes } = speakerOn(
    'darwin',
    'say',
    `if (process.argv[3] !== '?') note(process.argv.slice(2).join('|'));
     else console.log('Eddy (Spanish (Spain)) es_ES  # Hola\\nMónica  es_ES  # Hola\\nPaulina  es_MX  # Hola\\nAlbert  en_US  # Hi\\nDaniel  en_GB  # Hi\\nSamantha  en_US  # Hi\\nAmélie  fr_CA  # Salut\\nThomas  fr_FR  # Salut');`,
  );
  for (const language of ['es', 'es-MX', 'cy', 'en', 'fr']) await say('uno', language);
  expect(notes()).toEqual([
    '-v|Mónica|uno',
    '-v|Paulina|uno',
    'uno',
    '-v|Samantha|uno',
    '-v|Thomas|uno',
  ]);
});

onLinux('one PowerShell takes every call as data, and new words cut off the old', async () => {
  const { say, notes, onSilence } = speakerOn(
    'win32',
    'powershell',
    `note('started');
     require('readline').createInterface(process.stdin).on('line', (line) => {
       const { id, words, language } = JSON.parse(line);
       if (words === 'fail') process.exit(1);
       note(words ? language + ':' + words : 'hush');
       if (words && words !== 'endless') console.log(id);
     });`,
  );
  await say('el búho "$(1)"', 'es');
  await Promise.all([say('endless'), say('owl')]);
  expect(notes()).toEqual(['started', 'es:el búho "$(1)"', ':endless', 'hush', ':owl']);
  await say('fail');
  await say('more');
  expect(onSilence).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('powershell failed'));
});
