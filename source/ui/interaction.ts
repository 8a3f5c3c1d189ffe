import type { Action } from '../state/actions';
import type { AppState } from '../state/app-state';
import { reducer } from '../state/reducer';
import { type Area, bodyOf } from './display';
import { actionFor } from './keymap';
import type { Keystroke } from './keys/binding';

export type Interaction = { state: AppState; window: Area; keyCount: number };
export type Event = Action | ({ type: 'key' } & Keystroke) | { type: 'resize'; window: Area };

/** Keys are looked up here, inside React's reducer, so that none is ever read against stale state. */
export function interact(current: Interaction, event: Event): Interaction {
  if (event.type === 'resize') return { ...current, window: event.window };
  if (event.type !== 'key') {
    const state = reducer(current.state, event);
    return state === current.state ? current : { ...current, state };
  }
  const calm = { ...current.state, notice: undefined, animation: undefined };
  const action = actionFor(calm, { ...event, body: bodyOf(current.window) });
  const movesOn = action !== undefined && action.type !== 'edit-text' && action.type !== 'paste';
  const next = action ? reducer(calm, action) : calm;
  return {
    ...current,
    state: movesOn ? { ...next, afterCaret: 0 } : next,
    keyCount: current.keyCount + 1,
  };
}
