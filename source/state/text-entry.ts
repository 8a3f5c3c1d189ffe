import { printable } from '../text/clean';
import { type AppState, patchScreen, resetField, topScreen } from './app-state';
import { focusedField, withValues } from './forms/reducer';

/** Long enough for any path, or for a few hundred names on one line. */
const LONGEST_ENTRY = 4000;

/** Whether a text field has the focus, so that every letter is text. */
export function isTyping(state: AppState): boolean {
  const screen = topScreen(state);
  if (state.task?.type === 'print-cards') return false;
  if (screen.name === 'form') return focusedField(state, screen).kind === 'text';
  return (
    screen.name === 'prompt' ||
    (screen.name === 'entrants' && screen.index === state.entrants.length)
  );
}

export function withText(before: AppState, entered: string): AppState {
  if (!isTyping(before)) return before;
  const screen = topScreen(before);
  // Pasted lines become a list on one line.
  const text = printable(entered.slice(0, LONGEST_ENTRY).replace(/\n+$/, '').replace(/\n+/g, ', '));
  // The field's own cursor is only right for the text that it proposed.
  const state = text === entered ? before : resetField(before);
  switch (screen.name) {
    case 'form':
      return withValues(state, screen, { [focusedField(state, screen).id]: text });
    case 'prompt':
      return patchScreen(state, screen, { value: text, error: undefined });
    case 'entrants':
      return patchScreen(state, screen, { typed: text });
    default:
      return state;
  }
}
