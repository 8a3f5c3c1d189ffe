import { attempt, compact, memoize, partition } from 'es-toolkit';
import { unlessRefused } from '../../text/input-error';
import { memoizeWeakly } from '../../text/memoize';
import { moved } from '../../text/numbers';
import { type AppState, patchScreen, withDraft } from '../core/app-state';
import type { ScreenOf } from '../core/screens';
import {
  type Draft,
  draftOf,
  given,
  isInSetUp,
  keysOf,
  matchingChoice,
  SettingError,
  type Settings,
} from '../core/settings';
import { editDraft, openForm, resolvedIn, settingsIn } from './drafts';
import { FORM_SETTINGS, type FormName, type FormSettings } from './form-settings';
import { FORMS } from './forms';
import type { OddsSettings } from './odds-settings';
import { sourcesFor, startFrom, takesSources } from './start-from';

/** A row of a set-up screen, ready to draw and to act on. */
export type Field = {
  id: string;
  label: string;
  hint: string;
  isExtra?: boolean;
  note?: string;
  /** Why its value will be refused. */
  problem?: string;
  /** What Enter does, on a row that has something to open. */
  open?: (state: AppState) => AppState;
} & (
  | {
      kind: 'text';
      text: string;
      /** What it means while nothing is typed. */
      placeholder: string;
      /** Whether moving the caret takes that up for editing. A default that follows other rows must go on doing so. */
      isEditable: boolean;
      /** Steps a number up or down. A row that has this takes only digits. */
      cycle?: (state: AppState, by: number) => AppState;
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
            hint: 'Press Enter, or go up to change something first.',
          } as const,
        ]
      : []),
  ];
}

/** The row in focus. At first that is the first row that needs something, or else Start. */
export function focusedField(state: AppState, screen: ScreenOf<'form'>): Field {
  const fields = fieldsOf(state, screen);
  return (
    fields.find(({ id }) => id === screen.focus) ??
    fields.find(({ problem, kind }) => problem ?? kind === 'start') ??
    fields[0]!
  );
}

/** The reasons why a form would not start: its rows' own or, if they have none, one that lies between rows. */
const refusalsIn = memoizeWeakly((state: AppState) =>
  memoize(<Name extends FormName>(form: Name): SettingError[] => {
    const { settings, refusals } = resolvedIn(state, form);
    const [error] = refusals.length > 0 ? [] : attempt(() => FORMS[form].check?.(settings));
    return error instanceof SettingError ? [error] : refusals;
  }),
);

function allFields<Name extends FormName>(state: AppState, form: Name): Field[] {
  const rows: Settings<FormSettings[Name]> = FORM_SETTINGS[form];
  const settings = settingsIn(state, form);
  const { odds } = FORMS[form];
  return compact([
    takesSources(form) && sourceField(state, form),
    ...keysOf(rows)
      .filter((key) => rows[key].label !== undefined && isInSetUp(rows[key], settings, state))
      .map((key) => fieldFor(state, form, key)),
    odds && oddsField(odds(settings)),
  ]);
}

function sourceField(state: AppState, form: FormName): Field {
  const current = state.origins[form]?.source;
  return {
    id: 'source',
    kind: 'choice',
    label: 'Start from',
    hint: current?.hint ?? 'An earlier event fills in every row. Choose one with →.',
    caption: current?.label ?? 'A blank form',
    cycle(now, by) {
      const sources = [undefined, ...sourcesFor(now, form)];
      const index = Math.max(
        0,
        sources.findIndex((source) => source?.id === current?.id),
      );
      return startFrom(now, form, sources[moved(index, by, sources.length)]);
    },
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
  const row = (FORM_SETTINGS[form] as Settings<S>)[key];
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
    note: row.note?.(settings, state),
    isExtra: given(row.isExtra, settings, state),
    open: FORMS[form].openers?.[key],
    problem: refusalsIn(state)(form).find((refusal) => refusal.key === key)?.message,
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
        const choice = choices.find((each) => each.value === number);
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
    isEditable:
      typeof value === 'string'
        ? !row.isPath
        : value !== undefined && entry !== undefined && 'value' in entry,
    isPath: row.isPath,
    type: (now, typed) =>
      editDraft(now, form, { ...row.follows?.(typed), [key]: { text: typed } } as Draft<S>),
    ...(row.step && {
      cycle(now, by) {
        const stepped = String(Number(text || written) + by * row.step!);
        const isAllowed = unlessRefused(() => row.read!(stepped, settings)) !== undefined;
        return isAllowed ? { ...edited(now, { text: stepped }), afterCaret: 'all' } : now;
      },
    }),
  };
}
