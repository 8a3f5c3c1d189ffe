import { capitalize } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import { counted } from '../../text/numbers';
import type { AppState } from '../app-state';
import { openEntrants, presentNames } from './entrants';
import { type Field, yesOrNo } from './form';
import { knownPatterns } from './known-patterns';
import type { Values } from './screens';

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

/** With `hasGames`, it also offers whole games of several stages. */
export function patternField(
  state: AppState,
  variant: Variant,
  hint: string,
  hasGames: boolean,
): Field {
  const games = Object.entries(variant.games).filter(([, stages]) => hasGames && stages.length > 1);
  const options = [
    ...games.map(([value, stages]) => ({
      value,
      label: value === 'usual' ? `The usual ${stages.length} stages` : capitalize(value),
    })),
    ...knownPatterns(state, variant).map(({ name, title }) => ({ value: name, label: title })),
  ];
  return {
    id: 'pattern',
    kind: 'choice',
    label: 'Pattern',
    hint,
    fallback: options[0]!.value,
    options,
  };
}

export function skipField(): Field {
  return yesOrNo('skip', 'Skip unused', "Calls only the columns that a game's patterns use.", {
    isExtra: true,
  });
}
