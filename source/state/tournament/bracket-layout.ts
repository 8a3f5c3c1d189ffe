import type { Pair, RoundId, Side } from '../../engine/tournament/moves';
import { memoizeLatest } from '../../text/memoize';
import { type GameView, type SeatView, SIDES, type Tree, winnerOf } from './view';

/** A game, and where in a bracket it is drawn. */
export type PlacedGame = {
  game: GameView;
  /** The side drawn on top, and the side below it. */
  sides: Pair<Side>;
  /** Who to show in those two places. Before a round is seeded, these are just the winners so far. */
  seats: Pair<SeatView>;
  rows: Pair<number>;
  /** The row of its winner, one column on. */
  winnerRow: number;
  /** Whether these two really meet, or reseeding may still part them. */
  isPaired: boolean;
};

export type BracketLayout = { columns: PlacedGame[][]; rowCount: number };

/** How many rows each player takes. When packed, a bye's holder shares a row with the neighbouring game. */
export type Spacing = number | 'packed';

/** Which of a game's rows its winner's line leaves from, when no row lies between them. */
type Lean = 'upper' | 'lower';

/**
 * Places the games as a tree, for the screen and for paper. Once a round is seeded afresh, earlier
 * columns are reordered so that every connector is true. A bye's holder starts one column on.
 */
export function layOutBracket(tree: Tree, spacing: Spacing): BracketLayout {
  const rowSpacing = spacing === 'packed' ? 1 : spacing;
  const games = tree.rounds.map((round) => round.games);
  const columns = games.map((): PlacedGame[] => []);
  let nextRow = 0;
  const takeRow = (): number => rowSpacing * nextRow++;

  const feederOf = (column: number, game: GameView, side: Side): GameView | undefined =>
    game.feeders[side] === undefined ? undefined : games[column - 1]![game.feeders[side]];
  // A bye is not drawn, unless a real game leads to it.
  const drawnFeederOf = (column: number, game: GameView, side: Side): GameView | undefined => {
    const feeder = feederOf(column, game, side);
    const isLeftOut =
      feeder?.isBye && SIDES.every((each) => !drawnFeederOf(column - 1, feeder, each));
    return isLeftOut ? undefined : feeder;
  };

  const seatOn = (column: number, game: GameView, side: Side): SeatView => {
    const feeder = feederOf(column, game, side);
    return game.seats[side] ?? (feeder && winnerOf(feeder));
  };

  const place = (column: number, game: GameView, lean: Lean): PlacedGame => {
    const first = drawnFeederOf(column, game, 0);
    const second = drawnFeederOf(column, game, 1);
    // Where only one player has a game before, it goes underneath, whichever seed they have.
    const sides: Pair<Side> = first && !second ? [1, 0] : [0, 1];
    const rows = placeFeeders(column - 1, second && first, second ?? first);
    const placed = {
      game,
      sides,
      seats: [seatOn(column, game, sides[0]), seatOn(column, game, sides[1])] as const,
      rows,
      winnerRow: (lean === 'upper' ? Math.floor : Math.ceil)((rows[0] + rows[1]) / 2),
      isPaired: tree.isFixed || game.seats[0] !== undefined,
    };
    columns[column]!.push(placed);
    return placed;
  };

  const placeFeeders = (column: number, upper?: GameView, lower?: GameView): Pair<number> => {
    if (!lower) return [takeRow(), takeRow()];
    if (upper) {
      return [place(column, upper, 'lower').winnerRow, place(column, lower, 'upper').winnerRow];
    }
    if (spacing !== 'packed') return [takeRow(), place(column, lower, 'upper').winnerRow];
    const placed = place(column, lower, 'lower');
    return [placed.winnerRow - 1, placed.winnerRow];
  };

  place(columns.length - 1, tree.rounds.at(-1)!.games[0]!, 'upper');
  return { columns, rowCount: rowSpacing * (nextRow - 1) + 1 };
}

export const packedLayout = memoizeLatest((tree: Tree): BracketLayout =>
  layOutBracket(tree, 'packed'),
);

/** How far the winners of a round have moved to their new seeds, from 0 to 1. */
export type Reseeding = { after: RoundId; share: number };

/** The games on their way from the places that they had when the round ended. */
export function layOutReseeding(
  tree: Tree,
  spacing: Spacing,
  { after, share }: Reseeding,
): BracketLayout {
  const next = tree.rounds.findIndex(({ id }) => id === after) + 1;
  const unseeded = (game: GameView): GameView => ({
    ...game,
    seats: [undefined, undefined],
    feeders: game.seeds,
  });
  const rounds = tree.rounds.map((round, column) =>
    column === next ? { ...round, games: round.games.map(unseeded) } : round,
  );
  const before = layOutBracket({ ...tree, rounds }, spacing);
  const targets = new Map(
    layOutBracket(tree, spacing)
      .columns.flat()
      .map((placed) => [placed.game, placed]),
  );
  const moving = (placed: PlacedGame): PlacedGame => {
    const by = Math.round((targets.get(placed.game)!.winnerRow - placed.winnerRow) * share);
    return {
      ...placed,
      rows: [placed.rows[0] + by, placed.rows[1] + by],
      winnerRow: placed.winnerRow + by,
    };
  };
  const waiting = (placed: PlacedGame): PlacedGame => ({
    ...placed,
    seats: [undefined, undefined],
  });
  return share === 0
    ? before
    : {
        ...before,
        columns: before.columns.map((games, column) => games.map(column < next ? moving : waiting)),
      };
}
