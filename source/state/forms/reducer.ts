import type { Action } from '../actions';
import { type AppState, moved, patchScreen } from '../app-state';
import type { ScreenOf } from '../screens';
import { bingoForm } from './bingo-form';
import { cardsForm } from './cards-form';
import {
  type Field,
  FieldError,
  fieldReader,
  type Form,
  type FormName,
  type ReadField,
  valueOf,
  type Values,
} from './form';
import { nightForm } from './night-form';
import { oddsForm } from './odds-form';
import { tournamentForm } from './tournament-form';

type FormScreen = ScreenOf<'form'>;

export const FORMS: Record<FormName, Form> = {
  tournament: tournamentForm,
  bingo: bingoForm,
  night: nightForm,
  cards: cardsForm,
  odds: oddsForm,
};

export function fieldsOf(state: AppState, screen: FormScreen): Field[] {
  return FORMS[screen.form].fields(state, screen.values);
}

export function focusedField(state: AppState, screen: FormScreen): Field {
  const fields = fieldsOf(state, screen);
  return fields[screen.index] ?? fields.at(-1)!;
}

export function readerOf(state: AppState, screen: FormScreen): ReadField {
  return fieldReader(fieldsOf(state, screen), screen.values);
}

export function reduceForm(state: AppState, screen: FormScreen, action: Action): AppState {
  const fields = fieldsOf(state, screen);
  const field = focusedField(state, screen);
  switch (action.type) {
    case 'move':
      return patchScreen(state, screen, { index: moved(screen.index, action.by, fields.length) });
    case 'shift': {
      if (field.kind !== 'choice' || field.options.length === 0) return state;
      const index = field.options.findIndex(({ value }) => value === valueOf(field, screen.values));
      return withValues(state, screen, {
        [field.id]: field.options[moved(index, action.by, field.options.length)]!.value,
      });
    }
    case 'choose':
      if (field.kind !== 'button') return submit(state, screen);
      // The form comes back on its first field, where Enter starts the game.
      return field.press(
        patchScreen(withValues(state, screen, field.chooses ?? {}), screen, { index: 0 }),
      );
    case 'use-pattern':
      return withValues(state, screen, { pattern: action.pattern.name });
    default:
      return state;
  }
}

/** Fields come and go with the values, so the focus follows its field rather than its row. */
export function withValues(state: AppState, screen: FormScreen, changes: Values): AppState {
  const { id } = focusedField(state, screen);
  const values = { ...screen.values, ...changes };
  const index = fieldsOf(state, { ...screen, values }).findIndex((field) => field.id === id);
  return patchScreen(state, screen, { values, index: Math.max(0, index), error: undefined });
}

function submit(state: AppState, screen: FormScreen): AppState {
  try {
    return FORMS[screen.form].submit?.act(state, readerOf(state, screen)) ?? state;
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    const index = fieldsOf(state, screen).findIndex(({ id }) => id === error.field);
    return patchScreen(state, screen, {
      index,
      error: { field: error.field, message: error.message },
    });
  }
}
