import { memoize, omitBy } from 'es-toolkit';
import { memoizeWeakly } from '../../text/memoize';
import { type AppState, openScreen, patchScreen, screenNamed } from '../app-state';
import {
  type Draft,
  draftOf,
  keysOf,
  type Resolved,
  resolveForm,
  type SettingsTable,
} from './settings';
import { type FormName, type FormSettings, TABLES } from './tables';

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
    resolveForm<FormSettings[Name]>(TABLES[form], state.drafts[form], state),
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
  const table: SettingsTable<FormSettings[Name]> = TABLES[form];
  const changed = keysOf(table).filter((key) => key in changes);
  const kept = omitBy(state.drafts[form] as Draft<FormSettings[Name]>, (_, key) =>
    changed.some((each) => table[each].resets?.[key]),
  );
  return withDraft(state, form, { ...kept, ...changes });
}

export function withDraft<Name extends FormName>(
  state: AppState,
  form: Name,
  draft: Draft<FormSettings[Name]>,
): AppState {
  const drafts = { ...state.drafts, [form]: draft };
  return patchScreen({ ...state, drafts }, screenNamed(state, 'form'), { error: undefined });
}

export function choose<Name extends FormName>(
  state: AppState,
  form: Name,
  values: Partial<FormSettings[Name]>,
): AppState {
  return editDraft(state, form, draftOf(values));
}
