import { createContext, useContext } from 'react';
import type { AppState } from '../state/app-state';
import type { Services } from '../state/app/services';
import type { GameKind, RecordOf } from '../state/games/record';
import { recordOf } from '../state/games/session';
import type { Action, ScreenName, ScreenOf } from '../state/screens';

export type Store = {
  state: AppState;
  dispatch: (action: Action) => void;
  /** For what a list or a text field makes of a key. */
  dispatchFromWidget: (action: Action) => void;
  /** Widgets keep state of their own, so this is their React `key`: each keystroke resets them. */
  keyCount: number;
  services: Services;
};

export const StoreContext = createContext<Store | undefined>(undefined);
/** False for a screen that has a dialog over it. */
export const FocusContext = createContext(true);

export function useStore(): Store {
  return useContext(StoreContext)!;
}

export function useRecord<Kind extends GameKind>(kind: Kind): RecordOf<Kind> {
  return recordOf(useStore().state, kind);
}

export type ScreenProps<Name extends ScreenName> = { screen: ScreenOf<Name> };
