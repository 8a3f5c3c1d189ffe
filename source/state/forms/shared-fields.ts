import type { Pattern } from '../../engine/bingo/patterns';
import { counted } from '../../text/numbers';
import type { AppState } from '../app-state';
import { openEntrants, presentNames } from '../entrants';
import { knownPatterns } from '../night/programme-editor';
import type { Values } from '../setup-screens';
import type { Field } from './form';

export function usesList(state: AppState, values: Values): boolean {
  return values.list === 'mine' && state.entrants.length > 0;
}

/** A choice between the remembered list and something else, and the way into the list's editor. */
export function listFields(state: AppState, label: string, otherwise: string): Field[] {
  const choice: Field = {
    id: 'list',
    kind: 'choice',
    label,
    hint: 'Your list is remembered from one evening to the next.',
    fallback: 'other',
    options: [
      { value: 'other', label: otherwise },
      ...(state.entrants.length > 0
        ? [{ value: 'mine', label: `Your list: ${counted(presentNames(state).length, 'name')}` }]
        : []),
    ],
  };
  const editor: Field = {
    id: 'editor',
    kind: 'button',
    label: '',
    caption: state.entrants.length > 0 ? 'Edit your list…' : 'Use your own list…',
    hint: 'Type or paste names, or load them from a file.',
    press: openEntrants,
    chooses: { list: 'mine' },
  };
  return [choice, editor];
}

export function patternField(state: AppState, hint: string): Field {
  const options = knownPatterns(state).map(({ name, title }) => ({ value: name, label: title }));
  return { id: 'pattern', kind: 'choice', label: 'Pattern', hint, fallback: 'line', options };
}

export function patternNamed(state: AppState, name: string | undefined): Pattern {
  const patterns = knownPatterns(state);
  return patterns.find((pattern) => pattern.name === name) ?? patterns[0]!;
}
