import { printable } from '../../text/clean';
import { graphemes } from '../../text/width';
import { type AppState, notify, patchScreen, topScreen } from '../core/app-state';
import type { TextEdit } from '../core/screens';
import { editedEntrants } from '../lists/stored-lists';
import { focusedField } from '../setup/fields';
import { reduceForm } from '../setup/reducer';
import { promptText, withPromptText } from './prompt';

/** The longest text in a field: enough for any path, or for a few hundred names on one line. */
const LONGEST_ENTRY = 4000;

/** Whether a text field has the focus, so that every letter is text. */
export function isTyping(state: AppState): boolean {
  const screen = topScreen(state);
  if (state.task?.type === 'print-cards') return false;
  if (screen.name === 'form') {
    const field = focusedField(state, screen);
    return field.kind === 'text' && !field.cycle;
  }
  if (screen.name === 'entrants') return screen.index === editedEntrants(state).length;
  return screen.name === 'prompt' || 'draft' in screen;
}

/** Whether Tab completes a file's name. In a form it goes to the next row until something has been typed. */
export function isTypingPath(state: AppState): boolean {
  const screen = topScreen(state);
  if (screen.name !== 'form') return screen.name === 'prompt' && screen.isPath === true;
  const field = focusedField(state, screen);
  return field.kind === 'text' && field.isPath === true && field.text !== '';
}

export function typedText(state: AppState): string {
  const screen = topScreen(state);
  if (screen.name === 'form') {
    const field = focusedField(state, screen);
    return field.kind === 'text' ? field.text : '';
  }
  return screen.name === 'prompt' ? promptText(screen) : 'draft' in screen ? screen.draft : '';
}

/** The value that a form's row is showing while nothing has been typed in it. */
function valueShown(state: AppState): string {
  const screen = topScreen(state);
  const field = screen.name === 'form' ? focusedField(state, screen) : undefined;
  return field?.kind === 'text' && field.isEditable ? field.placeholder : '';
}

export function atCaret(
  text: string,
  afterCaret: AppState['afterCaret'],
): [before: string, after: string] {
  const caret = Math.max(0, text.length - (afterCaret === 'all' ? 0 : afterCaret));
  return [text.slice(0, caret), text.slice(caret)];
}

export function typeText(state: AppState, typed: string): AppState {
  const [before, after] = atCaret(
    state.afterCaret === 'all' ? '' : typedText(state),
    state.afterCaret,
  );
  // Pasted lines become a list on one line.
  const space = Math.max(0, LONGEST_ENTRY - before.length - after.length);
  const text = printable(typed.slice(0, space).replace(/\n+$/, '').replace(/\n+/g, ', '));
  return withText(state, before + text, after);
}

/** Moves the caret or deletes, by whole characters: a joined emoji, or a letter with its accents, is one. */
export function editText(state: AppState, edit: TextEdit): AppState {
  const isDeleting = edit === 'backspace' || edit === 'delete';
  const text = typedText(state) || (isDeleting ? '' : valueShown(state));
  const screen = topScreen(state);
  // What has been read out from a card stands before the field, so Backspace carries on into it.
  if (
    screen.name === 'read-back' &&
    screen.field === 'balls' &&
    edit === 'backspace' &&
    text === ''
  ) {
    return patchScreen(state, screen, { heard: screen.heard.slice(0, -1) });
  }
  const [before, after] = atCaret(text, state.afterCaret);
  const last = graphemes(before).at(-1)?.length ?? 0;
  const next = graphemes(after)[0]?.length ?? 0;
  const at = (caret: number): [string, string] => [text.slice(0, caret), text.slice(caret)];
  const edited: Record<TextEdit, [string, string]> = {
    left: at(before.length - last),
    right: at(before.length + next),
    'word-left': at(before.trimEnd().lastIndexOf(' ') + 1),
    'word-right': at(before.length + /^ *[^ ]*/.exec(after)![0].length),
    home: at(0),
    end: at(text.length),
    backspace: [before.slice(0, before.length - last), after],
    delete: [before, after.slice(next)],
    clear: ['', ''],
  };
  return withText(state, ...edited[edit]);
}

export function completeText(state: AppState, text: string, choices: readonly string[]): AppState {
  const screen = topScreen(state);
  if (choices.length > 0) return notify(withText(state, text, ''), choices.join('  '));
  return text === typedText(state) && screen.name === 'form'
    ? reduceForm(state, screen, { type: 'move-focus', by: 1 })
    : withText(state, text, '');
}

function withText(current: AppState, before: string, after: string): AppState {
  const state = { ...current, afterCaret: after.length };
  const screen = topScreen(state);
  const text = before + after;
  if (screen.name === 'form') {
    const field = focusedField(state, screen);
    return field.kind === 'text'
      ? field.type(patchScreen(state, screen, { focus: field.id }), text)
      : state;
  }
  if (screen.name === 'prompt') return withPromptText(state, screen, text);
  return 'draft' in screen ? patchScreen(state, screen, { draft: text }) : state;
}
