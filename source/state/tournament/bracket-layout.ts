import type { Pair } from '../../engine/tournament/moves';
import { remembered } from '../history';
import { type GameView, type SeatView, type Side, type TournamentView, winnerOf } from './view';

export type PlacedGame = {
  game: GameView;
  /** The side drawn on top, and the side below it. */
  sides: Pair<Side>;
  /** Who to show in those two places. Before a round is seeded, these are just the winners so far. */
  seats: Pair<SeatView>;
  rows: Pair<number>;
  /** The row of its winner, one column on. */
  winnerRow: number;
  /** Whether these two really meet. Only then may a connector be drawn. */
  isPaired: boolean;
};

export type BracketLayout = { columns: PlacedGame[][]; rowCount: number };

/** The rows for each player. When packed, a bye's holder borrows a row from the neighbouring game. */
export type Spacing = number | 'packed';

/** Which of a game's rows its winner's line leaves from, when no row lies between them. */
type Lean = 'upper' | 'lower';

/**
 * Places the games as a tree, for the screen and for paper. Once a round is seeded afresh, earlier
 * columns are reordered so that every connector is true. A bye's holder starts in the second column.
 */
export function layOutBracket(view: TournamentView, spacing: Spacing): BracketLayout {
  const rowSpacing = spacing === 'packed' ? 1 : spacing;
  const columns = view.rounds.map((): PlacedGame[] => []);
  const feeders = view.rounds.map((games) => new Map(games.map((game) => [winnerOf(game), game])));
  let nextRow = 0;
  const takeRow = (): number => rowSpacing * nextRow++;

  const feederOf = (column: number, game: GameView, side: Side): GameView => {
    const seat = game.seats[side];
    if (!view.isFixed && typeof seat === 'number') return feeders[column - 1]!.get(seat)!;
    return view.rounds[column - 1]![game.seeds[side]]!;
  };

  const place = (column: number, game: GameView, lean: Lean): PlacedGame => {
    let seats = game.seats;
    let rows: Pair<number>;
    let sides: Pair<Side> = [0, 1];
    if (column === 0) {
      rows = [takeRow(), takeRow()];
    } else {
      const [first, second] = [feederOf(column, game, 0), feederOf(column, game, 1)];
      // The game with a bye beside it goes underneath, whichever seed it has.
      if (second.isBye && !first.isBye) sides = [1, 0];
      const [upper, lower] = sides[0] === 0 ? [first, second] : [second, first];
      seats = [winnerOf(upper), winnerOf(lower)];
      rows = placeFeeders(column - 1, upper, lower);
    }
    const hasRowBetween = rows[1] - rows[0] > 1;
    const middle = (rows[0] + rows[1]) / 2;
    const edge = lean === 'upper' ? rows[0] : rows[1];
    const winnerRow = hasRowBetween
      ? lean === 'upper'
        ? Math.floor(middle)
        : Math.ceil(middle)
      : edge;
    const placed = {
      game,
      sides,
      seats,
      rows,
      winnerRow,
      isPaired: view.isFixed || game.seats[0] !== undefined,
    };
    columns[column]!.push(placed);
    return placed;
  };

  const placeFeeders = (column: number, upper: GameView, lower: GameView): Pair<number> => {
    if (lower.isBye) return [takeRow(), takeRow()];
    if (!upper.isBye) {
      return [place(column, upper, 'lower').winnerRow, place(column, lower, 'upper').winnerRow];
    }
    if (spacing !== 'packed') return [takeRow(), place(column, lower, 'upper').winnerRow];
    const placed = place(column, lower, 'lower');
    placed.winnerRow = placed.rows[1];
    return placed.rows;
  };

  place(columns.length - 1, view.rounds.at(-1)![0]!, 'upper');
  return { columns, rowCount: rowSpacing * (nextRow - 1) + 1 };
}

export const packedLayout = remembered((view: TournamentView): BracketLayout =>
  layOutBracket(view, 'packed'),
);
