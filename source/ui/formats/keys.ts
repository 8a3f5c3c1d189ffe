import { screenNamed, type AppState } from '../../state/core/app-state';
import type { ActionOf } from '../../state/core/screens';
import type { GameView } from '../../state/formats/game-view';
import { gameInFocus, panelInView, panelsOf, viewOf } from '../../state/formats/panels';
import type { Focus } from '../../state/formats/screens';
import { appKey, keysFor, not, scrollKeys, type Binding, type Test } from '../binding';
import { back, REPLAY, SAVE_RESULTS, SHOWING } from '../common-keys';
import type { Area } from '../display';
import { seriesRows } from './series-screen';
import { standingsHeight } from './standings-pane';

const { key, screen, upAndDown, leftAndRight } = keysFor('overview');

export const gameInOverview = (state: AppState): GameView =>
  gameInFocus(viewOf(state), screen(state));

const showsStandings: Test = (state) => panelInView(viewOf(state), screen(state)) === 'standings';

/** The rows for `b` and `v`, which several screens have, each sending its own action. */
export const SHOW_OVERVIEW = [
  'b',
  'whole screen',
  'Show only the bracket or the standings',
] as const;
export const NEXT_PANEL = ['v', 'view', 'Show the other bracket, or the standings'] as const;
export const IF_SEVERAL_PANELS = {
  ...SHOWING,
  when: (state: AppState) => panelsOf(viewOf(state)).length > 1,
};

const browse = (across: number, down: number): ActionOf<'overview'> => ({
  type: 'browse',
  across,
  down,
});
const hiddenStandings = ({ width, height }: Area, state: AppState): number =>
  standingsHeight(viewOf(state), width) - height;

export const OVERVIEW_KEYS: readonly Binding[] = [
  ...REPLAY,
  scrollKeys('scroll', 'Scroll the standings', hiddenStandings, showsStandings),
  upAndDown('game', 'Go up or down the bracket', (by) => browse(0, by), not(showsStandings)),
  leftAndRight('round', 'Go to another round', (by) => browse(by, 0), not(showsStandings)),
  key(...NEXT_PANEL, 'next-panel', IF_SEVERAL_PANELS),
  appKey('b esc', 'list', 'Bring the list back', 'go-back'),
];

/** Scrolls the standings at the end of a tournament, in whichever of two panes holds them. */
export function endingScrollKeys(
  layoutOf: (body: Area, state: AppState) => { list: Area; panel: Area },
  focusOf: (state: AppState) => Focus,
): Binding {
  return scrollKeys('scroll', 'Scroll the standings', (body, state) => {
    const { panel, list } = layoutOf(body, state);
    const view = viewOf(state);
    return panelInView(view, focusOf(state)) === 'standings'
      ? hiddenStandings(panel, state)
      : view.names.length + 2 - list.height;
  });
}

const seasonLength = (state: AppState): number =>
  screenNamed(state, 'series').series.standings.length;

export const SERIES_KEYS: readonly Binding[] = [
  scrollKeys('scroll', 'Scroll', (body, state) => seasonLength(state) - seriesRows(body)),
  SAVE_RESULTS,
  back('back', 'esc enter'),
];
