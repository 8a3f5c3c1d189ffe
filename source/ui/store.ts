import { createContext, useContext } from 'react';
import type { Action } from '../state/actions';
import type { AppState } from '../state/app-state';
import type { Services } from '../state/services';

export type Store = { state: AppState; dispatch: (action: Action) => void; services: Services };

export const StoreContext = createContext<Store | undefined>(undefined);

export function useStore(): Store {
  return useContext(StoreContext)!;
}
