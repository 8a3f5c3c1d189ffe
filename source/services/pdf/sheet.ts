import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import bundledFont from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf';
import { create, type Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { printable, quoted } from '../../text/clean';
import { InputError, refuse, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { typedPath } from '../paths';
import { readBytes } from '../read-file';

export type Box = { x: number; y: number; width: number; height: number };
type Face = { name: string; font: Font };
type TextStyle = { size: number; color?: string; align?: 'left' | 'center' | 'right' };

export const INK = { black: '#111111', grey: '#666666', rule: '#999999' };
/** Where the middle of a capital letter is, above the baseline, as a share of the font size. */
const CAPITAL_MIDDLE = 0.365;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
// PDFKit turns a right-to-left line round as a whole: digits, brackets and other alphabets with it.
const LEFT_TO_RIGHT = /[\p{N}()[\]{}<>]|(?![\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])\p{L}/u;
const COLOUR_TABLES = ['CBDT', 'sbix', 'COLR', 'SVG '];

/** A PDF being drawn, which sets text only in a font that really has its letters. */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument;
  readonly #faces: Face[] = [];
  readonly #done: Promise<Buffer>;

  constructor(title: string, ownFont: string | undefined) {
    const bundled = readFileSync(new URL(bundledFont, import.meta.url));
    // Naming a font here keeps pdfkit from looking for its standard ones, which are not bundled.
    this.pdf = new PDFDocument({
      autoFirstPage: false,
      font: bundled as unknown as string,
      info: { Title: title, Creator: 'parlour-tui' },
    });
    this.#done = buffer(this.pdf);
    this.#addFace('bundled', bundled);
    if (ownFont !== undefined) {
      within(printable(ownFont), () =>
        this.#addFace('own', readBytes(typedPath(ownFont), LIMITS.fontFileBytes)),
      );
    }
  }

  /** Refuses before any page is drawn. */
  checkCanDraw(texts: readonly string[]): void {
    for (const text of texts) this.#faceFor(text);
  }

  /** One line, in the middle of a box's height, and shrunk to fit its width. */
  text(text: string, box: Box, { size, color = INK.black, align = 'center' }: TextStyle): void {
    // With features, pdfkit lays the line out as a whole, which keeps right-to-left words in order.
    const options = {
      lineBreak: false,
      baseline: 'alphabetic',
      ...(RIGHT_TO_LEFT.test(text) && { features: [] }),
    } as const;
    const natural = this.pdf
      .font(this.#faceFor(text).name)
      .fontSize(size)
      .widthOfString(text, options);
    const scale = Math.min(1, box.width / natural);
    const x = box.x + (box.width - natural * scale) * { left: 0, center: 0.5, right: 1 }[align];
    this.pdf
      .fontSize(size * scale)
      .fillColor(color)
      .text(text, x, box.y + box.height / 2 + size * scale * CAPITAL_MIDDLE, options);
  }

  finish(): Promise<Buffer> {
    this.pdf.end();
    return this.#done;
  }

  #addFace(name: string, bytes: Buffer): void {
    try {
      const opened = create(bytes);
      const font = 'fonts' in opened ? opened.fonts[0]! : opened;
      const { tables } = (font as Font & { directory: { tables: object } }).directory;
      if (COLOUR_TABLES.some((table) => table in tables)) {
        refuse(
          'It is a colour font, whose pictures cannot be printed. Use a font of plain outlines.',
        );
      }
      if (font.type === 'WOFF2' || !['glyf', 'CFF '].some((table) => table in tables)) {
        throw new Error('No outlines');
      }
      this.pdf
        .registerFont(
          name,
          bytes,
          'fonts' in opened ? (font.postscriptName ?? undefined) : undefined,
        )
        .font(name);
      this.#faces.push({ name, font });
    } catch (error) {
      if (error instanceof InputError) throw error;
      refuse('It is not a font that can be printed. Use a .ttf, .otf or .ttc file.');
    }
  }

  #faceFor(text: string): Face {
    if (RIGHT_TO_LEFT.test(text) && LEFT_TO_RIGHT.test(text)) {
      refuse(
        `${quoted(text)} mixes two directions of writing, and would be printed in the wrong order.`,
      );
    }
    const hasLetters = ({ font }: Face): boolean =>
      [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0)!));
    const face = this.#faces.find(hasLetters);
    return (
      face ??
      refuse(
        `The font cannot draw ${quoted(text)}. Change the text, or give a font that has its characters (--font FILE, or Font file on the menu).`,
      )
    );
  }
}
