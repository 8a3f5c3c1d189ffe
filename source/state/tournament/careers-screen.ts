import { type AppState, openScreen, patchScreen, run } from '../app-state';
import type { ActionOf, ScreenOf } from '../screens';

export function openCareers(state: AppState): AppState {
  return run(openScreen(state, { name: 'careers', careers: [], scroll: 0 }), {
    type: 'read-careers',
  });
}

export function reduceCareers(
  state: AppState,
  screen: ScreenOf<'careers'>,
  action: ActionOf<'careers'>,
): AppState {
  return patchScreen(state, screen, { careers: action.careers });
}
