import { isEqual, memoize, omit, omitBy } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { memoizeWeakly } from '../../text/memoize';
import {
  type AppState,
  openScreen,
  patchScreen,
  screenNamed,
  topScreen,
  warn,
  withDraft,
} from '../core/app-state';
import type { Remembered } from '../core/remembered';
import {
  type Draft,
  draftOf,
  keysOf,
  type Resolved,
  resolveForm,
  type Settings,
} from '../core/settings';
import { pickerRows } from '../lists/picker';
import type { ChosenLists } from '../lists/screens';
import { chooseNames } from '../lists/stored-lists';
import { FORM_SETTINGS, type FormName, type FormSettings } from './form-settings';

export function openForm(state: AppState, form: FormName): AppState {
  return openScreen(state, {
    name: 'form',
    form,
    focus: undefined,
    showsMore: false,
    error: undefined,
  });
}

const resolvedForms = memoizeWeakly((state: AppState) =>
  memoize(<Name extends FormName>(form: Name) =>
    resolveForm<FormSettings[Name]>(FORM_SETTINGS[form], state.drafts[form], state),
  ),
);

export function resolvedIn<Name extends FormName>(
  state: AppState,
  form: Name,
): Resolved<FormSettings[Name]> {
  return resolvedForms(state)(form);
}

/** What a form holds so far. A row that is wrong has its default. */
export function settingsIn<Name extends FormName>(state: AppState, form: Name): FormSettings[Name] {
  return resolvedIn(state, form).settings;
}

export function editDraft<Name extends FormName>(
  state: AppState,
  form: Name,
  changes: Draft<FormSettings[Name]>,
): AppState {
  const rows: Settings<FormSettings[Name]> = FORM_SETTINGS[form];
  const changed = keysOf(rows).filter((key) => key in changes);
  const kept = omitBy(state.drafts[form] as Draft<FormSettings[Name]>, (_, key) =>
    changed.some((each) => rows[each].resets?.(settingsIn(state, form), state)[key]),
  );
  return withDraft(state, form, { ...kept, ...changes });
}

export function choose<Name extends FormName>(
  state: AppState,
  form: Name,
  values: Partial<FormSettings[Name]>,
): AppState {
  return editDraft(state, form, draftOf(values));
}

/** Empties a form whose event has started, so that it next opens on that event. */
export function forgetForm(state: AppState, form: FormName): AppState {
  return {
    ...state,
    drafts: { ...state.drafts, [form]: {} },
    origins: omit(state.origins, [form]),
  };
}

/** The lists that the open form has now. Its names need not be a list that is kept. */
export function listsChosen(state: AppState): ChosenLists {
  const settings = settingsIn(state, screenNamed(state, 'form').form);
  return {
    players: 'players' in settings ? settings.players : undefined,
    words: 'words' in settings ? settings.words : undefined,
  };
}

/**
 * Takes in what other windows have remembered. If one of them has changed the list of names that is
 * chosen here, this window's version has been kept under a new name, and it goes on with that.
 */
export function withOthersChanges(state: AppState, remembered: Remembered): AppState {
  const next = { ...state, ...remembered };
  const top = topScreen(next);
  if (top.name === 'lists') {
    const label = pickerRows(state, top)[top.index]!.label;
    const index = pickerRows(next, top).findIndex((row) => row.label === label);
    return patchScreen(next, top, { index: Math.max(0, index) });
  }
  const mine = state.screens.some(({ name }) => name === 'form') && listsChosen(state).players;
  if (!mine || remembered.nameLists.some((list) => isEqual(list, mine))) return next;
  const copy = remembered.nameLists.findLast(({ entrants }) => isEqual(entrants, mine.entrants));
  if (!copy || !state.nameLists.includes(mine)) return next;
  const chosen = chooseNames(next, copy);
  return warn(
    top.name === 'entrants' ? patchScreen(chosen, top, { list: copy.name }) : chosen,
    `Another window has changed ${quoted(mine.name)}, so this list is kept as ${quoted(copy.name)}.`,
  );
}
