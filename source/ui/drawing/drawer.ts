import { clamp, memoize } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import type { Look } from '../../text/look';
import { memoizeWeakly } from '../../text/memoize';
import { spaces, widest, wrap } from '../../text/width';
import type { Area } from '../display';
import { drawBigBall } from './balls';
import { numberTiles, wordTiles, type DrawTile } from './tile';

/** The parts of drawing that differ between numbers and words. */
type Drawer = {
  /** The sizes to try for a card's cells on the laptop, largest first. */
  cellSizes(area: Area): readonly Area[];
  /** The largest cell of a pleasing shape within a limit. */
  cellWithin(limit: Area): Area;
  /** `faces` are those of the card, if it is to be read from the back of a room. */
  tiles(cell: Area, look: Look, faces: readonly string[] | undefined): DrawTile;
  /** Whether a cell can show a face whole. */
  fits(face: string, cell: Area): boolean;
  /** A picture of the ball just called. Without one, its label is set in large letters. */
  bigBall?(ball: number, area: Area, look: Look): string[];
  gapBetweenCalls(lineWidth: number): string;

  /** How much of the window's width a card may take beside its verdict. */
  claimedCardShare: number;
};

const SMALLEST_CELL: Area = { width: 4, height: 1 };
/** The sizes of a number's cell, largest first. The narrowest has two digits and a gap. */
const NUMBER_CELLS: readonly Area[] = [
  { width: 7, height: 3 },
  { width: 5, height: 1 },
  { width: 4, height: 1 },
  { width: 3, height: 1 },
];

function numberDrawer(variant: Variant): Drawer {
  return {
    cellSizes: () => NUMBER_CELLS,
    cellWithin(limit) {
      const height = clamp(Math.floor(limit.width / 2.3), 1, limit.height);
      const width = Math.min(limit.width, Math.max(SMALLEST_CELL.width, height * 3 + 1));
      // With a column between cells, two digits sit in the middle of an odd width.
      return { width: width === 6 || width === 8 ? width - 1 : width, height };
    },
    tiles: (cell, look, faces) => numberTiles(cell, look, faces !== undefined),
    fits: () => true,
    bigBall: (ball, area, look) => drawBigBall(variant, ball, area, look),
    gapBetweenCalls: (lineWidth) => spaces(lineWidth > 30 ? 3 : 1),

    claimedCardShare: 0.63,
  };
}

function wordDrawer(variant: Variant): Drawer {
  const words = variant.balls.map(variant.nameOf);
  // The smallest cell, up to a width, that holds any of the words whole.
  const snugCell = memoize((widestCell: number): Area => {
    const width = Math.min(widestCell, Math.max(widest(words), 2) + 2);
    return { width, height: Math.max(...words.map((word) => wrap(word, width - 2).length)) };
  });
  return {
    cellSizes(area) {
      const { width, height } = snugCell(Math.floor((area.width - 2) / variant.columns));
      return [
        { width: Math.max(width + 2, 9), height: height + 2 },
        { width, height: height + 2 },
        { width, height: height + 1 },
        { width, height },
      ];
    },
    cellWithin(limit) {
      const width = Math.min(limit.width, Math.max(limit.height * 4, snugCell(limit.width).width));
      const height = Math.max(Math.ceil(width / 3), snugCell(width).height);
      return { width, height: Math.min(limit.height, height) };
    },
    tiles: wordTiles,
    fits: (face, { width, height }) => wrap(face, width - 2).length <= height,
    gapBetweenCalls: () => ' · ',

    claimedCardShare: 0.76,
  };
}

const DRAWERS = { numbers: numberDrawer, words: wordDrawer };

export const drawerOf = memoizeWeakly((variant: Variant) => DRAWERS[variant.drawnAs](variant));
