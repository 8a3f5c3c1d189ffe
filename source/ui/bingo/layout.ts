import { clamp } from 'es-toolkit';
import { type BingoRecord, cardsEachIn } from '../../state/bingo/record';
import { bingoView } from '../../state/bingo/view';
import { type Area, insideBorder, TALLEST_BANNER } from '../display';
import { BALLS_IN_ROW, WIDE_FLASHBOARD } from '../drawing/balls';
import { cardSize, cellFitting } from '../drawing/card';
import { drawerOf } from '../drawing/drawer';

export type Placed = Area & { x: number; y: number };

/** How the cards are laid out. `card` is the size of each one's pane, and `drawing` that of its spots. */
export type CardLayout = {
  cell: Area;
  hasGrid: boolean;
  drawing: Area;
  card: Area;
  across: number;
  pageSize: number;
};

export type BingoLayout = CardLayout & {
  cards: Placed;
  ball: Placed;
  log: Placed;
  standings?: Placed;
  flashboard?: Placed;
};

const LOG_WIDTH = 52;
const SIDE_WIDTH = 28;
const NARROWEST_FLASHBOARD = WIDE_FLASHBOARD + 2 - BALLS_IN_ROW;
const SHORTEST_STANDINGS = 4;
/** The cells of a person's own card, which has lines between its spots. */
const GRID_CELLS = [
  { width: 8, height: 4 },
  { width: 5, height: 2 },
];

/** The win log's least height, with its border: 8 rows inside at 80×24, and 12 at 120×35. */
const leastLog = ({ height }: Area): number => (height >= 33 ? 14 : height >= 22 ? 10 : 6);

/**
 * The cards go across the top, and the log under them with the ball to its left. The flashboard and
 * the standings take whatever is left: beside the cards if there is room, and otherwise beside the log.
 */
export function bingoLayout(body: Area, record: BingoRecord): BingoLayout {
  const { variant } = bingoView(record);
  const grid = cardLayout(body, record);
  const [top, bottom] = splitRows(
    { ...body, x: 0, y: 0 },
    Math.ceil(grid.pageSize / grid.across) * grid.card.height,
  );
  const [left, right] = splitColumns(top, grid.across * grid.card.width);
  const boardHeight = (variant.flashboard?.length ?? 3) + 2;
  const fitsBoard = ({ width, height }: Area): boolean =>
    width >= NARROWEST_FLASHBOARD && height >= boardHeight;

  const hasSide = right.width >= SIDE_WIDTH;
  const cards = hasSide ? left : top;
  const card = { ...grid.card, width: Math.floor(cards.width / grid.across) };
  const sideWidth = clamp(
    Math.floor(body.width * (variant.flashboard ? 0.25 : 0.35)),
    Math.min(SIDE_WIDTH, body.width - 44),
    60,
  );
  const [side, rest] = splitColumns(bottom, sideWidth);
  const layout: BingoLayout = { ...grid, card, cards, ball: side, log: rest };

  const standingsHeight = Math.max(
    SHORTEST_STANDINGS,
    Math.min(record.setup.players.length + 2, 5),
  );
  if (fitsBoard(right) && right.height >= boardHeight + standingsHeight && side.height < 20) {
    [layout.flashboard, layout.standings] = splitRows(right, boardHeight);
  } else if (fitsBoard(right)) layout.flashboard = right;
  else if (hasSide) layout.standings = right;

  if (!layout.flashboard && rest.width >= LOG_WIDTH + WIDE_FLASHBOARD + 2 && fitsBoard(rest)) {
    [layout.log, layout.flashboard] = splitColumns(
      rest,
      Math.max(LOG_WIDTH, rest.width - 5 * BALLS_IN_ROW - 5),
    );
  } else if (!layout.flashboard && fitsBoard({ ...rest, height: rest.height - leastLog(body) })) {
    [layout.flashboard, layout.log] = splitRows(rest, boardHeight);
  }
  const ballHeight =
    (side.height >= 20 ? TALLEST_BANNER : 4) + 3 + (record.setup.human === undefined ? 0 : 3);
  if (!layout.standings && side.height >= ballHeight + SHORTEST_STANDINGS - 1) {
    [layout.ball, layout.standings] = splitRows(side, ballHeight);
  }
  return layout;
}

/** The largest cards that all fit above the log. If none do, the smallest, a page at a time. */
function cardLayout(body: Area, record: BingoRecord): CardLayout {
  const { variant, cardCount } = bingoView(record);
  const isMarking = record.setup.human !== undefined;
  const count = isMarking ? cardsEachIn(record) : cardCount;
  const space = { width: body.width, height: body.height - leastLog(body) };
  const layOut = (cell: Area, hasGrid = false, { height } = space): CardLayout => {
    const drawing = cardSize(variant, cell, hasGrid);
    const card = { width: drawing.width + 2, height: drawing.height + 2 };
    const mostAcross = Math.floor(space.width / card.width);
    const pageSize = Math.min(count, mostAcross * Math.floor(height / card.height));
    return {
      cell,
      hasGrid,
      drawing,
      card,
      pageSize,
      across: Math.ceil(pageSize / Math.ceil(pageSize / mostAcross)),
    };
  };
  const layouts = [
    ...(isMarking && variant.drawnAs === 'numbers'
      ? GRID_CELLS.map((cell) => layOut(cell, true))
      : []),
    ...drawerOf(variant)
      .cellSizes(space)
      .map((cell) => layOut(cell)),
  ].filter(({ pageSize }) => pageSize > 0);
  // Larger cards are never worth fewer of them, another row, or most of the window.
  const rowsOf = ({ pageSize, across }: CardLayout): number => Math.ceil(pageSize / across);
  const [fullest] = layouts.slice(-1);
  const isWorthIt = (each: CardLayout): boolean =>
    each.pageSize === fullest!.pageSize &&
    rowsOf(each) === rowsOf(fullest!) &&
    rowsOf(each) * each.card.height <= Math.max(12, body.height * 0.65);
  if (fullest) return layouts.find(isWorthIt) ?? fullest;

  // Long words need a card across the whole window, even if the log must give up some rows.
  const tallest = { ...space, height: body.height - 6 };
  return layOut(cellFitting(variant, insideBorder(tallest)), false, tallest);
}

function splitRows(area: Placed, height: number): [Placed, Placed] {
  return [
    { ...area, height },
    { ...area, y: area.y + height, height: area.height - height },
  ];
}

function splitColumns(area: Placed, width: number): [Placed, Placed] {
  return [
    { ...area, width },
    { ...area, x: area.x + width, width: area.width - width },
  ];
}
