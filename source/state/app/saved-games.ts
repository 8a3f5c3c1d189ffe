import { refuse } from '../../text/input-error';
import { withinList } from '../../text/numbers';
import {
  confirm,
  notify,
  openScreen,
  patchScreen,
  run,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import { labelled } from '../core/session';
import type { GameSummary, SaveSummary } from '../core/tasks';
import { seriesOf } from '../formats/series';

export function describeSave(save: SaveSummary): string {
  return save.problem === undefined
    ? `${labelled(save.title, save.copyOf)} · ${save.progress}`
    : `Cannot be opened: ${save.problem}`;
}

export function isTournament(save: SaveSummary): save is SaveSummary & GameSummary {
  return save.problem === undefined && save.kind === 'tournament';
}

export const reduceSavedGames: ScreenReducer<'saves'> = (state, screen, action) => {
  const save = screen.saves[screen.index]!;
  switch (action.type) {
    case 'show-saves':
      return patchScreen(state, screen, { saves: action.saves });
    case 'open-game':
      if (save.problem !== undefined) refuse(describeSave(save));
      return run(state, { type: 'open-save', id: save.id });
    case 'run-again':
      return run(state, { type: 'read-settings', id: save.id });
    case 'open-series':
      return isTournament(save) ? openSeries(state, save.title) : state;
    case 'ask-to-delete':
      return confirm(state, [`Delete ${save.id} for good?`, describeSave(save)], {
        type: 'start-task',
        task: { type: 'delete-save', id: save.id },
      });
    case 'forget-deleted': {
      const saves = screen.saves.filter(({ id }) => id !== action.id);
      const session = state.session?.id === action.id ? undefined : state.session;
      const index = withinList(screen.index, saves.length);
      return notify(
        patchScreen({ ...state, session }, screen, { saves, index }),
        `${action.id} is deleted.`,
      );
    }
  }
};

export function openSeries(state: AppState, title: string): AppState {
  return run(openScreen(state, { name: 'series', series: seriesOf(title, []), scroll: 0 }), {
    type: 'read-series',
    title,
  });
}

export const reduceSeries: ScreenReducer<'series'> = (state, screen, action) => {
  return patchScreen(state, screen, { series: action.series });
};
