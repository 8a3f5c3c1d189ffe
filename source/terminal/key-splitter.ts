import { printable, splitLines } from '../text/clean';

const ESCAPE = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const WORD_LEFT = '\x1b[1;3D';
const WORD_RIGHT = '\x1b[1;3C';

/* eslint-disable no-control-regex -- keys are control sequences */
const SEQUENCE = /^\x1b(?:\x1b[[O][A-D]|[bf]|\[M[^]{3}|\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O[@-~])/u;
const UNFINISHED_SEQUENCE = /^\x1b(?:\[[0-?]*[ -/]*|O)?$/;
// Arrows, Home, End, Shift+Tab, Delete, the page keys and a left click. Ink crashes on some of the others.
const KNOWN_SEQUENCE = /^\x1b(?:[[O][A-DFH]|\[Z|\[[13-8]~|\[<0;\d+;\d+M)$/;
const MODIFIED_ARROW = /^\x1b(?:\x1b[[O]|\[1;\d+)([A-DFH])$/;
// Esc and a letter in one read is Alt or Option with that letter, since nobody types so fast.
const ALT_CHORDS = /^(?:\x1b[ac-eg-z\x7f])+$/;
// Ctrl+C, Backspace, Tab, Enter, Ctrl+U and Ctrl+Z. A text field would type the others as letters.
const KNOWN_CONTROL = /[\x03\b\t\r\x15\x1a]/;
/* eslint-enable no-control-regex */

/** Keys that terminals send in several ways, and the one way that is passed on. */
const SPELLINGS = new Map([
  // Ink would take this Backspace for Delete.
  ['\x7f', '\b'],
  ['\x1bb', WORD_LEFT],
  ['\x1bf', WORD_RIGHT],
  // The keypad, in its application mode.
  ...Array.from(
    '*+,-./0123456789=\r',
    (key) =>
      [`\x1bO${key === '=' ? 'X' : String.fromCharCode(key.charCodeAt(0) + 64)}`, key] as const,
  ),
]);

/** An arrow key can arrive in two reads, and its first byte is the Escape key's. */
const ESCAPE_WAIT_MS = 20;
const PASTE_WAIT_MS = 2000;

/** Cuts what the terminal sends into single keys and whole pastes, spelled as Ink knows them, and drops the rest. */
export class KeySplitter {
  #held = '';
  #wasReturn = false;

  /** How long to wait for the rest of what it holds, if it holds anything. */
  get waitMs(): number | undefined {
    if (this.#held === '') return undefined;
    return this.#held.startsWith(PASTE_START) ? PASTE_WAIT_MS : ESCAPE_WAIT_MS;
  }

  push(input: string): string[] {
    const keys: string[] = [];
    if (this.#held === '' && ALT_CHORDS.test(input)) return keys;
    this.#held += input;
    while (this.#held !== '' && !UNFINISHED_SEQUENCE.test(this.#held)) {
      const key = this.#held.startsWith(PASTE_START) ? this.#takePaste() : this.#takeKey();
      if (key === undefined) break;
      if (key !== '') keys.push(key);
    }
    return keys;
  }

  /** Call this when nothing more has come: a lone escape is then the Escape key, and a paste is over. */
  flush(): string[] {
    if (this.#held.startsWith(PASTE_START)) return this.push(PASTE_END);
    return this.#take(this.#held.length) === ESCAPE ? [ESCAPE] : [];
  }

  #takePaste(): string | undefined {
    const end = this.#held.indexOf(PASTE_END);
    if (end === -1) return undefined;
    const text = this.#take(end + PASTE_END.length).slice(PASTE_START.length, end);
    return splitLines(text)
      .map((line) => line.split('\t').map(printable).join('\t'))
      .join('\n');
  }

  #takeKey(): string {
    const sequence = SEQUENCE.exec(this.#held)?.[0];
    const key = this.#take((sequence ?? String.fromCodePoint(this.#held.codePointAt(0)!)).length);
    const wasReturn = this.#wasReturn;
    this.#wasReturn = key === '\r';
    if (key === '\n') return wasReturn ? '' : '\r';
    const respelled = SPELLINGS.get(key);
    if (respelled) return respelled;
    if (sequence === undefined) {
      return key === ESCAPE || KNOWN_CONTROL.test(key) ? key : printable(key);
    }

    const [, arrow] = MODIFIED_ARROW.exec(key) ?? [];
    if (arrow !== undefined) return { C: WORD_RIGHT, D: WORD_LEFT }[arrow] ?? `\x1b[${arrow}`;
    return KNOWN_SEQUENCE.test(key) ? key : '';
  }

  #take(length: number): string {
    const taken = this.#held.slice(0, length);
    this.#held = this.#held.slice(length);
    return taken;
  }
}
