import { createContext, useContext } from 'react';
import type { Services } from '../state/app/services';
import type { AppState } from '../state/core/app-state';
import type { GameKind, RecordOf } from '../state/core/records';
import type { Action, ScreenName, ScreenOf } from '../state/core/screens';
import { recordOf } from '../state/core/session';
import { TALLEST_BANNER } from './display';

export type Store = {
  state: AppState;
  dispatch: (action: Action) => void;
  /** Dispatches what a list or a text field makes of a key. */
  dispatchFromWidget: (action: Action) => void;
  /** The React `key` of widgets. They keep state of their own, which each key or change of state must reset. */
  eventCount: number;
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

/** The most rows that a banner may take. On the laptop it stops growing, and on the room's screen, which has no store, it does not. */
export function useTallestLetters(): number {
  return useContext(StoreContext) ? TALLEST_BANNER : Infinity;
}
