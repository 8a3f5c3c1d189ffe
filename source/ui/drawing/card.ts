import { type CardNumbers, hasSpot, type Variant } from '../../state/bingo/geometry';
import type { CardFace } from '../../state/bingo/view';
import type { Look } from '../../text/look';
import { centre, clip, padEnd, wrap } from '../../text/width';
import type { Area } from '../display';
import { hueAt } from '../theme';
import { drawerOf } from './drawer';
import { joinTiles, type Mark } from './tile';

export type CardPicture = CardFace & {
  /** The ball just called. */
  latest?: number;
  /** The spot under the dauber. */
  pointed?: number;
  /** Fits a face to a cell. Without it, one that is too long gives way to its short name. */
  shorten?: (face: string, cell: Area) => string;
};

const headingRows = ({ headings }: Variant): number => Math.min(1, headings.length);

export function cardSize(variant: Variant, cell: Area): Area {
  return {
    width: cell.width * variant.printedColumns,
    height: cell.height * variant.rows + headingRows(variant),
  };
}

/** The largest cell, of a pleasing shape, with which a card fits an area. */
export function cellFitting(variant: Variant, area: Area): Area {
  return drawerOf(variant).cellWithin({
    width: Math.floor(area.width / variant.printedColumns),
    height: Math.max(1, Math.floor((area.height - headingRows(variant)) / variant.rows)),
  });
}

/** The spot at a place in the drawing, if there is one. */
export function spotAt(
  variant: Variant,
  numbers: CardNumbers,
  cell: Area,
  x: number,
  y: number,
): number | undefined {
  const row = Math.floor((y - headingRows(variant)) / cell.height);
  return variant.layOut(numbers)[row]?.[Math.floor(x / cell.width)];
}

export function drawCard(variant: Variant, picture: CardPicture, cell: Area, look: Look): string[] {
  const { numbers, marks, won, wanted, latest, pointed, shorten } = picture;
  const drawer = drawerOf(variant);
  const tile = drawer.tiles(cell, look);
  const markOf = (spot: number): Mark => {
    if (!hasSpot(marks, spot)) return hasSpot(wanted, spot) ? 'missing' : 'none';
    if (numbers[spot] === latest) return 'latest';
    return hasSpot(won, spot) ? 'winning' : 'called';
  };
  const drawSpot = (spot: number | undefined, column: number): string[] => {
    if (spot === undefined) return tile('·', 'uncalled', hueAt(0));
    const ball = numbers[spot]!;
    const face = String(variant.faceOf(ball) || '★');
    const shown =
      shorten?.(face, cell) ?? (drawer.fits(face, cell) ? face : variant.shortNameOf(ball));
    return tile(shown, markOf(spot), hueAt(column), spot === pointed);
  };
  const rows = variant.layOut(numbers).flatMap((spots) => joinTiles(spots.map(drawSpot)));
  const heading = variant.headings.map((name, column) =>
    hueAt(column).text(padEnd(centre(` ${name}`, Math.max(4, cell.width - 1)), cell.width)),
  );
  return heading.length > 0 ? [heading.join(''), ...rows] : rows;
}

/** As much of a face as a cell holds, even if a word has to go on in the next row. */
export function cutAtEnd(face: string, { width, height }: Area): string {
  const lines = wrap(face, width - 2);
  // A number needs no margin, and is never cut.
  if (lines.length <= height || face.length <= 2) return face;
  const last = clip(lines.slice(height - 1).join(' '), width - 2);
  return [...lines.slice(0, height - 1), last].join(' ');
}

/** For a sample, which should look tidy and need not be read: no word is broken over two rows. */
export function cutEachWord(face: string, { width, height }: Area): string {
  const words = face.split(' ').map((word) => clip(word, width - 1));
  return wrap(words.join(' '), width - 1)
    .slice(0, height)
    .join(' ');
}
