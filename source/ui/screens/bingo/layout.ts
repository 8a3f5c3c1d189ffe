import type { BingoRecord } from '../../../state/bingo/record';
import { bingoView } from '../../../state/bingo/view';
import type { Area } from '../../display';
import { WIDE_BOARD } from '../../drawing/balls';
import { cardSize, cellFitting } from '../../drawing/card';
import { drawerOf } from '../../drawing/drawer';

export type Placed = Area & { x: number; y: number };

export type BingoLayout = {
  cell: Area;
  card: Area;
  across: number;
  pageSize: number;
  table: Area;
  ball: Placed;
  standings: Placed | undefined;
  log: Placed;
  /** Beside the log, in a window that is wide enough for both. */
  board: Placed | undefined;
};

const NARROWEST_LOG = 55;

/** The cards are as large as they can be with all of them in view. What they leave goes to the other panes. */
export function bingoLayout(body: Area, record: BingoRecord): BingoLayout {
  const { variant, cardCount } = bingoView(record);
  const { human, players } = record.setup;
  const count = human === undefined ? cardCount : players[human]!.cards.length;
  const drawer = drawerOf(variant);
  const sideWidth = body.width >= 100 || human !== undefined ? 20 : drawer.narrowestCallPane;
  const room = {
    width: body.width - sideWidth,
    height: body.height - (human === undefined ? 6 : 4),
  };

  const gridOf = (
    cell: Area,
    { width, height }: Area,
  ): Pick<BingoLayout, 'cell' | 'card' | 'across' | 'pageSize'> => {
    const card = {
      width: cardSize(variant, cell).width + 2,
      height: cardSize(variant, cell).height + 2,
    };
    const across = Math.min(count, Math.floor(width / card.width));
    return { cell, card, across, pageSize: across * Math.floor(height / card.height) };
  };
  const grids = drawer.cellSizes(room).map((cell) => gridOf(cell, room));
  const fitting =
    grids.find(({ pageSize }) => pageSize >= count) ??
    grids.findLast(({ pageSize }) => pageSize > 0);
  if (!fitting) {
    return underOneCard(
      body,
      gridOf(cellFitting(variant, { width: body.width - 2, height: body.height - 7 }), body),
    );
  }

  const { card, across, pageSize } = fitting;
  const rows = Math.ceil(Math.min(count, pageSize) / across);
  const table = {
    width: across * card.width,
    height: Math.max(rows * card.height, Math.min(16, room.height)),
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
  const below = { y: table.height, height: body.height - table.height };
  const boardWidth = WIDE_BOARD + 2 + (body.width >= 160 ? 15 : 0);
  const hasBoard =
    body.width >= boardWidth + NARROWEST_LOG && below.height >= (variant.board?.length ?? 1) + 2;
  return {
    ...fitting,
    table,
    ball: { ...side, y: 0, height: ballHeight },
    standings:
      ballHeight < table.height
        ? {
            x: side.x - emptyWidth,
            width: side.width + emptyWidth,
            y: ballHeight,
            height: table.height - ballHeight,
          }
        : undefined,
    log: { ...below, x: 0, width: body.width - (hasBoard ? boardWidth : 0) },
    board: hasBoard ? { ...below, x: body.width - boardWidth, width: boardWidth } : undefined,
  };
}

/** Long words need the window's whole width for one card. */
function underOneCard(body: Area, { cell, card }: Pick<BingoLayout, 'cell' | 'card'>): BingoLayout {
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
    standings: undefined,
    board: undefined,
  };
}

/** The results' rows, which come before the banner when they need the room. */
export function resultRows(body: Area): number {
  return body.height - 5;
}
