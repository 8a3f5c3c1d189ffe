import bundledFont from 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf';
import { memoize, sumBy } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Paper } from '../../../state/core/remembered';
import { printable, quoted, tidy } from '../../../text/clean';
import { refuse, within } from '../../../text/input-error';
import { LIMITS } from '../../../text/limits';
import { graphemes } from '../../../text/width';
import { typedPath } from '../../storage/paths';
import { readBytes } from '../../storage/read-file';
import { RIGHT_TO_LEFT, stretchesOf } from './directions';
import { type Face, hasLetters, openFace, systemFaceFor } from './fonts';

export type Box = { x: number; y: number; width: number; height: number };

export type Layout = 'portrait' | 'landscape';
export type TextStyle = { size: number; color?: string; align?: 'left' | 'center' | 'right' };

export const INK = { black: '#111111', grey: '#666666', rule: '#999999' };
/** The height of a capital letter's middle above the baseline, as a share of the font size. */
const CAPITAL_MIDDLE = 0.365;

/** The stand-in for a character that no font has. */
const MISSING = '□';
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}/u;

/** A finished PDF, and the texts in it that have characters which no font could draw. */
export type Drawn = { bytes: Buffer; incomplete: string[] };

/** Part of a line, in one font and one direction. */
type Run = { text: string; face: number };

// With features, pdfkit lays a run out as a whole, which keeps right-to-left words in order.
const optionsFor = ({ text }: Run): PDFKit.Mixins.TextOptions => ({
  lineBreak: false,
  baseline: 'alphabetic',
  ...(RIGHT_TO_LEFT.test(text) && { features: [] }),
});

/** A PDF being drawn, which sets text only in a font that really has its letters. */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument;
  readonly #faces: Face[] = [];
  readonly #incomplete = new Set<string>();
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

  /** Starts a page, and returns its size. */
  newPage(paper: Paper, layout: Layout = 'portrait'): { width: number; height: number } {
    return this.pdf.addPage({ size: paper.toUpperCase(), layout, margin: 0 }).page;
  }

  /** A thin box to write in. */
  outline({ x, y, width, height }: Box): void {
    this.pdf.rect(x, y, width, height).lineWidth(0.6).stroke(INK.rule);
  }

  /** A thin line to write on. */
  rule({ x, y }: { x: number; y: number }, width: number): void {
    this.pdf.moveTo(x, y).lineTo(x + width, y);
    this.pdf.lineWidth(0.6).stroke(INK.rule);
  }

  /** Notes which of these cannot be printed whole, so that they are named as the user wrote them. */
  noteIncomplete(texts: readonly string[]): void {
    for (const text of texts) if (this.#lackingIn(text).length > 0) this.#incomplete.add(text);
  }

  /** Refuses a text of which nothing can be drawn. Call it first, so that a long job fails at once. */
  checkCanDraw(texts: readonly string[]): void {
    for (const text of texts) {
      if (this.#lackingIn(text).join('') === text.replaceAll(' ', '')) {
        refuse(
          `No font on this computer can draw ${quoted(text)}. Change the text, or give a font that has its characters with --font FILE.`,
        );
      }
    }
  }

  /** Sets one line in the middle of a box's height, shrunk to fit its width. */
  text(text: string, box: Box, { size, color = INK.black, align = 'center' }: TextStyle): void {
    const isNamed = (letter: string): boolean =>
      [...this.#incomplete].some((named) => named.includes(letter));
    if (!this.#lackingIn(text).every(isNamed)) this.#incomplete.add(text);

    const natural = this.widthOf(text);
    const fitted = Math.min(size, box.width / natural);
    let x = box.x + (box.width - natural * fitted) * { left: 0, center: 0.5, right: 1 }[align];
    const y = box.y + box.height / 2 + fitted * CAPITAL_MIDDLE;
    for (const run of this.#runsOf(text)) {
      const width = this.#widthOfRun(run) * fitted;
      this.pdf.font(`face ${run.face}`).fontSize(fitted).fillColor(color);
      this.pdf.text(run.text, x, y, optionsFor(run));
      x += width;
    }
  }

  /** The width of a text in a font of one point. */
  widthOf(text: string): number {
    return sumBy(this.#runsOf(text), this.#widthOfRun);
  }

  async finish(): Promise<Drawn> {
    this.pdf.end();
    return { bytes: await this.#done, incomplete: [...this.#incomplete] };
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

  /** The first of the fonts in use that has all of a text's letters. */
  #knownFaceFor(text: string): number | undefined {
    const index = this.#faces.findIndex((face) => hasLetters(face, text));
    return index === -1 ? undefined : index;
  }

  readonly #faceForLetter = memoize((letter: string): number | undefined => {
    const known = this.#knownFaceFor(letter);
    const found = known === undefined ? systemFaceFor(letter) : undefined;
    return found ? this.#add(found) : known;
  });

  readonly #lackingIn = memoize((text: string): string[] =>
    graphemes(text).filter((letter) => this.#faceForLetter(letter) === undefined),
  );

  /** A text's runs, from left to right. An emoji that no font has is left out, and any other character is marked. */
  readonly #runsOf = memoize((text: string): Run[] => {
    const lacking = this.#lackingIn(text);
    const marked = graphemes(text).map((letter) =>
      lacking.includes(letter) ? (EMOJI.test(letter) ? '' : MISSING) : letter,
    );
    const drawable = lacking.length === 0 ? text : tidy(marked.join('')) || MISSING;
    return stretchesOf(drawable).flatMap((stretch) => {
      const whole = this.#knownFaceFor(stretch);
      const runs: Run[] = [];
      for (const letter of graphemes(stretch)) {
        const [face, last] = [whole ?? this.#faceForLetter(letter) ?? 0, runs.at(-1)];
        if (last?.face === face) last.text += letter;
        else runs.push({ text: letter, face });
      }
      return RIGHT_TO_LEFT.test(stretch) ? runs.reverse() : runs;
    });
  });

  readonly #widthOfRun = memoize((run: Run): number =>
    this.pdf.font(`face ${run.face}`).fontSize(1).widthOfString(run.text, optionsFor(run)),
  );
}
