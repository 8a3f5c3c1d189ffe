import { moved } from '../../text/numbers';
import { type AppState, closeScreen, openScreen, patchScreen, run } from '../app-state';
import { withOwnPattern } from '../night/programme-editor';
import type { ActionOf, ScreenOf } from '../screens';
import type { FormName, Values } from '../setup-screens';
import { bingoForm } from './bingo-form';
import { cardsForm } from './cards-form';
import { type Field, FieldError, fieldReader, type Form, type ReadField, valueOf } from './form';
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

export function reduceForm(
  state: AppState,
  screen: FormScreen,
  action: ActionOf<'form'>,
): AppState {
  const fields = fieldsOf(state, screen);
  const field = focusedField(state, screen);
  switch (action.type) {
    case 'move-focus':
      return patchScreen({ ...state, afterCaret: 0 }, screen, {
        index: moved(screen.index, action.by, fields.length),
      });
    case 'cycle-choice': {
      if (field.kind !== 'choice' || field.options.length === 0) return state;
      const index = field.options.findIndex(({ value }) => value === valueOf(field, screen.values));
      return withValues(state, screen, {
        [field.id]: field.options[moved(index, action.by, field.options.length)]!.value,
      });
    }
    case 'submit':
      return submit(state, screen);
    case 'press-button':
      if (field.kind !== 'button') return state;
      // The form comes back on its first field, where Enter starts the game.
      return field.press(
        patchScreen(withValues(state, screen, field.chooses ?? {}), screen, { index: 0 }),
      );
    case 'read-pattern':
      return run(state, { type: 'read-pattern', path: action.text, screen: 'form' });
    case 'use-pattern':
      return withValues(withOwnPattern(state, action.pattern), screen, {
        pattern: action.pattern.name,
      });
    case 'show-printed': {
      const printed = {
        ...closeScreen(state),
        packs: action.packs,
        codesUsed: state.codesUsed + 1,
      };
      return openScreen(printed, {
        name: 'message',
        title: 'Your cards are ready',
        lines: action.lines,
      });
    }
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
    return FORMS[screen.form].submit?.(state, readerOf(state, screen)) ?? state;
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    const index = fieldsOf(state, screen).findIndex(({ id }) => id === error.field);
    return patchScreen(state, screen, {
      index,
      error: { field: error.field, message: error.message },
    });
  }
}
