import { clamp } from 'es-toolkit';
import type { Area } from '../../display';
import { SMALLEST_BOARD } from '../../drawing/balls';
import { cardSize, SMALLEST_CELL } from '../../drawing/card';

export type BingoLayout = {
  cell: Area;
  card: Area;
  pageSize: number;
  table: Area;
  ball: Area;
  standings: Area;
  log: Area;
  /** Beside the log, in a window that is wide enough for both. */
  board: Area | undefined;
};

const CELLS: readonly Area[] = [
  { width: 19, height: 7 },
  { width: 10, height: 4 },
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  SMALLEST_CELL,
];
const NARROWEST_SIDE = 14;
const SHORTEST_LOG = 6;
const NARROWEST_LOG = 66;

/** The cards are as large as they can be with all of them in view. What they leave goes to the other panes. */
export function bingoLayout(body: Area, cardCount: number): BingoLayout {
  const sideWidth = body.width >= 100 ? 22 : NARROWEST_SIDE;
  const grids = CELLS.map((cell) => {
    const card = { width: cardSize(cell).width + 2, height: cardSize(cell).height + 2 };
    const across = Math.floor((body.width - sideWidth) / card.width);
    return {
      cell,
      card,
      across,
      pageSize: across * Math.floor((body.height - SHORTEST_LOG) / card.height),
    };
  });
  const { cell, card, across, pageSize } =
    grids.find((grid) => grid.pageSize >= cardCount) ?? grids.at(-1)!;

  const rows = Math.ceil(Math.min(cardCount, pageSize) / across);
  const table = {
    width: Math.min(across, cardCount) * card.width,
    height: Math.max(rows * card.height, Math.min(16, body.height - SHORTEST_LOG)),
  };
  const side = body.width - table.width;
  const ballHeight =
    table.height < 13
      ? table.height
      : clamp(Math.floor(side / 4) + 2, 8, Math.max(8, Math.floor(table.height / 2)));
  const below = body.height - table.height;
  const boardWidth = SMALLEST_BOARD.width + 2 + (body.width >= 146 ? 15 : 0);
  const hasBoard =
    body.width >= boardWidth + NARROWEST_LOG - 11 && below >= SMALLEST_BOARD.height + 2;
  return {
    cell,
    card,
    pageSize,
    table,
    ball: { width: side, height: ballHeight },
    standings: { width: side, height: table.height - ballHeight },
    log: { width: body.width - (hasBoard ? boardWidth : 0), height: below },
    board: hasBoard ? { width: boardWidth, height: below } : undefined,
  };
}

/** The results' rows, which come before the banner when they need the room. */
export function resultRows(body: Area): number {
  return body.height - 5;
}
