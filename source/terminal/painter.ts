import { EventEmitter } from 'node:events';
import type { WriteStream } from 'node:tty';
import { toAscii } from '../text/ascii';
import type { Look, Needs } from '../text/look';
import { isNarrow, mapCharacters, unstyled, widthOf } from '../text/width';
import { adapterFor } from './quirks';

// The alternate screen, no cursor, no auto-wrap, and bracketed paste.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
// Clicks, in the form that works in a window of any size.
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const ERASE_TO_END = '\x1b[K';

// eslint-disable-next-line no-control-regex -- colours are escape sequences
const COLOR = /\x1b\[(?:[349]\d|10\d)(?:;\d+)*m/g;

/**
 * Ink's stdout. Ink itself clears the screen, scrollback and all, whenever a frame is as tall as
 * the window. In debug mode it hands over whole frames instead, and this paints the rows that changed.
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
    if (needs.hasColor !== this.#needs.hasColor) this.invalidate();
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
      const line = lines[row] ?? '';
      if (line === this.#painted[row]) continue;
      this.#painted[row] = line;
      update += `\x1b[${row + 1};1H${this.#adapt(line)}`;
    }
    if (update !== '') this.#terminal.write(BEGIN_UPDATE + update + END_UPDATE);
  }

  #adapt(line: string): string {
    const colored = this.#needs.hasColor ? line : line.replace(COLOR, '');
    const drawn = this.#makeDrawable(colored);
    // Terminals disagree about the width of emoji, so the cursor is moved to the proper column after each one.
    if (!isNarrow(unstyled(drawn))) {
      return (
        ERASE_TO_END +
        mapCharacters(drawn, (character, end) =>
          isNarrow(character) ? character : `${character}\x1b[${end + 1}G`,
        )
      );
    }
    // On a full row the cursor stays in the last cell, which erasing would empty.
    return widthOf(drawn) < this.columns ? drawn + ERASE_TO_END : drawn;
  }
}
