import { EventEmitter } from 'node:events';
import { printable } from '../text/clean';
import { lengthOfList } from './bare-paste';
import { KeySplitter } from './key-splitter';

const CTRL_C = '\x03';
const CTRL_Z = '\x1a';
/** Keys that were typed before Ctrl+C get this long. */
const INTERRUPT_GRACE_MS = 150;
/** No hand types as fast as this, and no paste pauses for longer. */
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
  #rushedLine = '';
  #receivedAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  receive(input: string): void {
    clearTimeout(this.#timer);
    if (this.#isQuiet) this.#rushedLine = '';
    this.#receivedAt = performance.now();
    this.#enqueue(this.#splitter.push(input));
    const { patienceMs } = this.#splitter;
    if (patienceMs !== undefined) {
      this.#timer = setTimeout(() => this.#enqueue(this.#splitter.decide()), patienceMs);
    }
  }

  /** `takesLists` is whether somebody might paste names on the screen that is showing. */
  readonly onIdle = (takesLists: boolean): void => {
    // Waiting a turn lets signals, timers and saves in between the keys of a long burst.
    setImmediate(() => {
      if (!this.#takesLists) this.#rushedLine = '';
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
    if (keys.includes(CTRL_C)) setTimeout(() => this.#hand(CTRL_C), INTERRUPT_GRACE_MS).unref();
    this.#release();
  }

  #release(): void {
    while (this.#isAppIdle && this.#waiting.length > 0) {
      const listLength = this.#takesLists ? lengthOfList(this.#rushedLine, this.#waiting) : 0;
      const mayGoOn =
        listLength > 0 ||
        (this.#takesLists && this.#waiting[0] === '\r' && this.#rushedLine !== '');
      if (mayGoOn && !this.#isQuiet) return void setTimeout(() => this.#release(), PASTE_GAP_MS);
      const key =
        listLength > 0
          ? this.#waiting.splice(0, listLength).join('').replaceAll('\r', '\n')
          : this.#waiting.shift()!;
      if (key === CTRL_Z) this.emit('suspend');
      else this.#hand(key);
    }
  }

  #hand(key: string): void {
    this.#rushedLine = printable(key) === key ? this.#rushedLine + key : '';
    this.#isAppIdle = false;
    this.#readable = key;
    this.emit('readable');
  }
}
