// Run by Windows' Node, with the path of the built program. See ../check-windows.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import xterm from '@xterm/headless';

const CLI = process.argv[2];
const AS_TERMINAL = new URL('as-terminal.js', import.meta.url).href;
const PATIENCE_MS = 30_000;
const NIGHT = 'host --cage --title Zoë';
const CTRL_C = '\x03';

assert.equal(process.platform, 'win32');

let folder;
const children = [];
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'Café night '))));
afterEach(() => children.splice(0).forEach((child) => child.kill()));

/** With no PARLOUR_HOME, games are saved where Windows keeps a program's data. */
const options = (env) => ({
  cwd: folder,
  env: { SystemRoot: process.env.SystemRoot, TEMP: folder, LOCALAPPDATA: folder, ...env },
  timeout: 2 * PATIENCE_MS,
});
const saves = () => readdirSync(join(folder, 'parlour-tui/Data/saves'));
const read = (name) => readFileSync(join(folder, name), 'utf8');

/** Runs a command that must succeed, and returns what it printed. */
function run(line) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, ...line.split(' ')],
    options(),
  );
  assert.equal(status, 0, String(stderr));
  return String(stdout);
}

/** Starts a command at an emulated terminal, and waits for its screen to match. */
async function open(line, first, env) {
  const child = spawn(process.execPath, ['--import', AS_TERMINAL, CLI, ...line.split(' ')], {
    ...options(env),
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  });
  children.push(child);
  const exited = once(child, 'exit');
  const terminal = new xterm.Terminal({ allowProposedApi: true, convertEol: true });
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (bytes) => terminal.write(bytes));
  }
  const screen = () =>
    Array.from({ length: terminal.buffer.active.length }, (_, row) =>
      terminal.buffer.active.getLine(row).translateToString(true),
    ).join('\n');
  const see = async (pattern) => {
    const deadline = Date.now() + PATIENCE_MS;
    while (!pattern.test(screen()) && Date.now() < deadline) await pause(50);
    assert.match(screen(), pattern);
  };
  await see(first);
  return {
    child,
    exited,
    see,
    async press(keys, pattern) {
      child.stdin.write(keys);
      await see(pattern);
    },
    async quit(key = CTRL_C) {
      child.stdin.write(key);
      assert.deepEqual(await exited, [0, null]);
    },
  };
}

test('a seed gives the same games as on any other system', () => {
  const { champion } = JSON.parse(run('tournament --players Ada,Bertie,Clara --seed demo --json'));
  assert.equal(champion, 'Bertie');
  const { games } = JSON.parse(run('bingo --seed demo --json'));
  assert.deepEqual(games[0].balls.slice(0, 2), [36, 65]);
});

test('both games are played to the end, full screen, and saved', async () => {
  const knockout = await open(
    'tournament --players Ada,Bertie,Clara --seed demo --auto',
    /Champion: /,
  );
  await knockout.quit();
  assert.equal(JSON.parse(run('export --format json')).champion, 'Bertie');
  const bingo = await open('bingo --games 1 --seed demo', /enter start/);
  await bingo.press('\r', /space ball/);
  await bingo.press('g', /results/i);
  await bingo.quit();
  assert.equal(JSON.parse(run('export --format json')).finished, true);
});

test('a night outlasts being killed, and is resumed and exported', async () => {
  const host = await open(NIGHT, /call 0 of/);
  await host.press('17\r', /call 1 of/);
  await host.press('42\r', /call 2 of/);
  host.child.kill();
  await host.exited;

  const resumed = await open('resume', /call 2 of/);
  await resumed.press('63\r', /call 3 of/);
  await resumed.quit();
  assert.match(saves().join(' '), /^\S+\.json$/, 'one save, and no lock');
  assert.deepEqual(JSON.parse(run('export --format json')).games[0].balls, [17, 42, 63]);
  run('export --out Zoë.md');
  assert.match(read('Zoë.md'), /^# Zoë/);
});

test('cards are written as a PDF and as a page', () => {
  run('cards --count 2 --title Zoë --out print\\..\\cards.pdf');
  assert.match(read('cards.pdf'), /^%PDF-.+%%EOF\s*$/s);
  run('cards --count 2 --title Zoë --out cards.html');
  assert.match(read('cards.html'), /<title>Zoë/);
});

test('a second process on a live game plays in a copy', async () => {
  const first = await open(NIGHT, /call 0 of/);
  await first.press('1\r', /call 1 of/);
  const second = await open('resume', /in a separate copy\?/);
  await second.press('y2\r3\r', /call 3 of/);
  await first.press('4\r', /call 2 of/);
  await first.quit();
  await second.quit();
  const played = saves().map((name) =>
    JSON.parse(run(`export ${name.replace('.json', '')} --format json`)).games[0].balls.join(),
  );
  assert.deepEqual(played.sort(), ['1,2,3', '1,4']);
});

test('watch follows a host that starts after it', async () => {
  const room = await open('watch', /Waiting for the host/);
  const host = await open(NIGHT, /call 0 of/);
  for (const call of [1, 2, 3]) {
    host.child.stdin.write(`${call}\r`);
    await room.see(new RegExp(`call ${call} of`));
  }
  await host.quit();
  await room.quit('q');
});

test('watch rests while its drive is missing, and q or Ctrl+C ends it', async () => {
  assert(!existsSync('Q:\\'));
  for (const key of ['q', CTRL_C]) {
    const room = await open('watch', /Waiting for the host/, { PARLOUR_HOME: 'Q:\\parlour' });
    room.child.send('How busy?');
    const [busy] = await once(room.child, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
    assert(busy < 0.5, `It was busy for ${busy} of the time.`);
    await room.quit(key);
  }
});

test('a host whose drive is missing is told so, and plays on', async () => {
  const host = await open(NIGHT, /call 0 of/, { PARLOUR_HOME: 'Q:\\parlour' });
  await host.press('1\r', /call 1 of/);
  await host.see(/Not saved: /);
});

test('a closed pipe is no error', async () => {
  const child = spawn(process.execPath, [CLI, 'bingo', '--auto'], options());
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  assert.deepEqual({ status, errors: errors.join('') }, { status: 0, errors: '' });
});
