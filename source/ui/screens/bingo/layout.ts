import type { Variant } from '../../../state/bingo/geometry';
import { type BingoRecord, cardsEachIn } from '../../../state/bingo/record';
import { bingoView } from '../../../state/bingo/view';
import type { Area } from '../../display';
import { BALLS_IN_ROW, WIDE_BOARD } from '../../drawing/balls';
import { cardSize, cellFitting } from '../../drawing/card';
import { drawerOf } from '../../drawing/drawer';

export type Placed = Area & { x: number; y: number };

/** `card` includes its border, and `inset` is the rows from its top to its drawing. */
type CardGrid = { cell: Area; card: Area; inset: number; across: number; pageSize: number };
type Panes = { ball?: Placed; standings?: Placed; log?: Placed; board?: Placed };
export type BingoLayout = CardGrid & Panes & { table: Area };

/** What has to be fitted into the window. `cards` are those to show, and the least sizes are for the other panes. */
type Contents = {
  body: Area;
  variant: Variant;
  cards: number;
  players: number;
  leastSide: number;
  leastLog: number;
};

const NARROWEST_LOG = 50;
const SHORTEST_NARROW_LOG = 8;
const BOARD_WIDTH = WIDE_BOARD + 2;
const NARROWEST_BOARD = BOARD_WIDTH - BALLS_IN_ROW;
const SHORTEST_BALL = 8;
/** The rows that the ball needs with the standings under it. */
const SHORTEST_SIDE = 16;

/** The cards are as large as they can be with all of them in view. The other panes fit around them. */
export function bingoLayout(body: Area, record: BingoRecord, showsBoard: boolean): BingoLayout {
  const { variant, cardCount, isGameOver } = bingoView(record);
  const isMarking = record.setup.human !== undefined;
  const contents = {
    body,
    variant,
    cards: isMarking ? cardsEachIn(record) : cardCount,
    players: record.setup.players.length,
    leastSide: body.width >= 100 || isMarking ? 20 : drawerOf(variant).narrowestCallPane,
    leastLog: isMarking ? 4 : 6,
  };
  const layout = tableLayout(contents) ?? oneCardLayout(contents, isMarking && !isGameOver);
  if (!showsBoard) return layout;
  const [board, log] = splitRows(
    { ...body, x: 0, y: 0 },
    Math.min(layout.table.height, body.height - contents.leastLog),
  );
  return { ...layout, ball: undefined, standings: undefined, board, log };
}

function tableLayout(contents: Contents): BingoLayout | undefined {
  const { body, variant, cards, leastSide, leastLog } = contents;
  const area = { width: body.width - leastSide, height: body.height - leastLog };
  let paged: CardGrid | undefined;
  for (const cell of drawerOf(variant).cellSizes(area)) {
    const card = withBorder(cardSize(variant, cell));
    const mostAcross = Math.floor(area.width / card.width);
    if (mostAcross === 0) continue;
    const rows = Math.ceil(cards / mostAcross);
    const grid = { cell, card, inset: 1, across: Math.ceil(cards / rows), pageSize: cards };
    if (rows * card.height <= area.height) return withLogBelow(contents, grid);
    const layout = rows * card.height <= body.height && withLogBeside(contents, grid);
    if (layout) return layout;
    const pageSize = mostAcross * Math.floor(area.height / card.height);
    if (pageSize > 0) paged = { ...grid, across: mostAcross, pageSize };
  }
  return paged && withLogBelow(contents, paged);
}

function withLogBelow(contents: Contents, grid: CardGrid): BingoLayout {
  const { body, variant, players, leastLog } = contents;
  const rows = Math.ceil(grid.pageSize / grid.across);
  const height = Math.max(rows * grid.card.height, Math.min(SHORTEST_SIDE, body.height - leastLog));
  const { table, side, corner } = aroundCards(body, grid, height);
  const below = { x: 0, y: height, width: body.width, height: body.height - height };
  if (corner && side.height >= SHORTEST_SIDE && fitsBoard(variant, corner)) {
    return { ...grid, table, ...ballAndStandings(side, players), board: corner, log: below };
  }
  const panes = corner ? { ball: side, standings: corner } : ballAndStandings(side, players);
  return { ...grid, table, ...panes, ...logAndBoard(variant, below) };
}

/** The cards take the window's whole height, if that leaves the log a place beside them. */
function withLogBeside(
  { body, variant, players }: Contents,
  snug: CardGrid,
): BingoLayout | undefined {
  const rows = Math.ceil(snug.pageSize / snug.across);
  const height = Math.floor(body.height / rows);
  const inset = 1 + Math.ceil((height - snug.card.height) / 2);
  const grid = { ...snug, card: { ...snug.card, height }, inset };
  const { table, side, corner } = aroundCards(body, grid, rows * height);
  const [top, rest] = corner
    ? [side, corner]
    : splitRows(side, Math.max(SHORTEST_SIDE, Math.floor(side.height / 2)));
  if (
    top.height < SHORTEST_SIDE ||
    rest.width < NARROWEST_LOG ||
    rest.height < SHORTEST_NARROW_LOG
  ) {
    return undefined;
  }
  return { ...grid, table, ...ballAndStandings(top, players), ...logAndBoard(variant, rest) };
}

/** One card across the whole window, as long words need. Under it is the call, and the log or the rivals. */
function oneCardLayout({ body, variant }: Contents, showsRivals: boolean): BingoLayout {
  const cell = cellFitting(variant, { width: body.width - 2, height: body.height - 7 });
  const card = withBorder(cardSize(variant, cell));
  const [table, below] = splitRows({ ...body, x: 0, y: 0 }, card.height);
  const [ball, rest] = splitColumns(below, Math.floor(body.width * (showsRivals ? 0.4 : 0.5)));
  const grid = { cell, card, inset: 1, across: 1, pageSize: 1 };
  return { ...grid, table, ball, ...(showsRivals ? { standings: rest } : { log: rest }) };
}

/** `side` is to the right of the cards. Any slots that their last row leaves empty begin a `corner` under it. */
function aroundCards(
  body: Area,
  { card, across, pageSize }: CardGrid,
  height: number,
): { table: Area; side: Placed; corner?: Placed } {
  const [table, side] = splitColumns({ ...body, x: 0, y: 0, height }, across * card.width);
  const x = (pageSize % across) * card.width;
  if (x === 0) return { table, side };
  const [above, under] = splitRows(side, Math.floor(pageSize / across) * card.height);
  return { table, side: above, corner: { ...under, x, width: body.width - x } };
}

/** The standings get a row for each player, and the ball what is left. */
function ballAndStandings(area: Placed, players: number): Panes {
  if (area.height < 13) return { ball: area };
  const leastBall = Math.max(SHORTEST_BALL, Math.floor(Math.min(area.width / 4, area.height / 2)));
  const [ball, standings] = splitRows(area, Math.max(leastBall, area.height - players - 2));
  return { ball, standings };
}

/** The board goes beside the log or above it, if there is room. */
function logAndBoard(variant: Variant, area: Placed): Panes {
  if (!fitsBoard(variant, area)) return { log: area };
  if (area.width >= BOARD_WIDTH + NARROWEST_LOG + 5 && area.height < 20) {
    const [log, board] = splitColumns(
      area,
      area.width - BOARD_WIDTH - (area.width >= 160 ? 15 : 0),
    );
    return { log, board };
  }
  const [board, log] = splitRows(area, area.height - SHORTEST_NARROW_LOG);
  return fitsBoard(variant, board) ? { log, board } : { log: area };
}

function fitsBoard({ board }: Variant, { width, height }: Area): boolean {
  return width >= NARROWEST_BOARD && height >= (board?.length ?? 3) + 2;
}

function withBorder({ width, height }: Area): Area {
  return { width: width + 2, height: height + 2 };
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

/** How many rows the results can have. The banner gets only those that they leave. */
export function resultRows(body: Area): number {
  return body.height - 5;
}
