import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { spawn, type IPty } from '@lydell/node-pty';
import { sumBy } from 'es-toolkit';
import { writeSave } from '../../source/services/storage/saves/format';
import type { GameRecord } from '../../source/state/core/records';
import { cleanEnvironment, CLI } from '../support/terminal';

const scratch = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newHome = () => mkdtempSync(join(scratch, 'home-'));

export function movesSaved(home: string) {
  const folder = join(home, 'saves');
  const file = existsSync(folder) && readdirSync(folder).find((name) => name.endsWith('.json'));
  const text = file ? readFileSync(join(folder, file), 'latin1') : '';
  return Number(/\d+/.exec(text.slice(text.lastIndexOf('{"number":')))?.[0] ?? 0);
}

export function resuming(record: GameRecord) {
  const file = join(newHome(), 'game.json');
  writeFileSync(file, writeSave({ record }, new Date()));
  return [CLI, 'resume', file];
}

export function reportUnder(what: string, ms: number, mostMs: number) {
  report(what, `${ms.toFixed(ms < 100 ? 1 : 0)} ms`, {
    text: `≤ ${mostMs.toFixed(0)} ms`,
    isMet: ms <= mostMs,
  });
}

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Prints a figure, and whether it meets its target. A miss fails the run. */
export function report(what: string, figure: string, target?: { text: string; isMet: boolean }) {
  console.log(
    `${what.padEnd(58)}${figure.padEnd(22)}${target ? `${target.isMet ? 'ok  ' : 'MISS'} ${target.text}` : ''}`,
  );
  if (target?.isMet === false) process.exitCode = 1;
}

export function reportRatio(what: string, ms: number, baseMs: number, most: number) {
  report(what, `${ms.toFixed(1)} ms, ${(ms / baseMs).toFixed(2)}×`, {
    text: `≤ ${most}×`,
    isMet: ms / baseMs <= most,
  });
}

/** Each time is compared with the one that was taken beside it, since a machine's speed drifts. */
export function reportRatioInTurns(
  what: string,
  times: number[],
  baseTimes: number[],
  most: number,
) {
  const ratio = median(times.map((ms, turn) => ms / baseTimes[turn]));
  reportRatio(what, median(times), median(times) / ratio, most);
}

function runProcess(parameters: string[], exitCode = 0) {
  const { status, stderr } = spawnSync(process.execPath, parameters, {
    env: cleanEnvironment(newHome()),
    maxBuffer: Infinity,
    encoding: 'utf8',
  });
  if (status !== exitCode) throw new Error(stderr);
  return stderr;
}

/** The median time of a whole Node process. */
export function timeProcess(parameters: string[], runs: number, exitCode = 0) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    runProcess(parameters, exitCode);
    return performance.now() - start;
  });
  return median(times);
}

const REPORT_CPU =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())))';

/** The processor time of a whole Node process, which other work on the machine disturbs less than the clock. */
export function cpuTimeOf(parameters: string[]) {
  const lines = runProcess(['--import', REPORT_CPU, ...parameters])
    .trim()
    .split('\n');
  const { user, system } = JSON.parse(lines.at(-1)!);
  return (user + system) / 1000;
}

/**
 * Each key goes to every program in turn, so that a change in the machine's speed falls on them all.
 * Gives each program's time for each key.
 */
export async function timeKeysInTurns(programs: string[][], keys: string) {
  const probes = programs.map((parameters) => new Probe(parameters));
  await Promise.all(probes.map((probe) => probe.until(END_OF_FRAME)));
  const times = probes.map((): number[] => []);
  for (const key of keys) {
    for (const [index, probe] of probes.entries()) times[index].push(await probe.timeKey(key));
  }
  await Promise.all(probes.map((probe) => probe.stop()));
  return times;
}

/** Starts each program in turn, 61 times over, and gives each one's times to its first frame. */
export async function timeMenus(menus: { program: string; home?: string }[]) {
  const starts = menus.map((): number[] => []);
  for (let run = 0; run < 61; run++) {
    for (const [index, { program, home = newHome() }] of menus.entries()) {
      const start = performance.now();
      const menu = new Probe([program], home);
      await menu.until(END_OF_FRAME);
      starts[index].push(performance.now() - start);
      await menu.stop();
    }
  }
  return starts;
}

/** The median time of the key that draws a ball, in each program. */
export const timeBalls = async (programs: string[][]) =>
  (await timeKeysInTurns(programs, ' '.repeat(150))).map(median);

/** A Node program in a 120×40 pty, with no emulator, which would add its own time. */
export class Probe {
  readonly #pty: IPty;
  readonly exited: Promise<unknown>;
  #output = '';
  #onData = () => {};

  constructor(parameters: string[], home = newHome()) {
    this.#pty = spawn(process.execPath, parameters, {
      cols: 120,
      rows: 40,
      env: cleanEnvironment(home),
    });
    this.#pty.onData((data) => {
      this.#output = this.#output.slice(-20_000) + data;
      this.#onData();
    });
    this.exited = new Promise((resolve) => this.#pty.onExit(resolve));
  }

  /** Sends keys, and gives the milliseconds until the output matches. */
  until(pattern: RegExp, keys = '') {
    const start = performance.now();
    this.#output = '';
    if (keys) this.#pty.write(keys);
    return new Promise<number>((resolve) => {
      this.#onData = () => pattern.test(this.#output) && resolve(performance.now() - start);
    });
  }

  /** The time from a key to the end of its frame, at the pace of quick typing. */
  async timeKey(key: string) {
    await pause(60);
    return this.until(END_OF_FRAME, key);
  }

  get residentMegabytes() {
    return Number(spawnSync('ps', ['-o', 'rss=', '-p', String(this.#pty.pid)]).stdout) / 1024;
  }

  /** The median of five spells of 10 s, since V8 tidies its heap once, at a time of its choosing. Linux only. */
  async idleCpuMs() {
    const spells = [];
    for (let spell = 0; spell < 5; spell++) {
      const before = this.#cpuMs;
      await pause(10_000);
      spells.push(this.#cpuMs - before);
    }
    return median(spells);
  }

  get #cpuMs() {
    const threads = `/proc/${this.#pty.pid}/task`;
    const nanosecondsOf = (thread: string) =>
      parseInt(readFileSync(join(threads, thread, 'schedstat'), 'utf8'));
    return sumBy(readdirSync(threads), nanosecondsOf) / 1e6;
  }

  async stop() {
    this.#pty.write('\x03');
    await this.exited;
  }
}

/** Both the program and plain Ink close a frame with the end of synchronized output. */
export const END_OF_FRAME = /\[\?2026l/;
