import { EventEmitter } from 'node:events';
import { printable } from '../text/clean';
import { KeySplitter } from './key-splitter';

const CTRL_C = '\x03';
const CTRL_Z = '\x1a';
/** Ctrl+C jumps the queue after this long, so that it works even when the app is busy. */
const INTERRUPT_GRACE_MS = 150;
/** The gap that parts pasted characters from typed ones. No hand types as fast, and no paste pauses for longer. */
const PASTE_GAP_MS = 25;

/**
 * Ink's stdin. Ink's input components read stale state when keys come in a burst, so this hands
 * over one key, and the next only when the app says that it has dealt with that one.
 */
export class KeyQueue extends EventEmitter {
  readonly isTTY = true;
  readonly #splitter = new KeySplitter();
  readonly #waiting: string[] = [];
  #readable: string | null = null;
  #isAppIdle = false;
  #takesLists = false;
  /** What has gone to the app since the last pause, Enter or change of screen. */
  #deliveredLine = '';
  #receivedAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  receive(input: string): void {
    clearTimeout(this.#timer);
    if (this.#isQuiet) this.#deliveredLine = '';
    this.#receivedAt = performance.now();
    this.#enqueue(this.#splitter.push(input));
    const { waitMs } = this.#splitter;
    if (waitMs !== undefined) {
      this.#timer = setTimeout(() => this.#enqueue(this.#splitter.flush()), waitMs);
    }
  }

  /** Releases the next key. `takesLists` is whether somebody might paste names on the screen that is showing. */
  readonly onIdle = (takesLists: boolean): void => {
    // Waiting a turn lets signals, timers and saves in between the keys of a long burst.
    setImmediate(() => {
      if (!this.#takesLists) this.#deliveredLine = '';
      this.#takesLists = takesLists;
      this.#isAppIdle = true;
      this.#release();
    });
  };

  read(): string | null {
    const key = this.#readable;
    this.#readable = null;
    return key;
  }

  // Ink calls these on any stdin. The real one is set up by whoever feeds this queue.
  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}

  get #isQuiet(): boolean {
    return performance.now() - this.#receivedAt >= PASTE_GAP_MS;
  }

  #enqueue(keys: string[]): void {
    for (const key of keys) this.#waiting.push(key);
    if (keys.includes(CTRL_C)) setTimeout(() => this.#deliver(CTRL_C), INTERRUPT_GRACE_MS).unref();
    this.#release();
  }

  #release(): void {
    while (this.#isAppIdle && this.#waiting.length > 0) {
      const listLength = this.#takesLists
        ? pastedListLength(this.#deliveredLine, this.#waiting)
        : 0;
      const mayBeUnfinishedPaste =
        listLength > 0 ||
        (this.#takesLists && this.#waiting[0] === '\r' && this.#deliveredLine !== '');
      if (mayBeUnfinishedPaste && !this.#isQuiet) {
        return void setTimeout(() => this.#release(), PASTE_GAP_MS);
      }
      const key =
        listLength > 0
          ? this.#waiting.splice(0, listLength).join('').replaceAll('\r', '\n')
          : this.#waiting.shift()!;
      if (key === CTRL_Z) this.emit('suspend');
      else this.#deliver(key);
    }
  }

  #deliver(key: string): void {
    this.#deliveredLine = printable(key) === key ? this.#deliveredLine + key : '';
    this.#isAppIdle = false;
    this.#readable = key;
    this.emit('readable');
  }
}

const isText = (key: string): boolean => key === '\r' || key === '\t' || printable(key) === key;

/** "ggg" and "jj" are keys. Two different letters together, a capital or another alphabet are a name. */
const looksLikeName = (line: string): boolean =>
  /^[^a-z]*[A-TV-Z\x80-\uffff]|([a-z])(?!\1)[a-z]/.test(line.slice(0, 200));

/**
 * Older consoles do not bracket a paste, so a list arrives as fast typing with an Enter on each line.
 * Returns how many of the waiting keys are such a list. `delivered` is what the app has had of it.
 */
function pastedListLength(delivered: string, waiting: readonly string[]): number {
  const end = waiting.findIndex((key) => !isText(key));
  const keys = end === -1 ? waiting : waiting.slice(0, end);
  const [first = '', ...rest] = (delivered + keys.join('')).split('\r');
  return looksLikeName(first) && rest.some(looksLikeName) ? keys.length : 0;
}
