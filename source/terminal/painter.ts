import { EventEmitter } from 'node:events';
import type { WriteStream } from 'node:tty';
import { toAscii } from '../text/ascii';
import type { Look, Needs } from '../text/look';
import { adapterFor } from './quirks';
import { repaintRow } from './repaint-row';

// The alternate screen, no cursor, no auto-wrap, and bracketed paste.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
// Clicks, in the form that works in a window of any size.
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';

// eslint-disable-next-line no-control-regex -- colours are escape sequences
const COLOR = /\x1b\[(?:[349]\d|10\d)(?:;\d+)*m/g;

/**
 * Ink's stdout. Ink itself clears the screen, scrollback and all, whenever a frame is as tall as
 * the window. In debug mode it hands over whole frames instead, and this paints only what changed.
 */
export class Painter extends EventEmitter {
  readonly #terminal: WriteStream;
  readonly #makeDrawable: (line: string) => string;
  #painted: string[] = [];
  #frame = '';
  #isOpen = false;
  #needs: Needs;

  constructor(terminal: WriteStream, look: Look) {
    super();
    this.#terminal = terminal;
    this.#makeDrawable = look.isAscii ? toAscii : adapterFor(process);
    this.#needs = { hasColor: look.hasColor, hasMouse: false };
  }

  readonly onNeeds = (needs: Needs): void => {
    if (this.#isOpen && needs.hasMouse !== this.#needs.hasMouse) {
      this.#terminal.write(needs.hasMouse ? MOUSE_ON : MOUSE_OFF);
    }
    this.#needs = needs;
  };

  // Some terminals, such as a serial line, report no size.
  get columns(): number {
    return this.#terminal.columns || 80;
  }

  get rows(): number {
    return this.#terminal.rows || 24;
  }

  open(): void {
    this.#isOpen = true;
    this.#terminal.write(ENTER + (this.#needs.hasMouse ? MOUSE_ON : ''));
    this.invalidate();
    this.write(this.#frame);
  }

  close(): void {
    if (this.#isOpen) this.#terminal.write((this.#needs.hasMouse ? MOUSE_OFF : '') + LEAVE);
    this.#isOpen = false;
  }

  /** Makes the next frame repaint every row. After a resize, the terminal may show anything. */
  invalidate(): void {
    this.#painted = [];
  }

  write(frame: string, done?: () => void): boolean {
    this.#frame = frame;
    if (this.#isOpen && frame !== '') this.#paint(frame.split('\n'));
    done?.();
    return true;
  }

  #paint(lines: string[]): void {
    let update = '';
    for (let row = 0; row < this.rows; row++) {
      const line = this.#adapt(lines[row] ?? '');
      if (line === this.#painted[row]) continue;
      update += repaintRow(row, this.#painted[row], line, this.columns);
      this.#painted[row] = line;
    }
    if (update !== '') this.#terminal.write(BEGIN_UPDATE + update + END_UPDATE);
  }

  #adapt(line: string): string {
    return this.#makeDrawable(this.#needs.hasColor ? line : line.replace(COLOR, ''));
  }
}
