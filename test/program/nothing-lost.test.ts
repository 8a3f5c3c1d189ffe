import { spawn, spawnSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { expect, onTestFinished, test } from 'vitest';
import { newMachine } from '../support/cli';
import { FULL_DISK, killedOnShowing, preloading, SHORT_WRITES } from '../support/faults';
import { fixture } from '../support/folders';
import { onLinux } from '../support/platform';
import { cleanEnvironment, CLI } from '../support/terminal';

const BINGO = 'bingo --players Ann,Bob --games 3 --seed demo';

test.each([
  [BINGO, /quit/, '   ', 'ball 3 ', 3],
  ['tournament', /quit/, '\r\r', 'game 3 of 8', 2],
  ['tournament --players Ann,Bob,Cy,Di --referee', /quit/, '\r1', 'game 2 of 2', 1],
  ['host --cage', /quit/, '42\r7\r', 'call 2 of', 2],
  ['host --plain', /Type help/, '\r\r', 'call 2 of', 2],
  ['tournament --plain', /Choose a player/, '0\r', 'throws', 1],
])(
  '%s, killed at the first painted byte of a move, has saved it',
  async (command, until, keys, shown, cursor) => {
    const machine = newMachine();
    const terminal = await machine.open(command, {
      until,
      env: preloading(machine.home, killedOnShowing(shown)),
    });
    terminal.pty.write(keys);
    expect(await terminal.exited).toBe(-9);
    expect(machine.saves()).toMatchObject([{ cursor }]);
  },
);

const SAVE = fixture('saves-v1/night-finished.json');
const FILE_WRITERS: [writer: string, command: string[], keys: string, file: string][] = [
  ['a list of names', [], '1\t\rAnn\r', 'name-lists.json'],
  ['a planned programme', [], '3\t\t\t\t\t\reTea\r', 'programmes.json'],
  ['a programme file', ['host'], 'eP\r', 'programme.txt'],
  ['the results', ['resume', SAVE], 'Sj\r', 'results.csv'],
  ['a bracket', ['tournament'], 'S\r', 'bracket.pdf'],
];
const isWhole = (file: string) =>
  /(\}|\n|%%EOF\n?)$/.test(readFileSync(file, 'latin1')) && statSync(file).size > 7;

test.each(FILE_WRITERS)(
  '%s is written whole through short writes, and not at all to a full disk',
  async (_, command, keys, file) => {
    const short = newMachine();
    (await short.open(command, { env: preloading(short.home, SHORT_WRITES) })).pty.write(keys);
    await expect
      .poll(() => existsSync(join(short.home, file)) && isWhole(join(short.home, file)))
      .toBe(true);

    const full = newMachine();
    const terminal = await full.open([...command], { env: preloading(full.home, FULL_DISK) });
    writeFileSync(join(full.home, 'full'), '');
    await terminal.press(keys, (text) => /disk is full/.test(text.replace(/[\s│]+/g, ' ')));
    expect(readdirSync(full.home).filter((name) => name.startsWith(file))).toEqual([]);
  },
);

test.each([
  [['cards', '--force', '--out', 'out'], /%%EOF/],
  [['export', SAVE, '--force', '--out', 'out'], /Game 1/],
])('%j leaves the old file standing on a full disk, and says so', (command, ending) => {
  const machine = newMachine();
  const out = join(machine.home, 'out');
  for (const name of ['out', 'full']) writeFileSync(join(machine.home, name), 'old');
  expect(machine.run(command, '', preloading(machine.home, FULL_DISK))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the disk is full'),
  });
  expect(readFileSync(out, 'utf8')).toBe('old');
  expect(machine.run(command, '', preloading(machine.home, SHORT_WRITES)).status).toBe(0);
  expect(readFileSync(out, 'latin1')).toMatch(ending);
});

test('a disk that fills in the middle of a move keeps the save, and gets the move when there is room', async () => {
  const machine = newMachine();
  const terminal = await machine.open(BINGO, { env: preloading(machine.home, FULL_DISK) });
  await terminal.press(' ', 'ball 1 ');
  writeFileSync(join(machine.home, 'full'), '');
  await terminal.press('  ', /ball 3 [^]*Not saved: the disk is full/);
  expect(machine.saves()).toMatchObject([{ cursor: 1 }]);
  rmSync(join(machine.home, 'full'));
  await terminal.see((text) => !text.includes('Not saved'));
  expect(machine.saves()).toMatchObject([{ cursor: 3 }]);
});

onLinux.each([
  ['ulimit -f 1; parlour cards', /bingo-cards.pdf cannot be written: the file is larger/],
  ['ulimit -f 1; parlour bingo --json > out', /output cannot be written: the file is larger/],
  ['parlour bingo --auto > /dev/full', /output cannot be written: the disk is full/],
  ['parlour --help > /dev/full', /output cannot be written: the disk is full/],
  ['mkdir gone; cd gone; rmdir ../gone; parlour cards', /current folder cannot be used/],
])('on Linux, %s fails in plain words', (script, message) => {
  const { home } = newMachine();
  const { status, stderr } = spawnSync(
    'bash',
    ['-c', `parlour() { "${process.execPath}" "${CLI}" "$@"; }; ${script}`],
    {
      cwd: home,
      env: cleanEnvironment(home),
      encoding: 'utf8',
    },
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(existsSync(join(home, 'bingo-cards.pdf'))).toBe(false);
});

onLinux('on Linux, a save that reaches the limit on file size only stops the saving', async () => {
  const machine = newMachine();
  const host = await machine.open('host --cage', {
    command: ['bash', '-c', 'ulimit -f 1; exec "$@"', 'bash', process.execPath, CLI],
    env: { TMPDIR: machine.home },
  });
  const calls = range(1, 41).map((ball) => `${ball}\r`);
  await host.press(calls.join(''), /call 40 of[^]*Not saved: the file is larger/);
  expect(await host.quit()).toBe(1);
  expect(host.emulator.buffer.active.type).toBe('normal');
  expect(host.text).toContain('The game could not be saved');
  expect(machine.saves()[0].cursor).toBeGreaterThan(0);
});

test('PARLOUR_HOME is enough where there is no home folder', () => {
  const machine = newMachine();
  const homeless = preloading(
    machine.home,
    "require('node:os').homedir = () => { throw new Error('uv_os_homedir'); };",
  );
  expect(machine.run('saves', '', homeless)).toMatchObject({ status: 0, stderr: '' });
  expect(
    machine.run('saves', '', { ...homeless, PARLOUR_HOME: '', XDG_DATA_HOME: '', LOCALAPPDATA: '' })
      .stderr,
  ).toContain('no home folder');
});

test('a torn last entry costs that entry alone', async () => {
  const machine = newMachine();
  const terminal = await machine.open(BINGO);
  await terminal.press('    ', 'ball 4 ');
  await terminal.quit();
  const [file] = machine.saveFiles();
  truncateSync(file, statSync(file).size - 9);
  expect(machine.run('saves').stdout).toContain('ball 3');
  await (await machine.open('resume', { until: 'not written in full' })).press('  ', 'ball 5 ');
  expect(machine.saves()).toMatchObject([{ cursor: 5 }]);
});

onLinux('on Linux, the lock of a dead game is dead, whoever has its process id now', async () => {
  const machine = newMachine();
  await (await machine.open(BINGO)).kill();
  const stranger = spawn('sleep', ['600']);
  onTestFinished(() => void stranger.kill());
  const lock = join(
    machine.savesFolder,
    readdirSync(machine.savesFolder).find((name) => name.endsWith('.lock'))!,
  );
  renameSync(lock, lock.replace(/\d+\.lock$/, `${stranger.pid}.lock`));
  writeFileSync(lock.replace(/\d+\.lock$/, `${process.pid}.lock`), '');
  await (await machine.open('resume')).press(' ', 'ball 1 ');
  expect(machine.saves()).toMatchObject([{ cursor: 1 }]);
});

test('a remembered file from a newer version is left as it is, and that is said', () => {
  const machine = newMachine();
  const newer = '{"version":2,"items":"anything"}';
  writeFileSync(join(machine.home, 'packs.json'), newer);
  expect(machine.run('cards --count 1')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('newer parlour-tui'),
  });
  expect(readFileSync(join(machine.home, 'packs.json'), 'utf8')).toBe(newer);
});

test("a night's pace survives a resume", async () => {
  const machine = newMachine();
  const terminal = await machine.open('host --pace 40');
  await terminal.press('-', '41 s');
  await terminal.kill();
  const resumed = await machine.open('resume');
  await resumed.press('a', /every \d+ s/);
  expect(resumed.text).toContain('every 41 s');
});
