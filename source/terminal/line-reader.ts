import { createInterface } from 'node:readline';

/** Standard input by the line. It is left untouched until the first line is wanted. */
export class LineReader {
  #lines: AsyncIterator<string> | undefined;

  get hasRead(): boolean {
    return this.#lines !== undefined;
  }

  /** The next line, or nothing once the input has ended. */
  async next(): Promise<string | undefined> {
    // A roster may have used it all up.
    if (process.stdin.readableEnded && !this.#lines) return undefined;
    this.#lines ??= createInterface({ input: process.stdin, crlfDelay: Infinity })[
      Symbol.asyncIterator
    ]();
    const line = await this.#lines.next();
    return line.done ? undefined : line.value.replace(/^\ufeff/, '');
  }
}

const CTRL_C = '\x03';

/** Reads from a terminal without showing what is typed. Raw mode swallows Ctrl+C, so that is passed on. */
export async function withoutEcho<T>(read: () => Promise<T>): Promise<T> {
  const { stdin } = process;
  if (!stdin.isTTY) return read();
  const passOnInterrupt = (data: Buffer | string): void => {
    if (data.includes(CTRL_C)) process.emit('SIGINT', 'SIGINT');
  };
  stdin.setRawMode(true).on('data', passOnInterrupt);
  try {
    return await read();
  } finally {
    stdin.setRawMode(false).off('data', passOnInterrupt);
  }
}
