import { refuse } from '../text/input-error';
import { clamp } from '../text/numbers';
import type { Action } from './actions';
import { type AppState, confirm, moved, notify, patchScreen, run } from './app-state';
import type { ScreenOf } from './screens';
import type { SaveSummary } from './tasks';

export function describeSave(save: SaveSummary): string {
  return save.problem === undefined
    ? `${save.title}${save.copyOf ? ' (copy)' : ''} · ${save.progress}`
    : `Cannot be opened: ${save.problem}`;
}

export function reduceSavedGames(
  state: AppState,
  screen: ScreenOf<'saves'>,
  action: Action,
): AppState {
  const save = state.saves[screen.index];
  switch (action.type) {
    case 'move':
      return patchScreen(state, screen, {
        index: moved(screen.index, action.by, state.saves.length),
      });
    case 'choose':
      if (save!.problem !== undefined) refuse(describeSave(save!));
      return run(state, { type: 'open-save', id: save!.id, fromStart: true });
    case 'remove':
      return confirm(state, [`Delete ${save!.id} for good?`, describeSave(save!)], {
        type: 'run',
        task: { type: 'delete-save', id: save!.id },
      });
    case 'save-deleted': {
      const saves = state.saves.filter(({ id }) => id !== action.id);
      const session = state.session?.id === action.id ? undefined : state.session;
      const index = clamp(screen.index, 0, saves.length - 1);
      return notify(
        patchScreen({ ...state, saves, session }, screen, { index }),
        `${action.id} is deleted.`,
      );
    }
    default:
      return state;
  }
}
