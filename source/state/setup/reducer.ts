import { capitalize, partition } from 'es-toolkit';
import { counted, moved } from '../../text/numbers';
import {
  type AppState,
  closeScreen,
  notify,
  openScreen,
  patchScreen,
  run,
  screenNamed,
} from '../app-state';
import { openPatterns } from '../night/pattern-list';
import type { ActionOf, ScreenOf } from '../screens';
import { bingoForm } from './bingo-form';
import { cardsForm } from './cards-form';
import {
  type Field,
  FieldError,
  fieldReader,
  type Form,
  type ReadField,
  valueOf,
  withValues,
} from './form';
import { OWN_WORDS, writeWord } from './kind-fields';
import { withOwnPattern } from './known-patterns';
import { variantInHand } from './night-choices';
import { nightForm } from './night-form';
import { oddsForm } from './odds-form';
import type { FormName } from './screens';
import { tournamentForm } from './tournament-form';

type FormScreen = ScreenOf<'form'>;

export const FORMS: Record<FormName, Form> = {
  tournament: tournamentForm,
  bingo: bingoForm,
  night: nightForm,
  cards: cardsForm,
  odds: oddsForm,
};

/** The rows that are showing. Those that few people need wait behind one more. */
export function fieldsOf(state: AppState, { form, values }: FormScreen): Field[] {
  const [usual, extra] = partition(
    FORMS[form].fields(state, values),
    ({ id, isExtra }) => !isExtra || (id in values && !values.more),
  );
  if (values.more || extra.length === 0) return [...usual, ...extra];
  const press = (current: AppState): AppState => {
    const opened = withValues(current, { more: 'yes' });
    return patchScreen(opened, screenNamed(opened, 'form'), { focus: extra[0]!.id });
  };
  return [
    ...usual,
    {
      id: 'more',
      kind: 'button',
      label: '',
      caption: 'More options…',
      hint: `${capitalize(
        extra
          .map(({ label }) => label)
          .filter(Boolean)
          .join(', '),
      )}.`,
      press,
    },
  ];
}

/** At first it is the row under the kind of bingo, which most people leave as it is. */
export function focusedField(state: AppState, screen: FormScreen): Field {
  const fields = fieldsOf(state, screen);
  return fields.find(({ id }) => id === screen.focus) ?? fields.find(({ id }) => id !== 'kind')!;
}

export function readerOf(state: AppState, { form, values }: FormScreen): ReadField {
  return fieldReader(FORMS[form].fields(state, values), values);
}

export function reduceForm(
  state: AppState,
  screen: FormScreen,
  action: ActionOf<'form'>,
): AppState {
  const fields = fieldsOf(state, screen);
  const field = focusedField(state, screen);

  switch (action.type) {
    case 'move-focus': {
      const index = moved(
        fields.findIndex(({ id }) => id === field.id),
        action.by,
        fields.length,
      );
      return patchScreen({ ...state, afterCaret: 0 }, screen, { focus: fields[index]!.id });
    }
    case 'cycle-choice': {
      if (field.kind !== 'choice' || field.options.length === 0) return state;
      const index = field.options.findIndex(({ value }) => value === valueOf(field, screen.values));
      return withValues(state, {
        [field.id]: field.options[moved(index, action.by, field.options.length)]!.value,
      });
    }
    case 'submit':
      return submit(state, screen);
    case 'press-button':
      if (field.kind !== 'button') return state;
      // The form comes back on its first field, where Enter starts the game.
      return field.press(
        patchScreen(withValues(state, field.chooses ?? {}), screen, { focus: undefined }),
      );
    case 'find-pattern':
      return openPatterns(state, 'form', undefined);
    case 'read-pattern':
      return run(state, {
        type: 'read-pattern',
        path: action.text,
        screen: 'form',
        spec: variantInHand(state).spec,
      });
    case 'use-pattern':
      return withValues(withOwnPattern(state, action.pattern), { pattern: action.pattern.name });
    case 'read-words':
      return run(state, { type: 'read-words', text: action.text });
    case 'use-words': {
      const { words, notes } = action;
      const chosen = withValues({ ...state, ownWords: words }, { words: OWN_WORDS, size: '' });
      return openScreen(chosen, {
        name: 'message',
        title: counted(words.length, 'word'),
        lines: [...notes, words.map(writeWord).join('; ')],
      });
    }
    case 'read-nicknames':
      return run(state, {
        type: 'read-nicknames',
        path: action.text,
        spec: variantInHand(state).spec,
      });
    case 'use-nicknames':
      return notify(
        { ...state, ownNicknames: action.nicknames },
        [`${counted(action.nicknames!.length, 'nickname')} read.`, ...action.notes].join(' '),
      );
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

function submit(state: AppState, screen: FormScreen): AppState {
  try {
    return FORMS[screen.form].submit?.(state, readerOf(state, screen), screen.values) ?? state;
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    const isHidden = !fieldsOf(state, screen).some(({ id }) => id === error.field);
    const shown = isHidden ? withValues(state, { more: 'yes' }) : state;
    return patchScreen(shown, screen, {
      focus: error.field,
      error: { field: error.field, message: error.message },
    });
  }
}
