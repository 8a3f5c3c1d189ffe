import { fstatSync } from 'node:fs';
import { compact } from 'es-toolkit';
import { writeAll } from '../services/write-file';
import { toAscii } from '../text/ascii';
import { printable } from '../text/clean';
import { Failure } from '../text/input-error';
import { causeOf } from '../text/system-errors';

const STDOUT = 1;

export function cannotPrint(error: unknown): Failure {
  return new Failure(`The output cannot be written: ${causeOf(error)}.`);
}

/** Node's own stream to a file takes no notice of a short write. */
export function writeOutput(text: string): void {
  const target = fstatSync(STDOUT);
  if (process.stdout.isTTY || target.isFIFO() || target.isSocket()) {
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

/** All the remarks so far, which the full screen would cover. */
export const remarks: string[] = [];

/** Passes on what the reader of a file has to say, and returns what it read. */
export function remarked<T>({ content, notes }: { content: T; notes: string[] }): T {
  remark(...notes);
  return content;
}

/** For what a script that reads the output must not trip over. */
export function remark(...notes: (string | undefined)[]): void {
  for (const note of compact(notes)) {
    remarks.push(printable(note));
    process.stderr.write(`parlour-tui: ${note.split('\n').map(printable).join('\n')}\n`);
  }
}
