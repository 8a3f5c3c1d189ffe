import { delimiter, dirname, parse } from 'node:path';
import { compact } from 'es-toolkit';
import { fstatSync, realpathSync } from 'node:fs';
import { writeAll } from '../services/storage/write-file';
import { releaseDeadTerminal } from '../terminal/capabilities';
import { toAscii } from '../text/ascii';
import { printable } from '../text/clean';
import { Failure, InputError, messageOf } from '../text/input-error';
import { causeOf } from '../text/system-errors';

const STDOUT = 1;

/** What runs this program from any terminal, in any folder. */
export function commandToType(): string {
  const script = process.argv[1]!;
  // npm puts folders on the path that another terminal does not have.
  const isInstalled =
    process.env.npm_lifecycle_script === undefined &&
    parse(script).name === 'parlour-tui' &&
    (process.env.PATH ?? '').split(delimiter).includes(dirname(script));
  if (isInstalled) return 'parlour-tui';
  const path = realpathSync(script);
  if (/^[\w/.:@-]+$/.test(path)) return `node ${path}`;
  return process.platform === 'win32'
    ? `node "${path}"`
    : `node '${path.replaceAll("'", "'\\''")}'`;
}

export function cannotPrint(error: unknown): Failure {
  return new Failure(`The output cannot be written: ${causeOf(error)}.`);
}

/** Writes to standard output. A file is written directly, since Node's stream ignores a write that a full disk cut short. */
export function writeOutput(text: string): void {
  const target = fstatSync(STDOUT);
  // On Windows, a pipe does not say that it is one.
  if (process.stdout.isTTY || !(target.isFile() || target.isCharacterDevice())) {
    return void process.stdout.write(text);
  }
  try {
    writeAll(STDOUT, text);
  } catch (error) {
    throw cannotPrint(error);
  }
}

export function linesAsText({ ascii }: { ascii?: boolean }, lines: readonly string[]): string {
  const text = lines.map((line) => `${line}\n`).join('');
  return ascii ? toAscii(text) : text;
}

export function print(flags: { ascii?: boolean }, lines: readonly string[]): void {
  writeOutput(linesAsText(flags, lines));
}

export function printJson(document: unknown): void {
  writeOutput(`${JSON.stringify(document)}\n`);
}

/** Every remark so far. The full screen covers standard error, so it shows them again. */
export const remarks: string[] = [];

/** Passes on what the reader of a file has to say, and returns what it read. */
export function remarked<T>({ content, notes }: { content: T; notes: string[] }): T {
  remark(...notes);
  return content;
}

/** Prints notes on standard error, where they cannot confuse a script that reads the output. */
export function remark(...notes: (string | undefined)[]): void {
  for (const note of compact(notes)) {
    remarks.push(printable(note));
    process.stderr.write(`parlour-tui: ${note.split('\n').map(printable).join('\n')}\n`);
  }
}

/** Prints an error in one or two lines, with no stack trace. Returns the exit code. */
export function reportError(error: unknown): number {
  if (error instanceof InputError || error instanceof Failure) remark(error.message);
  else if (error instanceof Error && 'syscall' in error) {
    const { path = String(error.syscall).includes('cwd') ? 'The current folder' : 'A file' } =
      error as NodeJS.ErrnoException;
    remark(`${path} cannot be used: ${causeOf(error)}.`);
  } else {
    remark(
      `Internal error: ${messageOf(error).split('\n')[0]}\nA saved game opens again with "parlour-tui resume".`,
    );
  }
  return error instanceof InputError ? 2 : 1;
}

/** Exits, once everything that was printed has reached its reader. */
export function exitWith(code: number): void {
  const exit = (): void => {
    releaseDeadTerminal();
    process.exit(code);
  };
  process.stderr.write('', () =>
    process.stdout.writableLength > 0 ? process.stdout.write('', exit) : exit(),
  );
}
