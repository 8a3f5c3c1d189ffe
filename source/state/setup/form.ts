import { InputError } from '../../text/input-error';
import { type AppState, openScreen, patchScreen, screenNamed } from '../app-state';
import type { FormName, Values } from './screens';

export type Option = { value: string; label: string };

export type Field = { id: string; label: string; hint: string; isExtra?: boolean } & (
  | {
      kind: 'text';
      fallback: string;
      isPath?: boolean;
      /** What an empty field means, where it has no fallback. */
      placeholder?: string;
      reading?: string;
    }
  | { kind: 'choice'; fallback: string; options: readonly Option[] }
  | { kind: 'button'; caption: string; press: (state: AppState) => AppState; chooses?: Values }
);

/** Reads one field. A refusal is then shown beside that field. */
export type ReadField = <T>(id: string, read: (text: string) => T) => T;

export type Form = {
  title: string;
  status?: (state: AppState, values: Values) => string;
  fields: (state: AppState, values: Values) => Field[];
  submit?: (state: AppState, read: ReadField, values: Values) => AppState;
};

export class FieldError extends InputError {
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

export const YES_OR_NO: readonly Option[] = [
  { value: 'no', label: 'No' },
  { value: 'yes', label: 'Yes' },
];

export function textField(
  id: string,
  label: string,
  hint: string,
  fallback: string,
): Extract<Field, { kind: 'text' }> {
  return { id, kind: 'text', label, hint, fallback };
}

export function yesOrNo(
  id: string,
  label: string,
  hint: string,
  more?: { fallback?: string; isExtra?: boolean },
): Field {
  return { id, kind: 'choice', label, hint, fallback: 'no', options: YES_OR_NO, ...more };
}

export function withValues(state: AppState, changes: Values): AppState {
  const screen = screenNamed(state, 'form');
  return patchScreen(state, screen, { values: { ...screen.values, ...changes }, error: undefined });
}

export const asText = (text: string): string => text;
export const isYes = (text: string): boolean => text === 'yes';

export function openForm(state: AppState, form: FormName, values: Values = {}): AppState {
  return openScreen(state, { name: 'form', form, values, focus: undefined, error: undefined });
}

export function valueOf(field: Field, values: Values): string {
  if (field.kind === 'button') return '';
  const value = values[field.id] ?? '';
  const isSet =
    field.kind === 'text'
      ? value.trim() !== ''
      : field.options.some((option) => option.value === value);
  return isSet ? value : field.fallback;
}

/** A field that the form is not showing reads as empty. */
export function fieldReader(fields: readonly Field[], values: Values): ReadField {
  return (id, read) => {
    const field = fields.find((candidate) => candidate.id === id);
    try {
      return read(field ? valueOf(field, values) : '');
    } catch (error) {
      throw error instanceof InputError ? new FieldError(id, error.message) : error;
    }
  };
}
