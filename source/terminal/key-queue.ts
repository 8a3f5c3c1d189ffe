import { EventEmitter } from 'node:events';
import { KeySplitter } from './key-splitter';

const CTRL_Z = '\x1a';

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
  #timer: NodeJS.Timeout | undefined;

  receive(input: string): void {
    clearTimeout(this.#timer);
    this.#enqueue(this.#splitter.push(input));
    const { patienceMs } = this.#splitter;
    if (patienceMs !== undefined) {
      this.#timer = setTimeout(() => this.#enqueue(this.#splitter.decide()), patienceMs);
    }
  }

  readonly onIdle = (): void => {
    // Waiting a turn lets signals, timers and saves in between the keys of a long burst.
    setImmediate(() => {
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

  #enqueue(keys: string[]): void {
    for (const key of keys) this.#waiting.push(key);
    this.#release();
  }

  #release(): void {
    while (this.#isAppIdle && this.#waiting.length > 0) {
      const key = this.#waiting.shift()!;
      if (key === CTRL_Z) {
        this.emit('suspend');
        continue;
      }
      this.#isAppIdle = false;
      this.#readable = key;
      this.emit('readable');
    }
  }
}
