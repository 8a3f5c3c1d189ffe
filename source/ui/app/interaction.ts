import type { AppState } from '../../state/core/app-state';
import { reducer } from '../../state/reducer';
import type { Action } from '../../state/core/screens';
import { type Area, bodyOf } from '../display';
import { actionFor } from './keymap';
import type { Keystroke } from '../binding';

/** The app's state, and what is needed to route a key to the table of keys or to a widget. */
export type Interaction = {
  state: AppState;
  window: Area;
  keyCount: number;
  /** How many keys, resizes and changes of state there have been. */
  eventCount: number;
  lastKey?: string;
  /** Whether the table of keys left the last key to the focused list or text field. */
  isKeyForWidget: boolean;
};

type Event =
  | Action
  | ({ type: 'key' } & Keystroke)
  | { type: 'from-widget'; action: Action }
  | { type: 'resize'; window: Area };

export function startInteraction(state: AppState, window: Area): Interaction {
  return { state, window, keyCount: 0, eventCount: 0, isKeyForWidget: false };
}

/** Keys are looked up here, inside React's reducer, so that none is ever read against stale state. */
export function interact(current: Interaction, event: Event): Interaction {
  switch (event.type) {
    case 'resize':
      return { ...current, window: event.window, eventCount: current.eventCount + 1 };
    case 'from-widget':
      // Widgets hear every key, and would act on some that the table has taken, such as 1 to 9.
      return current.isKeyForWidget ? interact(current, event.action) : current;
    case 'key': {
      // Any key dismisses a notice, ends an animation and stops games that are playing themselves.
      const cleared = {
        ...current.state,
        notice: undefined,
        animation: undefined,
        catchUpMs: undefined,
      };
      const isAfterTab = current.lastKey === 'tab';
      const action = actionFor(cleared, { ...event, body: bodyOf(current.window), isAfterTab });
      const isKeyForWidget = action === 'widget';
      return {
        ...current,
        state: action && !isKeyForWidget ? reducer(cleared, action) : cleared,
        keyCount: current.keyCount + 1,
        eventCount: current.eventCount + 1,
        lastKey: event.key,
        isKeyForWidget,
      };
    }
    default: {
      const state = reducer(current.state, event);
      return state === current.state
        ? current
        : { ...current, state, eventCount: current.eventCount + 1 };
    }
  }
}
