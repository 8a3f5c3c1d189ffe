import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readSave } from '../../source/services/storage/saves/read-save';
import { scratchFolder } from './folders';
import { cleanEnvironment, CLI, Terminal, type TerminalOptions } from './terminal';

/** Words with spaces between, or a list when one of them has a space in it. */
type Parameters = string | string[];

const listOf = (parameters: Parameters) =>
  typeof parameters === 'string' ? parameters.split(' ').filter(Boolean) : parameters;

/** The command that `text` gives after `label`, in the words that a shell makes of it. */
export function commandAfter(label: string, text: string) {
  const line = text.split('\n').find((each) => each.startsWith(label));
  if (line === undefined) throw new Error(`No line starts with "${label}" in:\n${text}`);
  const script = `printf '%s\\n' ${line.slice(label.length)}`;
  return execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trimEnd().split('\n');
}

/** One user's machine: a folder that is both the data folder and the working one. */
export function newMachine() {
  const home = scratchFolder();
  const savesFolder = join(home, 'saves');

  const run = (parameters: Parameters, input: string | Buffer = '', env = {}) => {
    const options = {
      cwd: home,
      env: { ...cleanEnvironment(home), ...env },
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    } as const;
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [CLI, ...listOf(parameters)],
      options,
    );
    return { status, stdout, stderr, lines: stdout.trimEnd().split('\n') };
  };
  const saveFiles = () =>
    (existsSync(savesFolder) ? readdirSync(savesFolder) : [])
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(savesFolder, name));

  return {
    home,
    savesFolder,
    run,
    saveFiles,
    saves: () => saveFiles().map((file) => readSave(readFileSync(file, 'utf8')).record),
    json(parameters: Parameters) {
      const { stdout, stderr } = run([...listOf(parameters), '--json']);
      if (stdout === '') throw new Error(stderr);
      return JSON.parse(stdout);
    },
    /** Runs the program at a terminal, and waits for its first screen. */
    async open(
      parameters: Parameters,
      options: Partial<TerminalOptions> & { until?: string | RegExp } = {},
    ) {
      const terminal = new Terminal(listOf(parameters), { home, ...options });
      onTestFinished(async () => void (await terminal.kill()));
      await terminal.see(options.until ?? /quit/);
      return terminal;
    },
  };
}
