// A question in a dialog, with one field or several.

import { completions, soleChoice } from '../../text/choices';
import { moved } from '../../text/numbers';
import { type AppState, closeScreen, patchScreen, run } from '../core/app-state';
import type { Action, ActionOf, Question, ScreenOf } from '../core/screens';
import { SettingError } from '../core/settings';

export function promptText({ value = '', fields, focus = 0 }: ScreenOf<'prompt'>): string {
  return fields?.[focus]!.value ?? value;
}

/** Whether Enter goes on to the next field, and does not answer. */
export const leadsOn = (screen: ScreenOf<'prompt'>): boolean =>
  Boolean(screen.fields?.[screen.focus ?? 0]?.leadsOn) && promptText(screen) !== '';

export function withPromptText(
  state: AppState,
  screen: ScreenOf<'prompt'>,
  value: string,
): AppState {
  const { fields, focus = 0 } = screen;
  const typed = fields ? { fields: fields.with(focus, { ...fields[focus]!, value }) } : { value };
  return patchScreen(state, screen, { ...typed, error: undefined });
}

/** A prompt stays open until a task that it starts is done, so a mistyped path is not lost. */
export function reducePrompt(
  state: AppState,
  screen: ScreenOf<'prompt'>,
  action: ActionOf<'prompt'>,
  reduce: (state: AppState, action: Action) => AppState,
): AppState {
  const { answer, choices = [], fields = [], focus = 0 } = screen;
  const moveFocus = (by: number): AppState =>
    patchScreen({ ...state, afterCaret: 'all' }, screen, {
      focus: moved(focus, by, fields.length),
    });
  if (action.type === 'move-focus') return moveFocus(action.by);
  if (leadsOn(screen)) return moveFocus(1);
  const typed = promptText(screen) + (action.pasted ?? '');
  const text = soleChoice(completions(choices, typed), typed) ?? typed;
  const texts = fields.map(({ value }) => value);
  const answered = reduce(closeScreen(state), answeredWith(answer, text, texts));
  return answered.task ? run(state, answered.task) : answered;
}

/** Shows why an answer was refused. A `SettingError` whose key is a field's label takes the cursor there. */
export function refusePrompt(state: AppState, screen: ScreenOf<'prompt'>, error: Error): AppState {
  const key = error instanceof SettingError ? error.key : undefined;
  const focus = screen.fields?.findIndex(({ label }) => label === key) ?? -1;
  return focus === -1
    ? patchScreen(state, screen, { error: error.message })
    : patchScreen({ ...state, afterCaret: 'all' }, screen, { error: error.message, focus });
}

export function answeredWith(answer: Question['answer'], text: string, texts = [text]): Action {
  const given = { text, texts };
  return { ...answer, ...given };
}
