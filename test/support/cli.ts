import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from './folders';
import { cleanEnvironment, CLI, Terminal, type TerminalOptions } from './terminal';

/** Words with spaces between, or a list when one of them has a space in it. */
type Parameters = string | string[];

const listOf = (parameters: Parameters) =>
  typeof parameters === 'string' ? parameters.split(' ').filter(Boolean) : parameters;

/** One user's machine: a folder that is both the data folder and the working one. */
export function newMachine() {
  const home = scratchFolder();
  const savesFolder = join(home, 'saves');

  const run = (parameters: Parameters, input: string | Buffer = '') => {
    const options = {
      cwd: home,
      env: cleanEnvironment(home),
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
    saves: () => saveFiles().map((file) => JSON.parse(readFileSync(file, 'utf8'))),
    json(parameters: Parameters) {
      const { stdout, stderr } = run([...listOf(parameters), '--json']);
      expect(stderr).toBe('');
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
