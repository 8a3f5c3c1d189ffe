import { type AppState, openScreen, patchScreen, run } from '../app-state';
import type { ActionOf, ScreenOf } from '../screens';
import { seriesOf } from './series';

export function openSeries(state: AppState, title: string): AppState {
  return run(openScreen(state, { name: 'series', series: seriesOf(title, []), scroll: 0 }), {
    type: 'read-series',
    title,
  });
}

export function reduceSeries(
  state: AppState,
  screen: ScreenOf<'series'>,
  action: ActionOf<'series'>,
): AppState {
  return patchScreen(state, screen, { series: action.series });
}
