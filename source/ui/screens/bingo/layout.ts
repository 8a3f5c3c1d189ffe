import { type BingoRecord, cardsEachIn } from '../../../state/bingo/record';
import { bingoView } from '../../../state/bingo/view';
import type { Area } from '../../display';
import { WIDE_BOARD } from '../../drawing/balls';
import { cardSize, cellFitting } from '../../drawing/card';
import { drawerOf } from '../../drawing/drawer';

export type Placed = Area & { x: number; y: number };

/** The size of a cell and of a card with its border, and how many cards fit across and on a page. */
type CardGrid = { cell: Area; card: Area; across: number; pageSize: number };

export type BingoLayout = CardGrid & {
  table: Area;
  ball: Placed;
  standings?: Placed;
  log: Placed;
  /** Beside the log, in a window that is wide enough for both. */
  board?: Placed;
};

const NARROWEST_LOG = 55;

/** The cards are as large as they can be with all of them in view. What they leave goes to the other panes. */
export function bingoLayout(body: Area, record: BingoRecord): BingoLayout {
  const { variant, cardCount } = bingoView(record);
  const { human } = record.setup;
  const count = human === undefined ? cardCount : cardsEachIn(record);
  const drawer = drawerOf(variant);
  const sideWidth = body.width >= 100 || human !== undefined ? 20 : drawer.narrowestCallPane;
  const area = {
    width: body.width - sideWidth,
    height: body.height - (human === undefined ? 6 : 4),
  };

  const gridOf = (cell: Area, { width, height }: Area): CardGrid => {
    const face = cardSize(variant, cell);
    const card = { width: face.width + 2, height: face.height + 2 };
    const across = Math.min(count, Math.floor(width / card.width));
    return { cell, card, across, pageSize: across * Math.floor(height / card.height) };
  };
  const grids = drawer.cellSizes(area).map((cell) => gridOf(cell, area));
  const fitting =
    grids.find(({ pageSize }) => pageSize >= count) ??
    grids.findLast(({ pageSize }) => pageSize > 0);
  if (!fitting) {
    const cell = cellFitting(variant, { width: body.width - 2, height: body.height - 7 });
    return oneCardLayout(body, gridOf(cell, body));
  }

  const { card, across, pageSize } = fitting;
  const rows = Math.ceil(Math.min(count, pageSize) / across);
  const table = {
    width: across * card.width,
    height: Math.max(rows * card.height, Math.min(16, area.height)),
  };
  const side = { x: table.width, width: body.width - table.width };
  // The standings spread into any slots that the last row of cards leaves empty.
  const emptyWidth = rows > 1 && count < pageSize ? (rows * across - count) * card.width : 0;
  const ballHeight =
    emptyWidth > 0
      ? (rows - 1) * card.height
      : table.height < 13
        ? table.height
        : Math.max(8, Math.min(Math.floor(side.width / 4) + 2, Math.floor(table.height / 2)));
  const standings = {
    x: side.x - emptyWidth,
    y: ballHeight,
    width: side.width + emptyWidth,
    height: table.height - ballHeight,
  };
  const below = { y: table.height, height: body.height - table.height };
  const boardWidth = WIDE_BOARD + 2 + (body.width >= 160 ? 15 : 0);
  const hasBoard =
    body.width >= boardWidth + NARROWEST_LOG && below.height >= (variant.board?.length ?? 1) + 2;
  return {
    ...fitting,
    table,
    ball: { ...side, y: 0, height: ballHeight },
    standings: standings.height > 0 ? standings : undefined,
    log: { ...below, x: 0, width: body.width - (hasBoard ? boardWidth : 0) },
    board: hasBoard ? { ...below, x: body.width - boardWidth, width: boardWidth } : undefined,
  };
}

/** One card across the whole window, as long words need, with the call and the log under it. */
function oneCardLayout(body: Area, { cell, card }: CardGrid): BingoLayout {
  const below = { y: card.height, height: body.height - card.height };
  const half = Math.floor(body.width / 2);
  return {
    cell,
    card,
    across: 1,
    pageSize: 1,
    table: { width: body.width, height: card.height },
    ball: { ...below, x: 0, width: half },
    log: { ...below, x: half, width: body.width - half },
  };
}

/** How many rows the results can have. The banner gets only those that they leave. */
export function resultRows(body: Area): number {
  return body.height - 5;
}
