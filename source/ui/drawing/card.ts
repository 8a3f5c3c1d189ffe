import { clamp, memoize } from 'es-toolkit';
import { type CardNumbers, hasSpot, type Variant } from '../../state/bingo/geometry';
import type { CardFace } from '../../state/bingo/view';
import type { Look } from '../../text/look';
import { memoizeWeakly } from '../../text/memoize';
import { centre, padEnd, widest, wrap } from '../../text/width';
import type { Area } from '../display';
import { hueAt } from '../theme';
import { joinTiles, type Mark, tilesOfSize, wordTiles } from './tile';

/** `wanted` spots are those that a card still needs, and `pointed` is where the dauber is. */
export type CardPicture = CardFace & { latest?: number; pointed?: number };

export const SMALLEST_CELL: Area = { width: 4, height: 1 };

const printedColumns = (variant: Variant): number =>
  variant.isNumeric ? variant.pools.length : variant.columns;
const headingRows = ({ headings }: Variant): number => Math.min(1, headings.length);

export function cardSize(variant: Variant, cell: Area): Area {
  return {
    width: cell.width * printedColumns(variant),
    height: cell.height * variant.rows + headingRows(variant),
  };
}

/** The largest cell, of a pleasing shape, with which a card fits the room. */
export function cellFitting(variant: Variant, room: Area): Area {
  const widest = Math.floor(room.width / printedColumns(variant));
  const tallest = Math.max(1, Math.floor((room.height - headingRows(variant)) / variant.rows));
  if (!variant.isNumeric) {
    const width = Math.min(widest, Math.max(tallest * 4, wordCell(variant, widest).width));
    return {
      width,
      height: Math.min(tallest, Math.max(Math.ceil(width / 3), wordCell(variant, width).height)),
    };
  }
  const height = clamp(Math.floor(widest / 2.3), 1, tallest);
  const width = Math.min(widest, Math.max(SMALLEST_CELL.width, height * 3 + 1));
  // With a column between cells, two digits sit in the middle of an odd width.
  return { width: width === 6 || width === 8 ? width - 1 : width, height };
}

const wordCells = memoizeWeakly((variant: Variant) =>
  memoize((widestCell: number): Area => {
    const words = variant.balls.map((ball) => variant.nameOf(ball));
    const width = Math.min(widestCell, Math.max(widest(words), 2) + 2);
    return { width, height: Math.max(...words.map((word) => wrap(word, width - 2).length)) };
  }),
);

/** The smallest cell, up to a width, that holds any of the words whole. */
export function wordCell(variant: Variant, widestCell: number): Area {
  return wordCells(variant)(widestCell);
}

/** The spot at a place in the drawing, if there is one. */
export function spotAt(
  variant: Variant,
  numbers: CardNumbers,
  cell: Area,
  x: number,
  y: number,
): number | undefined {
  return variant.layOut(numbers)[Math.floor((y - headingRows(variant)) / cell.height)]?.[
    Math.floor(x / cell.width)
  ];
}

export function drawCard(
  variant: Variant,
  { numbers, marks, won, wanted, latest, pointed }: CardPicture,
  cell: Area,
  look: Look,
): string[] {
  const tile = variant.isNumeric ? tilesOfSize(cell, look) : wordTiles(cell, look);
  const markOf = (spot: number): Mark => {
    if (!hasSpot(marks, spot)) return hasSpot(wanted, spot) ? 'missing' : 'none';
    if (numbers[spot] === latest) return 'latest';
    return hasSpot(won, spot) ? 'winning' : 'called';
  };
  const faceOf = (ball: number): string => {
    const face = String(variant.faceOf(ball) || '★');
    // A word that its cell cannot hold goes by its number in the list, which the board and the call give too.
    return variant.isNumeric || wrap(face, cell.width - 2).length <= cell.height
      ? face
      : `#${ball}`;
  };
  const rows = variant
    .layOut(numbers)
    .flatMap((spots) =>
      joinTiles(
        spots.map((spot, column) =>
          spot === undefined
            ? tile('·', 'uncalled', hueAt(0))
            : tile(faceOf(numbers[spot]!), markOf(spot), hueAt(column), spot === pointed),
        ),
      ),
    );
  const heading = variant.headings.map((name, column) =>
    hueAt(column).text(padEnd(centre(` ${name}`, Math.max(4, cell.width - 1)), cell.width)),
  );
  return heading.length > 0 ? [heading.join(''), ...rows] : rows;
}
