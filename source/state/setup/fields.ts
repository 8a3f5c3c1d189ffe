import { capitalize, compact, partition } from 'es-toolkit';
import { moved } from '../../text/numbers';
import { type AppState, patchScreen } from '../app-state';
import type { ScreenOf } from '../screens';
import { editDraft, settingsIn } from './drafts';
import { type Form, FORMS } from './forms';
import {
  type Draft,
  given,
  isInSetUp,
  keysOf,
  matchingChoice,
  type SettingsTable,
} from './settings';
import { type FormName, type FormSettings, TABLES } from './tables';

/** A row of a set-up screen, ready to draw and to act on. */
export type Field = {
  id: string;
  label: string;
  hint: string;
  isExtra?: boolean;
  /** What Enter does, on a row that has something to open. */
  open?: (state: AppState) => AppState;
} & (
  | {
      kind: 'text';
      text: string;
      /** What it means while nothing is typed. */
      placeholder: string;
      remark: string | undefined;
      isPath: boolean | undefined;
      type: (state: AppState, text: string) => AppState;
    }
  | { kind: 'choice'; caption: string; cycle: (state: AppState, by: number) => AppState }
  | { kind: 'button'; caption: string }
);

/** The rows that are showing. Those that few people need wait behind one more. */
export function fieldsOf(state: AppState, screen: ScreenOf<'form'>): Field[] {
  const [usual, extra] = partition(allFields(state, screen.form), ({ isExtra }) => !isExtra);
  const [first] = extra;
  if (screen.showsMore || !first) return [...usual, ...extra];
  const more: Field = {
    id: 'more',
    kind: 'button',
    label: '',
    caption: 'More options',
    hint: `${capitalize(compact(extra.map(({ label }) => label)).join(', '))}.`,
    open: (current) => patchScreen(current, screen, { showsMore: true, focus: first.id }),
  };
  return [...usual, more];
}

/** At first it is a row where Enter starts the game, and below the kind of bingo, which most people leave as it is. */
export function focusedField(state: AppState, screen: ScreenOf<'form'>): Field {
  const fields = fieldsOf(state, screen);
  return (
    fields.find(({ id }) => id === screen.focus) ??
    fields.find(({ id, open }) => id !== 'kind' && !open)!
  );
}

function allFields<Name extends FormName>(state: AppState, form: Name): Field[] {
  const table: SettingsTable<FormSettings[Name]> = TABLES[form];
  const settings = settingsIn(state, form);
  const buttons: NonNullable<Form<FormSettings[Name]>['buttons']> = FORMS[form].buttons ?? {};
  return keysOf(table)
    .filter((key) => table[key].label !== undefined && isInSetUp(table[key], settings, state))
    .flatMap((key) => [
      fieldFor(state, form, key),
      ...(buttons[key] ?? []).map((button): Field => ({
        id: button.caption,
        kind: 'button',
        label: '',
        ...button,
      })),
    ]);
}

function fieldFor<Name extends FormName, Key extends keyof FormSettings[Name] & string>(
  state: AppState,
  form: Name,
  key: Key,
): Field {
  type S = FormSettings[Name];
  const row = (TABLES[form] as SettingsTable<S>)[key];
  const settings = settingsIn(state, form);
  const value = settings[key];
  const entry = (state.drafts[form] as Draft<S>)[key];
  const edited = (current: AppState, given: Draft<S>[Key]): AppState =>
    editDraft(current, form, { [key]: given } as Draft<S>);
  const written = row.write?.(value, settings) ?? String(value ?? '');
  const common = {
    id: key,
    label: row.label ?? '',
    hint: row.hint ?? '',
    isExtra: given(row.isExtra, settings, state),
    open: FORMS[form].openers?.[key],
  };

  if (row.choices) {
    const offered = given(row.choices, settings, state);
    const current = matchingChoice(row, offered, value) ?? { value, label: written };
    const choices = offered.includes(current) ? offered : [...offered, current];
    return {
      ...common,
      kind: 'choice',
      hint: current.hint ?? common.hint,
      caption: current.label,
      cycle: (now, by) =>
        edited(now, { value: choices[moved(choices.indexOf(current), by, choices.length)]!.value }),
    };
  }
  if (common.open) return { ...common, kind: 'button', caption: written };
  const text = entry && 'text' in entry ? entry.text : '';
  return {
    ...common,
    kind: 'text',
    text,
    placeholder: written,
    remark: text.trim() === '' ? undefined : row.remark?.(value),
    isPath: row.isPath,
    type: (now, typed) => edited(now, { text: typed }),
  };
}
