import type { Pair, Side } from '../../engine/tournament/moves';
import { memoizeLatest } from '../../text/memoize';
import { bySeed, type GameView, type SeatView, winnerOf } from './game-view';
import { type RoundView, SIDES, type Tree } from './view';

/** A game, and where in a bracket it is drawn. */
export type PlacedGame = {
  game: GameView;
  /** The side drawn on top, and the side below it. */
  sides: Pair<Side>;
  /** Who to show in those two places. Before a round is seeded, it is those whose place is certain. */
  seats: Pair<SeatView>;
  /** For each place, whether a line leads to it from the round before. */
  isJoined: Pair<boolean>;
  rows: Pair<number>;
  /** The row of its winner, one column on. */
  winnerRow: number;
};

export type BracketLayout = {
  columns: PlacedGame[][];
  /**
   * For each column, whether its winners are still to be seeded afresh. Nobody knows yet where they go,
   * so their lines end in a rail, and none joins them to the next round.
   */
  rails: boolean[];
  rowCount: number;
};

/**
 * The rows from one player of a first game to the other, and from there to the next game.
 * When packed, a bye's holder shares a row with the neighbouring game.
 */
export type Spacing = { within: number; between: number } | 'packed';

/** Which of a game's rows its winner's line leaves from, when no row lies between them. */
type Lean = 'upper' | 'lower';

/**
 * Places the games as a tree, for the screen and for paper. Once a round is seeded afresh, earlier
 * columns are reordered so that every connector is true. A bye's holder starts one column on.
 */
export function layOutBracket(tree: Tree, spacing: Spacing): BracketLayout {
  const { within, between } = spacing === 'packed' ? { within: 1, between: 1 } : spacing;
  const games = tree.rounds.map((round) => round.games);
  const columns = games.map((): PlacedGame[] => []);
  const seatsAfterRail = tree.rounds.map((round) =>
    !tree.isFixed && !round.isFinished && round.games.length > 2 ? certainSeats(round) : undefined,
  );
  let lastRow = -between;
  const takeRow = (gap = between): number => (lastRow += gap);

  const feederOf = (column: number, game: GameView, side: Side): GameView | undefined => {
    if (column === 0) return undefined;
    const source = game.sources[side];
    // Until a round is seeded afresh, it is laid out as if the bracket were fixed.
    if (!source) return games[column - 1]![game.seeds[side]];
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
    if (game.seats[side] !== undefined) return game.seats[side];
    const [feeder, certain] = [feederOf(column, game, side), seatsAfterRail[column - 1]];
    return certain ? certain[game.seeds[side]] : feeder && winnerOf(feeder);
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
  // A round with one game among its byes has only one seed left for that game's winner.
  const rails = columns.map(
    ({ length }, column) => length > 1 && seatsAfterRail[column] !== undefined,
  );
  return { columns, rails, rowCount: lastRow + 1 };
}

/** The winners so far by their next seeds, where no game still to play can change that. */
function certainSeats(round: RoundView): (number | undefined)[] {
  const seats: (number | undefined)[] = [];
  let winnersAhead = 0;
  // Games that have one player ahead and the other behind.
  let inDoubt = 0;
  for (const { game, side } of bySeed(round.games)) {
    if (game.winner === side) {
      if (inDoubt === 0) seats[winnersAhead] = winnerOf(game);
      winnersAhead++;
    } else if (!game.isDecided && side === 0) inDoubt++;
    // Where people play, both can forfeit, and so the doubt remains.
    else if (!game.isDecided && !game.needsPerson) {
      [inDoubt, winnersAhead] = [inDoubt - 1, winnersAhead + 1];
    }
  }
  return seats;
}

export const packedLayout = memoizeLatest((tree: Tree): BracketLayout =>
  layOutBracket(tree, 'packed'),
);
