import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, once } from 'es-toolkit';
import { create, type Font } from 'fontkit';
import { refuse } from '../../../text/input-error';
import { LIMITS } from '../../../text/limits';
import { readBytes } from '../../storage/read-file';

export type Face = { bytes: Buffer; font: Font; isInCollection: boolean };

const COLOUR_TABLES = ['CBDT', 'sbix', 'COLR', 'SVG '];

/** Refuses a font that PDFKit would throw on, or draw nothing from. */
export function openFace(bytes: Buffer): Face {
  const [, opened] = attempt(() => create(bytes));
  const font = opened && 'fonts' in opened ? opened.fonts[0] : opened;
  const { tables = {} } = (font as { directory?: { tables: object } } | null)?.directory ?? {};
  if (COLOUR_TABLES.some((table) => table in tables)) {
    refuse('It is a colour font, whose pictures cannot be printed. Use a font of plain outlines.');
  }
  if (!font || font.type === 'WOFF2' || !['glyf', 'CFF '].some((table) => table in tables)) {
    refuse('It is not a font that can be printed. Use a .ttf, .otf or .ttc file.');
  }
  return { bytes, font, isInCollection: font !== opened };
}

export function hasLetters({ font }: Face, text: string): boolean {
  return [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0)!));
}

/** The first font on this computer that has all of a text's letters. Plain upright ones are tried first. */
export function systemFaceFor(text: string): Face | undefined {
  for (const file of systemFonts()) {
    const [, face] = attempt(() => openFace(readBytes(file, LIMITS.fontFileBytes)));
    if (face && attempt(() => hasLetters(face, text))[1]) return face;
  }
  return undefined;
}

const systemFonts = once((): string[] => {
  const { WINDIR = 'C:\\Windows', LOCALAPPDATA = '', HOME = '' } = process.env;
  const folders = {
    darwin: ['/System/Library/Fonts', '/Library/Fonts', join(HOME, 'Library/Fonts')],
    win32: [join(WINDIR, 'Fonts'), join(LOCALAPPDATA, 'Microsoft/Windows/Fonts')],
  }[process.platform as string] ?? [
    '/usr/share/fonts',
    '/usr/local/share/fonts',
    join(HOME, '.local/share/fonts'),
    join(HOME, '.fonts'),
  ];
  const files = folders.flatMap((folder) =>
    (attempt(() => readdirSync(folder, { recursive: true, encoding: 'utf8' }))[1] ?? []).map(
      (name) => join(folder, name),
    ),
  );
  // The Last Resort font has a placeholder for every character.
  const fonts = files.filter(
    (file) => /\.(ttf|otf|ttc)$/i.test(file) && !/last ?resort/i.test(file),
  );
  const rank = (file: string): number =>
    (/italic|oblique|thin|light|mono|unifont/i.test(file) ? 2 : 0) +
    (/sans|gothic|hei/i.test(file) ? 0 : 1);
  return fonts.toSorted((a, b) => rank(a) - rank(b));
});
