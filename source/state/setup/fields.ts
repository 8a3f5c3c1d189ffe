import { compact, partition } from 'es-toolkit';
import { moved } from '../../text/numbers';
import { type AppState, patchScreen } from '../app-state';
import type { ScreenOf } from '../screens';
import { editDraft, openForm, settingsIn, withDraft } from './drafts';
import { FORMS } from './forms';
import type { OddsSettings } from './odds-settings';
import {
  type Draft,
  draftOf,
  given,
  isInSetUp,
  keysOf,
  matchingChoice,
  type SettingsTable,
} from './settings';
import { sourcesFor, startFrom, takesSources } from './start-from';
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
  | {
      kind: 'choice';
      caption: string;
      cycle: (state: AppState, by: number) => AppState;
      /** Takes the choice that is this number, if there is one. */
      pick?: (state: AppState, number: number) => AppState;
    }
  | { kind: 'button' | 'start'; caption: string }
);

export const MORE = 'more';

/** The rows that are showing. Those that few people need wait behind one more. */
export function fieldsOf(state: AppState, screen: ScreenOf<'form'>): Field[] {
  const [usual, extra] = partition(allFields(state, screen.form), ({ isExtra }) => !isExtra);
  const more: Field = {
    id: MORE,
    kind: 'button',
    label: '',
    caption: 'More options',
    hint: `${compact(extra.map(({ label }) => label)).join(', ')}.`,
    open: (current) => patchScreen(current, screen, { showsMore: true, focus: extra[0]!.id }),
  };
  const { start } = FORMS[screen.form];
  return [
    ...usual,
    ...(screen.showsMore || extra.length === 0 ? extra : [more]),
    ...(start
      ? [
          {
            id: 'start',
            kind: 'start',
            label: '',
            caption: start,
            hint: 'Enter also does this from any row that has no dots.',
          } as const,
        ]
      : []),
  ];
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
  const { odds } = FORMS[form];
  return compact([
    takesSources(form) && sourceField(state, form),
    ...keysOf(table)
      .filter((key) => table[key].label !== undefined && isInSetUp(table[key], settings, state))
      .map((key) => fieldFor(state, form, key)),
    odds && oddsField(odds(settings)),
  ]);
}

function sourceField(state: AppState, form: FormName): Field {
  const sources = [undefined, ...sourcesFor(state, form)];
  const current = state.origins[form]?.source;
  const index = Math.max(
    0,
    sources.findIndex((source) => source?.id === current?.id),
  );
  return {
    id: 'source',
    kind: 'choice',
    label: 'Start from',
    hint:
      current?.hint ??
      (sources.length > 1
        ? 'Choose an earlier one with →, and every row is filled in from it.'
        : 'Next time, this one will be here to fill in every row.'),
    caption: current?.label ?? 'A blank form',
    cycle: (now, by) => startFrom(now, form, sources[moved(index, by, sources.length)]),
  };
}

function oddsField(settings: Partial<OddsSettings>): Field {
  return {
    id: 'odds',
    kind: 'button',
    label: 'Odds',
    hint: 'How many calls and minutes to expect, for any pattern and number of cards.',
    isExtra: true,
    caption: 'How long a game takes',
    open: (state) => withDraft(openForm(state, 'odds'), 'odds', draftOf(settings)),
  };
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
    label: given(row.label, settings, state) ?? '',
    hint: row.hint ?? '',
    isExtra: given(row.isExtra, settings, state),
    open: FORMS[form].openers?.[key],
  };

  if (row.choices) {
    const offered = given(row.choices, settings, state);
    const current = matchingChoice(row, offered, value) ?? { value, label: written };
    const choices = offered.includes(current) ? offered : [...offered, current];
    if (choices.length === 1 && common.open) {
      return { ...common, kind: 'button', caption: current.label };
    }
    return {
      ...common,
      kind: 'choice',
      hint: current.hint ?? common.hint,
      caption: current.label,
      pick(now, number) {
        const choice = choices.find(({ label }) => parseInt(label) === number);
        return choice ? edited(now, { value: choice.value }) : now;
      },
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
