import { minBy } from 'es-toolkit';
import { moved, withinList } from '../../text/numbers';
import { openScreen, patchScreen, type AppState, type ScreenReducer } from '../core/app-state';
import { recordOf } from '../core/session';
import { placeOf, type GamePlace, type GameView } from './game-view';
import type { Focus } from './screens';
import { packedLayout } from './tree-layout';
import { tournamentView, type TournamentView, type Tree } from './view';

/** What the main pane shows: one bracket, or all the standings together. */
export type Panel = Tree | 'standings';

export function panelsOf({ hasStandings, trees }: TournamentView): Panel[] {
  return hasStandings ? ['standings', ...trees] : trees;
}

export function panelHolding(view: TournamentView, game: GameView): Panel {
  return (
    view.trees.find(
      ({ rounds, thirdPlace }) => game === thirdPlace || rounds.some(({ id }) => id === game.round),
    ) ?? 'standings'
  );
}

/** The game that a panel marks and keeps in view. One that was browsed to can be gone after an undo. */
export function gameInFocus(view: TournamentView, { browsed, index }: Focus): GameView {
  return (
    view.rounds.find(({ id }) => id === browsed?.round)?.games[browsed!.seed] ??
    nextGame(view, index)
  );
}

/** The game of one of the choices, or the last game of all when there is none left. */
export function nextGame(view: TournamentView, index = 0): GameView {
  return view.choices[index]?.game ?? view.rounds.at(-1)!.games[0]!;
}

/** The panel that was asked for, or else the one with the game in focus. */
export function panelInView(view: TournamentView, focus: Focus): Panel {
  return panelsOf(view)[focus.panel ?? -1] ?? panelHolding(view, gameInFocus(view, focus));
}

export function nextPanel(view: TournamentView, focus: Focus): number {
  const panels = panelsOf(view);
  return moved(panels.indexOf(panelInView(view, focus)), 1, panels.length);
}

/** The game that is some rounds across, or some games down, from another. */
function stepInBracket(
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

/** Opens the overview on a row of the games that can be played. On the first row, it follows the play. */
export function openOverview(state: AppState, index: number, panel?: number): AppState {
  const browsed = index > 0 ? placeOf(nextGame(viewOf(state), index)) : undefined;
  return openScreen(state, { name: 'overview', index: 0, browsed, panel, scroll: 0 });
}

export const reduceOverview: ScreenReducer<'overview'> = (state, screen, action) => {
  const view = viewOf(state);
  if (action.type === 'next-panel') {
    return patchScreen(state, screen, { panel: nextPanel(view, screen), browsed: undefined });
  }
  const panel = panelInView(view, screen);
  if (panel === 'standings') return state;
  return patchScreen(state, screen, {
    browsed: stepInBracket(panel, gameInFocus(view, screen), action),
  });
};

export const viewOf = (state: AppState): TournamentView =>
  tournamentView(recordOf(state, 'tournament'));
