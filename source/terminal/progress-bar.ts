const WIDTH = 30;
/** A job that is over sooner than this needs no bar. */
const QUIET_MS = 250;

/** A bar on standard error, when that is a terminal. */
export class ProgressBar {
  readonly #label: string;
  readonly #startedAt = performance.now();
  #shown = '';

  constructor(label: string) {
    this.#label = label;
  }

  readonly show = (share: number): void => {
    if (!process.stderr.isTTY || performance.now() - this.#startedAt < QUIET_MS) return;
    const line = `${this.#label} [${'#'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '.')}] ${Math.floor(share * 100)}%`;
    if (line !== this.#shown) process.stderr.write(`\r${line}`);
    this.#shown = line;
  };

  readonly clear = (): void => {
    // Two more, for the ^C that the terminal may have echoed.
    if (this.#shown) process.stderr.write(`\r${' '.repeat(this.#shown.length + 2)}\r`);
  };
}
