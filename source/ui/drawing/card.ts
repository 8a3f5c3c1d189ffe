import { times } from 'es-toolkit/compat';
import { hasSpot } from '../../engine/bingo/masks';
import type { CardNumbers, Variant } from '../../engine/bingo/variant';
import type { CardFace } from '../../state/bingo/view';
import type { Look } from '../../text/look';
import { centre, clip, padEnd, widthOf, wrap } from '../../text/width';
import type { Area } from '../display';
import { hueAt, MARK_HUE, theme } from '../theme';
import { drawerOf } from './drawer';
import { joinTiles, type Mark } from './tile';

/** The width of a cell with two digits and a gap. */
const NARROWEST_CELL = 3;

export type CardPicture = CardFace & {
  /** The ball just called. */
  latest?: number;
  /** The spot under the dauber. */
  pointed?: number;
  /** Fits a face to a cell. Without it, one that is too long gives way to its short name. */
  shorten?: (face: string, cell: Area) => string;
  /** Whether the card may have large digits, to be read from the back of a room. */
  isForRoom?: boolean;
  /** Whether lines are drawn between the spots. Each takes a cell's last column and its last row. */
  hasGrid?: boolean;
};

const headingRows = ({ headings }: Variant): number => Math.min(1, headings.length);

/** A card's size. The narrowest cells, and those of a grid, need no gap after the last. */
export function cardSize(variant: Variant, cell: Area, hasGrid = false): Area {
  return {
    width: cell.width * variant.printedColumns - Number(hasGrid || cell.width === NARROWEST_CELL),
    height: cell.height * variant.rows + headingRows(variant) - Number(hasGrid),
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
  const { numbers, marks, won, wanted, latest, pointed, shorten, isForRoom, hasGrid } = picture;
  const drawer = drawerOf(variant);
  const inside = hasGrid ? { width: cell.width - 1, height: cell.height - 1 } : cell;
  const tile = drawer.tiles(
    inside,
    look,
    isForRoom ? numbers.map((ball) => String(variant.faceOf(ball) || '★')) : undefined,
  );
  const markOf = (spot: number): Mark => {
    if (!hasSpot(marks, spot)) return hasSpot(wanted, spot) ? 'missing' : 'none';

    return hasSpot(won, spot) ? 'winning' : 'called';
  };
  const drawSpot = (spot: number | undefined): string[] => {
    if (spot === undefined) return tile('·', 'uncalled', MARK_HUE);
    const ball = numbers[spot]!;
    const face = String(variant.faceOf(ball) || '★');
    const shown =
      shorten?.(face, inside) ?? (drawer.fits(face, inside) ? face : variant.shortNameOf(ball));
    return tile(shown, markOf(spot), MARK_HUE, {
      isPointed: spot === pointed,
      isLatest: ball === latest,
    });
  };
  const { width } = cardSize(variant, cell, hasGrid);
  const rule = theme.muted(times(variant.printedColumns, () => '─'.repeat(inside.width)).join('┼'));
  const rows = variant.layOut(numbers).flatMap((spots, row) => {
    const lines = joinTiles(spots.map(drawSpot), hasGrid ? theme.muted('│') : '');
    return hasGrid && row > 0 ? [rule, ...lines] : lines;
  });
  const heading = variant.headings.map((name, column) =>
    padEnd(
      centre(` ${hueAt(column).text(name)}`, cell.width === 4 ? 4 : cell.width - 1),
      cell.width,
    ),
  );
  const lines = heading.length > 0 ? [heading.join(''), ...rows] : rows;
  return lines.map((line) => (widthOf(line) > width ? line.slice(0, -1) : line));
}

/** Cuts a face to as much as a cell holds, even if a word has to go on in the next row. */
export function cutAtEnd(face: string, { width, height }: Area): string {
  const lines = wrap(face, width - 2);
  // A number needs no margin, and is never cut.
  if (lines.length <= height || face.length <= 2) return face;
  const last = clip(lines.slice(height - 1).join(' '), width - 2);
  return [...lines.slice(0, height - 1), last].join(' ');
}

/** Cuts a face for a sample, which should look tidy and need not be read: no word is broken over two rows. */
export function cutEachWord(face: string, { width, height }: Area): string {
  const words = face.split(' ').map((word) => clip(word, width - 1));
  return wrap(words.join(' '), width - 1)
    .slice(0, height)
    .join(' ');
}
