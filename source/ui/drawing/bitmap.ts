import { times } from 'es-toolkit/compat';

/** Rows of pixels, with `#` for ink. */
export type Bitmap = readonly string[];

/** The columns and half rows that one pixel takes. Equal numbers look square. */
export type Scale = { across: number; down: number };

const HALF_BLOCKS = ' ▀▄█';

export function scaled(bitmap: Bitmap, { across, down }: Scale): Bitmap {
  return bitmap.flatMap((row) => {
    const wide = row.replace(/./g, (pixel) => pixel.repeat(across));
    return times(down, () => wide);
  });
}

export function mirrored(bitmap: Bitmap): Bitmap {
  return bitmap.map((row) => [...row].reverse().join(''));
}

/** Draws a bitmap, two rows of pixels to a line. `drop` moves the picture down by that many half rows. */
export function drawBitmap(bitmap: Bitmap, drop = 0): string[] {
  return times(Math.ceil((bitmap.length + drop) / 2), (line) => {
    const [upper, lower] = [bitmap[2 * line - drop], bitmap[2 * line + 1 - drop]];
    let blocks = '';
    for (let column = 0; column < bitmap[0]!.length; column++) {
      blocks += HALF_BLOCKS[Number(upper?.[column] === '#') + 2 * Number(lower?.[column] === '#')];
    }
    return blocks;
  });
}

/** Cuts a strip of pictures, side by side with spaces between, into its bitmaps. */
export function readStrip(strip: string): Bitmap[] {
  const rows = strip
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  return rows[0]!.map((_, index) => rows.map((row) => row[index]!));
}
