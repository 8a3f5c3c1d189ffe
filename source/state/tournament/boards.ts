import { minBy } from 'es-toolkit';
import { withinList } from '../../text/numbers';
import type { ScreenOf } from '../screens';
import { packedLayout } from './bracket-layout';
import { type GamePlace, type GameView, placeOf } from './game-view';
import { gameAt, type TournamentView, type Tree } from './view';

/** A board is what the main pane shows: one bracket, or all the tables together. */
export type BoardView = Tree | 'tables';

export function boardsOf({ hasTables, trees }: TournamentView): BoardView[] {
  return hasTables ? ['tables', ...trees] : trees;
}

export function boardHolding(view: TournamentView, game: GameView): BoardView {
  return (
    view.trees.find(
      ({ rounds, thirdPlace }) => game === thirdPlace || rounds.some(({ id }) => id === game.round),
    ) ?? 'tables'
  );
}

/** The game that the board marks and follows. */
export function gameInFocus(
  view: TournamentView,
  { browsed, index }: ScreenOf<'tournament'>,
): GameView {
  return browsed ? gameAt(view, browsed) : nextGame(view, index);
}

/** The game of one of the choices, or the last game of all when there is none left. */
export function nextGame(view: TournamentView, index = 0): GameView {
  return view.choices[index]?.game ?? view.rounds.at(-1)!.games[0]!;
}

/** The board that was asked for, or else the one with the game in focus. */
export function boardInView(view: TournamentView, screen: ScreenOf<'tournament'>): BoardView {
  return boardsOf(view)[screen.board ?? -1] ?? boardHolding(view, gameInFocus(view, screen));
}

/** The game that is some rounds across, or some games down, from another. */
export function stepInBracket(
  tree: Tree,
  from: GameView,
  by: { across: number; down: number },
): GamePlace {
  const columns = packedLayout(tree).columns.filter(({ length }) => length > 0);
  const own = columns.findIndex((games) => games.some(({ game }) => game === from));
  const column = own !== -1 ? own : from === tree.thirdPlace ? columns.length - 1 : 0;
  const row = columns[column]!.find(({ game }) => game === from)?.winnerRow ?? 0;
  const games = columns[withinList(column + by.across, columns.length)]!;
  const nearest = games.indexOf(minBy(games, ({ winnerRow }) => Math.abs(winnerRow - row))!);
  return placeOf(games[withinList(nearest + by.down, games.length)]!.game);
}
