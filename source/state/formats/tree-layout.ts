import { type Pair, type Side, SIDES } from '../../engine/tournament/moves';
import { memoizeLatest } from '../../text/memoize';
import { type GameView, type SeatView, winnerOf } from './game-view';
import type { Tree } from './view';

/** A game, and where in a bracket it is drawn. */
export type PlacedGame = {
  game: GameView;
  /** The side drawn on top, and the side below it. */
  sides: Pair<Side>;
  /** Who to show in those two places. */
  seats: Pair<SeatView>;
  /** Whether a line leads to each place from the round before. */
  isJoined: Pair<boolean>;
  rows: Pair<number>;
  /** The row of its winner, one column on. */
  winnerRow: number;
};

export type TreeLayout = {
  columns: PlacedGame[][];

  rowCount: number;
};

/**
 * The rows from one player of a first game to the other, and from there to the next game.
 * When packed, a bye's holder shares a row with the neighbouring game.
 */
export type Spacing = { within: number; between: number } | 'packed';

/** Which of a game's rows its winner's line leaves from, when no row lies between them. */
type Lean = 'upper' | 'lower';

/** Whether lines between rounds would be true. Where winners are seeded afresh, that is so only once the final is over. */
export const isTrueTree = ({ isFixed, rounds }: Tree): boolean =>
  isFixed || rounds.at(-1)!.games[0]!.isDecided;

/** Places each round's games evenly down a column of its own, in the order of their lower seeds. */
function layOutColumns({ rounds }: Tree, spacing: Spacing): TreeLayout {
  const within = spacing === 'packed' ? 1 : spacing.within;
  const played = rounds.map(({ games }) => games.filter(({ isBye }) => !isBye));
  const rowCount = 2 * within * Math.max(...played.map(({ length }) => length));
  const columns = played.map((games) =>
    games.map((game, index): PlacedGame => {
      const top = Math.floor(((index + 0.5) * rowCount) / games.length) - within;
      return {
        game,
        sides: [0, 1],
        seats: game.seats,
        isJoined: [false, false],
        rows: [top, top + within],
        winnerRow: top + within / 2,
      };
    }),
  );
  return { columns, rowCount: rowCount - within + 1 };
}

/**
 * Places the games as a tree, for the screen and for paper. Where winners were seeded afresh, earlier
 * columns are reordered so that every connector is true. A bye's holder starts one column on.
 */
export function layOutTree(tree: Tree, spacing: Spacing): TreeLayout {
  if (!isTrueTree(tree)) return layOutColumns(tree, spacing);
  const { within, between } = spacing === 'packed' ? { within: 1, between: 1 } : spacing;
  const games = tree.rounds.map((round) => round.games);
  const columns = games.map((): PlacedGame[] => []);

  let lastRow = -between;
  const takeRow = (gap = between): number => (lastRow += gap);

  const feederOf = (column: number, game: GameView, side: Side): GameView | undefined => {
    if (column === 0) return undefined;
    const source = game.sources[side];

    const isFed =
      typeof source === 'object' &&
      source.who === 'winner' &&
      source.round === tree.rounds[column - 1]!.id;
    return isFed ? games[column - 1]![source.seed] : undefined;
  };
  // A bye is not drawn, unless a real game leads to it or its holder's next seed is in doubt.
  const drawnFeederOf = (column: number, game: GameView, side: Side): GameView | undefined => {
    const feeder = feederOf(column, game, side);
    const isLeftOut =
      feeder?.isBye &&
      seatOn(column, game, side) === (winnerOf(feeder) ?? game.seats[side]) &&
      SIDES.every((each) => !drawnFeederOf(column - 1, feeder, each));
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
      isJoined: [Boolean(first && second), Boolean(first ?? second)] as const,
      rows,
      winnerRow: (lean === 'upper' ? Math.floor : Math.ceil)((rows[0] + rows[1]) / 2),
    };
    columns[column]!.push(placed);
    return placed;
  };

  const placeFeeders = (column: number, upper?: GameView, lower?: GameView): Pair<number> => {
    if (!lower) return [takeRow(), takeRow(within)];
    if (upper) {
      return [place(column, upper, 'lower').winnerRow, place(column, lower, 'upper').winnerRow];
    }
    if (spacing !== 'packed') return [takeRow(), place(column, lower, 'upper').winnerRow];
    const placed = place(column, lower, 'lower');
    return [placed.winnerRow - 1, placed.winnerRow];
  };

  place(columns.length - 1, tree.rounds.at(-1)!.games[0]!, 'upper');
  return { columns, rowCount: lastRow + 1 };
}

export const packedLayout = memoizeLatest((tree: Tree): TreeLayout => layOutTree(tree, 'packed'));
