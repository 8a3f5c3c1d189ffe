import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import bundledFont from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf';
import { create, type Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { printable, quoted } from '../../text/clean';
import { refuse, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { readBytes } from '../files';

export type Box = { x: number; y: number; width: number; height: number };
type Face = { name: string; font: Font };
type TextStyle = { size: number; color?: string; align?: 'left' | 'center' | 'right' };

export const INK = { black: '#111111', grey: '#666666', rule: '#999999' };
/** Where the middle of a capital letter is, above the baseline, as a share of the font size. */
const CAPITAL_MIDDLE = 0.365;

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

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
        this.#addFace('own', readBytes(ownFont, LIMITS.fontFileBytes)),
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
      // A font of coloured pictures has no outlines to embed.
      if (
        font.glyphForCodePoint(font.characterSet.at(-2)!).path === undefined ||
        font.type === 'WOFF2'
      ) {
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
    } catch {
      refuse('It is not a font that can be printed. Use a .ttf, .otf or .ttc file.');
    }
  }

  #faceFor(text: string): Face {
    if (RIGHT_TO_LEFT.test(text) && /[\dA-Za-z]/.test(text)) {
      refuse(`${quoted(text)} mixes two directions of writing, which cannot be printed.`);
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
