import { partition } from 'es-toolkit';
import { memoizeLatest } from '../../text/memoize';
import {
  allGames,
  gameAt,
  type GameView,
  nameOf,
  otherSide,
  roundOf,
  type Side,
  SIDES,
  type SourceView,
  type TournamentView,
  type Tree,
} from './view';

/** A seat that the draw itself leaves empty. One that is emptied later, by a forfeit, is not. */
function isNeverFilled(view: TournamentView, game: GameView, side: Side): boolean {
  const source = game.sources[side];
  if (game.seats[side] !== 'bye' || typeof source === 'string') return false;
  if (!source) return true;
  const before = gameAt(view, source);
  return SIDES[source.who === 'winner' ? 'every' : 'some']((each) =>
    isNeverFilled(view, before, each),
  );
}

const gameNumbers = memoizeLatest((view: TournamentView): Map<GameView, number> => {
  const games = allGames(view).filter(
    (game) => !SIDES.some((side) => isNeverFilled(view, game, side)),
  );
  const [playOffs, planned] = partition(
    games,
    ({ round }) => roundOf(view, round).stage === 'play-off',
  );
  return new Map([...planned, ...playOffs].map((game, index) => [game, index + 1]));
});

/**
 * From 1, in the order of play. A bye has none. No result changes a number, so that a printed sheet
 * stays true, and so play-offs come last.
 */
export function gameNumber(view: TournamentView, game: GameView): number | undefined {
  return gameNumbers(view).get(game);
}

/** Where a seat's player comes from, looking back through any byes. */
export function originOf(view: TournamentView, game: GameView, side: Side): SourceView | undefined {
  const source = game.sources[side];
  if (typeof source !== 'object') return source;
  const before = gameAt(view, source);
  const empty = SIDES.find((each) => isNeverFilled(view, before, each));
  return empty === undefined ? source : originOf(view, before, otherSide(empty));
}

/** A player's name or, until they are known, `A1`, `Winner of game 5` or `Loser of game 7`. */
export function seatLabel(view: TournamentView, game: GameView, side: Side): string {
  const seat = game.seats[side];
  if (seat !== undefined) return nameOf(seat, view.names) ?? 'bye';
  const origin = originOf(view, game, side);
  if (typeof origin !== 'object') return origin ?? '?';
  return `${origin.who === 'winner' ? 'Winner' : 'Loser'} of game ${gameNumber(view, gameAt(view, origin))}`;
}

/** Whether labels name the games of a bracket's round, since their losers play on or their winner leaves it. */
export function isReferredTo(tree: Tree, column: number): boolean {
  const fromEnd = tree.rounds.length - 1 - column;
  if (!tree.decidesChampion) return fromEnd === 0;
  return (
    tree.rounds[column]!.stage === 'winners' || (tree.thirdPlace !== undefined && fromEnd === 1)
  );
}
