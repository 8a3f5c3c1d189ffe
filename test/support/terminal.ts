import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  end: '\x1b[F',
  enter: '\r',
  esc: '\x1b',
  backspace: '\x7f',
  ctrlC: '\x03',
  ctrlU: '\x15',
  ctrlZ: '\x1a',
};

export const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

export type TerminalOptions = {
  home: string;
  size?: [number, number];
  env?: Record<string, string>;
  command?: string[];
};

const PATIENCE_MS = 20_000;

/** The user's environment, without whatever would change how the program draws, or slow every start of Node. */
export function cleanEnvironment(home: string) {
  const kept = Object.entries(process.env).filter(
    ([name]) =>
      !/^(CI|NO_COLOR|FORCE_COLOR|NODE_ENV|INK_SCREEN_READER|NODE_EXTRA_CA_CERTS)$/.test(name),
  );
  return { ...Object.fromEntries(kept), TERM: 'xterm-256color', PARLOUR_HOME: home };
}

/** The built program in a real pty, seen through a terminal emulator. */
export class Terminal extends EventEmitter {
  readonly emulator: xterm.Terminal;
  readonly pty: IPty;
  readonly exited: Promise<number>;
  /** Every byte that the program has written. */
  output = '';
  #hasExited = false;

  constructor(
    parameters: string[],
    {
      home,
      size: [cols, rows] = [80, 24],
      env,
      command = [process.execPath, CLI],
    }: TerminalOptions,
  ) {
    super();
    this.emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true, scrollback: 5000 });
    this.pty = spawn(command[0], [...command.slice(1), ...parameters], {
      cols,
      rows,
      cwd: home,
      env: { ...cleanEnvironment(home), ...env },
    });
    this.pty.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => this.emit('change'));
    });
    this.exited = new Promise((resolve) =>
      this.pty.onExit(({ exitCode, signal }) => {
        this.#hasExited = true;
        this.emulator.write('', () => resolve(signal ? -signal : exitCode));
      }),
    );
  }

  get lines() {
    const { active } = this.emulator.buffer;
    return Array.from({ length: this.emulator.rows }, (_, row) =>
      active
        .getLine(active.baseY + row)!
        .translateToString(true, 0, this.emulator.cols)
        .trimEnd(),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  /** The lines as they were printed. Where one that holds a path wraps differs between machines. */
  get unwrapped() {
    const { active } = this.emulator.buffer;
    return Array.from({ length: active.length }, (_, row) => active.getLine(row)!)
      .map((line) => (line.isWrapped ? '' : '\n') + line.translateToString(true))
      .join('');
  }

  /** Sends keys, and waits for what they should bring. */
  async press(keys: string, expected: Parameters<Terminal['see']>[0]) {
    this.pty.write(keys);
    await this.see(expected);
  }

  /** Moves a form's cursor down to the row that starts with `label`. */
  async goTo(label: string) {
    while (!new RegExp(`❯ +${label}`).test(this.text)) {
      const before = this.text;
      await this.press(KEY.down, (text) => text !== before);
    }
  }

  async see(expected: string | RegExp | ((text: string) => boolean)) {
    const matches = (text: string) =>
      typeof expected === 'string'
        ? text.includes(expected)
        : expected instanceof RegExp
          ? expected.test(text)
          : expected(text);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    // A frame can arrive in pieces, and only a whole one counts.
    while (this.emulator.modes.synchronizedOutputMode || !matches(this.text)) {
      await once(this, 'change', { signal }).catch(() => {
        throw new Error(`Never saw ${expected} on:\n${this.text}`);
      });
    }
  }

  resize(columns: number, rows: number) {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  quit() {
    this.pty.write(KEY.ctrlC);
    return this.exited;
  }

  kill(signal = 'SIGKILL') {
    if (!this.#hasExited) this.pty.kill(signal);
    return this.exited;
  }
}
