import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import bundledFont from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf';
import { memoize } from 'es-toolkit';
import PDFDocument from 'pdfkit';
import { printable, quoted } from '../../text/clean';
import { refuse, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { typedPath } from '../paths';
import { readBytes } from '../read-file';
import { type Face, hasLetters, openFace, systemFaceFor } from './fonts';

export type Box = { x: number; y: number; width: number; height: number };

export type TextStyle = { size: number; color?: string; align?: 'left' | 'center' | 'right' };

export const INK = { black: '#111111', grey: '#666666', rule: '#999999' };
/** Where the middle of a capital letter is, above the baseline, as a share of the font size. */
const CAPITAL_MIDDLE = 0.365;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
// PDFKit turns a right-to-left line round as a whole: digits, brackets and other alphabets with it.
const LEFT_TO_RIGHT = /[\p{N}()[\]{}<>]|(?![\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])\p{L}/u;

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
    this.#add(openFace(bundled));
    if (ownFont !== undefined) {
      within(printable(ownFont), () =>
        this.#add(openFace(readBytes(typedPath(ownFont), LIMITS.fontFileBytes))),
      );
    }
  }

  /** Refuses text that no font can draw. Call it first, so that a long job fails at once. */
  checkCanDraw(texts: readonly string[]): void {
    for (const text of texts) this.#fontFor(text);
  }

  /** One line, in the middle of a box's height, and shrunk to fit its width. */
  text(text: string, box: Box, { size, color = INK.black, align = 'center' }: TextStyle): void {
    // With features, pdfkit lays the line out as a whole, which keeps right-to-left words in order.
    const options = {
      lineBreak: false,
      baseline: 'alphabetic',
      ...(RIGHT_TO_LEFT.test(text) && { features: [] }),
    } as const;
    const natural = this.pdf.font(this.#fontFor(text)).fontSize(size).widthOfString(text, options);
    const scale = Math.min(1, box.width / natural);
    const x = box.x + (box.width - natural * scale) * { left: 0, center: 0.5, right: 1 }[align];
    this.pdf
      .fontSize(size * scale)
      .fillColor(color)
      .text(text, x, box.y + box.height / 2 + size * scale * CAPITAL_MIDDLE, options);
  }

  /** The width of a text in a font of one point. */
  widthOf(text: string): number {
    return this.pdf.font(this.#fontFor(text)).fontSize(1).widthOfString(text);
  }

  finish(): Promise<Buffer> {
    this.pdf.end();
    return this.#done;
  }

  #add(face: Face): number {
    const index = this.#faces.push(face) - 1;
    this.pdf.registerFont(
      `face ${index}`,
      face.bytes,
      face.isInCollection ? (face.font.postscriptName ?? undefined) : undefined,
    );
    return index;
  }

  /** The name of the first font that has all of a text's letters. */
  readonly #fontFor = memoize((text: string): string => {
    if (RIGHT_TO_LEFT.test(text) && LEFT_TO_RIGHT.test(text)) {
      refuse(
        `${quoted(text)} mixes two directions of writing, and would be printed in the wrong order.`,
      );
    }
    const known = this.#faces.findIndex((face) => hasLetters(face, text));
    const index = known === -1 ? this.#add(systemFaceFor(text) ?? refuseLetters(text)) : known;
    return `face ${index}`;
  });
}

function refuseLetters(text: string): never {
  return refuse(
    `No font on this computer can draw ${quoted(text)}. Change the text, or give a font that has its characters with --font FILE.`,
  );
}
