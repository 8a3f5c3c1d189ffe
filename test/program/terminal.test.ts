import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newMachine } from '../support/cli';
import { onLinux } from '../support/platform';
import { CLI, KEY, pasted, type Terminal } from '../support/terminal';

const BINGO = 'bingo --players Ann,Bob --seed demo';

/** A real shell, with something in its scrollback, and the program started from it. */
async function startFromShell(nodeOptions = '') {
  const machine = newMachine();
  // Stands in for a bug, at a moment that the test chooses.
  writeFileSync(
    join(machine.home, 'bug.cjs'),
    "process.on('SIGURG', () => { String.prototype.padStart = () => { throw new Error('boom'); }; process.stdout.write('\\x07'); });",
  );
  writeFileSync(
    join(machine.home, 'run'),
    `echo $$ > pid; exec "${process.execPath}" ${nodeOptions} "${CLI}" ${BINGO}`,
  );
  const terminal = await machine.open('--norc -i', {
    command: ['bash'],
    env: { PS1: 'shell$ ', HISTFILE: '' },
    until: 'shell$',
  });
  await terminal.press('seq 100; sh run\r', 'ball 0');
  await terminal.press(' ', 'ball 1 ');
  const pid = Number(readFileSync(join(machine.home, 'pid'), 'utf8'));
  return { machine, terminal, pid };
}

async function expectShellAsItWas(terminal: Terminal, exitCode: number) {
  await terminal.see((text) => text.trimEnd().endsWith('\nshell$'));
  await terminal.press('echo "code $?" $(stty -a | grep -oE " (icanon|echo) ")\r', (text) =>
    /\ncode .*\nshell\$$/.test(text.trimEnd()),
  );
  const { buffer, modes } = terminal.emulator;
  expect(terminal.lines.findLast((line) => line.startsWith('code'))).toBe(
    `code ${exitCode} icanon echo`,
  );
  expect([
    buffer.active.type,
    modes.wraparoundMode,
    buffer.active.getLine(1)!.translateToString(true),
  ]).toEqual(['normal', true, '1']);
  expect(terminal.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(
    terminal.output.lastIndexOf('\x1b[?25l'),
  );
}

describe.skipIf(process.platform !== 'linux')('on Linux, the shell is left as it was found', () => {
  test.each([
    ['q', 0],
    [KEY.ctrlC, 0],
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['SIGQUIT', 131],
    ['SIGUSR2', 140],
    ['SIGALRM', 142],
    ['SIGXCPU', 152],
  ])('after %j', async (how, exitCode) => {
    const { machine, terminal, pid } = await startFromShell();
    if (how.startsWith('SIG')) process.kill(pid, how);
    else terminal.pty.write(how);
    await expectShellAsItWas(terminal, exitCode);
    expect(terminal.text).toContain('Bingo · Game 1 of 10 · ball 1');
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
    expect(machine.saves()).toMatchObject([{ cursor: 1 }]);
  });

  test('after an internal error, which is named without a stack trace', async () => {
    const { machine, terminal, pid } = await startFromShell('-r ./bug.cjs');
    process.kill(pid, 'SIGURG');
    await terminal.see(() => terminal.output.includes('\x07'));
    terminal.pty.write(' ');
    await expectShellAsItWas(terminal, 1);
    expect(terminal.text).toContain('parlour-tui: Internal error: boom');
    expect(terminal.text).not.toContain('.js');
    expect(machine.saves()).toMatchObject([{ cursor: 1 }]);
  });

  test('after SIGSTOP, and keys work again after fg', async () => {
    const { terminal, pid } = await startFromShell();
    process.kill(pid, 'SIGSTOP');
    await terminal.see('Stopped');
    await terminal.press('fg\r', (text) => text.includes('q quit') && !text.includes('Stopped'));
    await terminal.press(' ', 'ball 2 ');
    terminal.pty.write('q');
    await expectShellAsItWas(terminal, 0);
  });

  test('during Ctrl+Z, and fg redraws at the size that the window has by then', async () => {
    const { terminal } = await startFromShell();
    await terminal.press(KEY.ctrlZ, 'Stopped');
    await expectShellAsItWas(terminal, 148);
    terminal.resize(100, 30);
    await terminal.press('fg\r', () => terminal.lines[29].includes('q quit'));
    await terminal.press(' ', 'ball 2 ');
    await terminal.press('q', 'Saved.');
    await expectShellAsItWas(terminal, 0);
  });
});

onLinux('on Linux, closing the window saves the game and ends the program', async () => {
  const machine = newMachine();
  const terminal = await machine.open(BINGO);
  await terminal.press('   ', 'ball 3 ');
  terminal.pty.destroy();
  expect(await terminal.exited).toBe(129);
  expect(machine.saves()).toMatchObject([{ cursor: 3 }]);
});

test('a move paints once, only the rows that changed, and nothing ever clears the screen', async () => {
  const terminal = await newMachine().open(BINGO);
  await terminal.press(' ', 'ball 1 ');
  const before = terminal.output.length;
  await terminal.press(' ', 'ball 2 ');
  await terminal.quit();
  const move = terminal.output.slice(before);
  expect(move.split('\x1b[?2026h')).toHaveLength(2);
  expect(move.match(/\[\d+;\d+H/g)!.length).toBeLessThan(12);
  expect(terminal.output).not.toMatch(/\[[23]?J/);
});

test('resizing from 20×5 to 300×80 and back leaves no debris and loses nothing', async () => {
  const terminal = await newMachine().open(BINGO);
  await terminal.press('w', '1 of 5 wins');
  const before = terminal.text;
  terminal.resize(20, 5);
  await terminal.see('60×16');
  terminal.pty.write(' ');
  terminal.resize(300, 80);
  await terminal.see(() => terminal.lines[79].includes('q quit'));
  terminal.pty.write('u');
  terminal.resize(80, 24);
  await terminal.see((text) => text === before);
  expect(terminal.output).not.toContain('\x1b[3J');
});

test('keys in one burst act as if typed slowly, and unknown keys do nothing', async () => {
  const machine = newMachine();
  const bingo = await machine.open(BINGO);
  await bingo.press(
    `${' '.repeat(15)}\x1b[1;5P\x1b[15~\x1b[<0;1;1M\x00\x18z${' '.repeat(14)}\nq`,
    'Saved.',
  );
  expect(bingo.text).toContain('ball 30');

  const menu = await newMachine().open('');
  await menu.press(`${KEY.down}${KEY.down}\r`, 'Parlour › Bingo night');
  await menu.press(
    `${KEY.esc}2${KEY.down.repeat(3)}x${KEY.ctrlU}Al🎉${KEY.backspace}\x01f, Bo${KEY.up.repeat(3)}\r  `,
    /ball 2 [^]*╭ Alf [^]*╭ Bo /,
  );
});

test('a paste is one piece of text, and never a run of keys', async () => {
  const terminal = await newMachine().open('');
  await terminal.press(
    `${pasted('quit')}1${KEY.down}\r${pasted('1. Ann\r\n2. \x1b[31mBob\r\n\r\n3. Cy')}`,
    /Ann[^]*✓ Bob[^]*✓ Cy/,
  );
  await terminal.press(`\r\r${KEY.up}\r${pasted('2')}`, 'Seed number: 2_');
  expect(terminal.text).toContain('Round 1 of 2');
});

test.each(['true', ''])('it draws with CI=%j', async (CI) => {
  const terminal = await newMachine().open(BINGO, { env: { CI } });
  await terminal.press(' ', 'ball 1 ');
  expect(await terminal.quit()).toBe(0);
});

test.each([
  ['--no-color', {}],
  ['', { NO_COLOR: '1' }],
])('%s %j sends no colour, and shows the marks as brackets', async (flag, env) => {
  const terminal = await newMachine().open(`${BINGO} ${flag}`, { env });
  await terminal.press('w', /< 4> ?<28> ?<37> ?<58> ?<67>/);
  expect(terminal.output).not.toMatch(/\[[349]\d[;m]/);
});

test('--ascii draws every screen with ASCII alone', async () => {
  const terminal = await newMachine().open('--ascii --seed demo');
  const tour = [
    [`1\r${'\r'.repeat(18)}`, 'Champion'],
    [`${KEY.esc}2\r${'g'.repeat(10)} `, 'Results after'],
    [`${KEY.esc}3\r avZed\r\rhhccyfy`, 'Summary'],
    [`${KEY.esc}3${KEY.up}\r${KEY.down.repeat(3)}\r`, 'Median'],
    [`${KEY.esc}${KEY.esc}${KEY.esc}5`, 'Formats'],
    [`${KEY.esc}4${KEY.esc}6?${KEY.esc}x`, 'for good?'],
  ];
  for (const [keys, expected] of tour) await terminal.press(keys, expected);
  await terminal.quit();
  expect(terminal.output.replace(/[\0-\x7f]/gu, '')).toBe('');
});

test('long, CJK, emoji and accented names keep the borders straight, and controls never get through', async () => {
  const names = [
    '李雷李雷李雷李雷李雷李雷',
    'Noor 🎉',
    '👨‍👩‍👧 ❤️ Zoe\u0308',
    'The Extremely Punctual Quiz Team',
    '\x1b]0;owned\x07Eve\x1b[2J',
  ];
  for (const [game, borderColumn] of [
    ['bingo', 15],
    ['tournament', 31],
  ] as const) {
    const terminal = await newMachine().open([game, '--players', names.join()]);
    await terminal.press('\rz', /ball 1 |winners/);
    const { active } = terminal.emulator.buffer;
    for (let row = 1; row < 9; row++) {
      for (const column of [borderColumn, 79])
        expect(active.getLine(row)!.getCell(column)!.getChars(), terminal.text).toMatch(/[│╮╯]/);
    }
    expect(terminal.output).not.toMatch(/owned|\[2J/);
  }
});
