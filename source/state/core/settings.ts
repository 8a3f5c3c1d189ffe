import { isEqual, mapValues, once, uniq } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { catchRefusal, InputError, refuse } from '../../text/input-error';
import type { Remembered } from './remembered';

export type Choice<Value> = { value: Value; label: string; hint?: string };
type Rule<Result, S> = (settings: S, remembered: Remembered) => Result;

/** A row of the settings `S`: an option on the command line, a row in set-up, or both. */
export type Setting<Value, S> = {
  /**
   * The option, such as `--best-of <n>`. One without an argument turns the setting on, or off if it
   * begins `--no-`.
   */
  flag?: string;
  /** What else the flag turns on. */
  implies?: Partial<S>;
  label?: string | Rule<string, S>;
  /** The sentence that set-up shows, as `--help` does unless the flag needs `help` of its own. */
  hint?: string;
  help?: string;
  /** What set-up says under the row, wherever the cursor is. */
  note?: Rule<string | undefined, S>;
  /** Whether it waits under More options. */
  isExtra?: boolean | Rule<boolean, S>;

  /** The default. */
  usual: Value | Rule<Value, S>;
  /** What set-up starts with, where that is not the default. */
  suggested?: Rule<Value, S>;
  /** Why it does not fit the other settings, in words that follow the flag. Set-up then leaves it out. */
  whyNot?: Rule<string | false | undefined, S>;
  /** Whether set-up shows the row. Unlike `whyNot`, it never refuses the flag. */
  shownIf?: Rule<boolean, S>;

  /** The choices that set-up offers. Without any, it takes text for `read`. */
  choices?: readonly Choice<Value>[] | Rule<readonly Choice<Value>[], S>;
  /** The identity of a value that can be edited after it is chosen. */
  idOf?: (value: Value) => unknown;
  /** Whether a value that set-up was given has stopped fitting the other settings. */
  isStale?: (value: Value, settings: S) => boolean;
  /** The rows that go back to their defaults when set-up changes this one. */
  resets?: Rule<{ [Key in keyof S]?: boolean }, S>;
  read?: (text: string, settings: S) => Value;
  /** A value in words. With this, a value that is not among the choices stays on offer. */
  write?: (value: Value, settings: S) => string;

  isPath?: boolean;
  /** What the arrows add to a number. A row with a step takes only digits. */
  step?: number;
  /** The other rows that follow from what is typed in this one. */
  follows?: (text: string) => Draft<S>;
};

/** A row for every one of the `Own` settings. Rows may depend on each other, in any order but a circle. */
export type Settings<Own, S = Own> = { [Key in keyof Own]-?: Setting<Own[Key], S> };

/** What the user has given, as a value or as text that is still to be read. The rest take their defaults. */
export type Draft<S> = { [Key in keyof S]?: { value: S[Key] } | { text: string } };

/** A refusal that belongs to one setting, so that set-up can show it beside that row. */
export class SettingError extends InputError {
  readonly key: string;

  constructor(key: string, message: string) {
    super(message);
    this.key = key;
  }
}

/** Runs a check that involves several settings, and lays any refusal on one of them. */
export function attributeErrorTo<S, Result>(
  _: S,
  key: keyof S & string,
  check: () => Result,
): Result {
  return catchRefusal(check, ({ message }) => {
    throw new SettingError(key, message);
  });
}

export const keysOf = <S>(rows: Settings<S>): (keyof S & string)[] =>
  Object.keys(rows) as (keyof S & string)[];

export function draftOf<S>(values: Partial<S>): Draft<S> {
  return mapValues(values, (value) => ({ value })) as Draft<S>;
}

export function choicesFrom<Value extends string>(labels: Record<Value, string>): Choice<Value>[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
}

export function yesOrNo(no = 'No', yes = 'Yes'): Choice<boolean>[] {
  return [
    { value: false, label: no },
    { value: true, label: yes },
  ];
}

/** The parts of a row that is a plain switch, and off by default. */
export const SWITCH = { usual: false, choices: yesOrNo() };

/** Works out a part of a row that may depend on the other settings. */
export function given<Result, S>(
  part: Result | Rule<Result, S>,
  settings: S,
  remembered: Remembered,
): Result {
  return typeof part === 'function' ? (part as Rule<Result, S>)(settings, remembered) : part;
}

export function isInSetUp<Value, S>(
  row: Setting<Value, S>,
  settings: S,
  remembered: Remembered,
): boolean {
  return !row.whyNot?.(settings, remembered) && (row.shownIf?.(settings, remembered) ?? true);
}

export function matchingChoice<Value, S>(
  row: Setting<Value, S>,
  choices: readonly Choice<Value>[],
  value: Value,
): Choice<Value> | undefined {
  const { idOf = (each) => each } = row;
  return choices.find((choice) => isEqual(idOf(choice.value), idOf(value)));
}

/** A setting that was refused has its default, so that a preview can go on while a row is half typed. */
export type Resolved<S> = { settings: S; refusals: SettingError[] };

/** Works out a form's settings, ignoring any row that it is not showing. */
export function resolveForm<S>(
  rows: Settings<S>,
  draft: Draft<S>,
  remembered: Remembered,
): Resolved<S> {
  return resolve(rows, remembered, (key, settings) => {
    const [row, entry] = [rows[key], draft[key]];
    if (!isInSetUp(row, settings, remembered)) return given(row.usual, settings, remembered);
    const start = (): S[typeof key] => given(row.suggested ?? row.usual, settings, remembered);
    if (!entry || ('value' in entry && row.isStale?.(entry.value, settings))) return start();
    if ('text' in entry) {
      return entry.text.trim() === '' ? start() : row.read!(entry.text, settings);
    }
    if (!row.choices) return entry.value;
    const choice = matchingChoice(row, given(row.choices, settings, remembered), entry.value);
    return choice ? choice.value : row.write ? entry.value : start();
  });
}

/** The least draft that gives these settings. A row that has its default is left free to follow the others. */
export function draftGiving<S>(
  rows: Settings<S>,
  values: Partial<S>,
  remembered: Remembered,
): Draft<S> {
  const settingsFrom = (draft: Draft<S>): S => resolveForm(rows, draft, remembered).settings;
  const wanted = settingsFrom(draftOf(values));
  return keysOf(rows).reduce((draft, key) => {
    const without = { ...draft, [key]: undefined };
    return isEqual(settingsFrom(without), wanted) ? without : draft;
  }, draftOf(values));
}

/** The command line refuses a flag that does not fit, unless it only repeats the default. */
export function resolveFlags<S>(rows: Settings<S>, draft: Draft<S>, remembered: Remembered): S {
  return accepted(
    resolve(rows, remembered, (key, settings) => {
      const [row, entry] = [rows[key], draft[key]];
      if (!entry) return given(row.usual, settings, remembered);
      const value = 'text' in entry ? row.read!(entry.text, settings) : entry.value;
      const reason = row.flag && row.whyNot?.(settings, remembered);
      if (reason && !isEqual(value, given(row.usual, settings, remembered))) {
        refuse(`${row.flag?.split(' ')[0]} ${reason}`);
      }
      return value;
    }),
  );
}

/** The settings, unless any was refused. */
export function accepted<S>({ settings, refusals: [first] }: Resolved<S>): S {
  if (first) throw first;
  return settings;
}

/** Works out each setting when it is first read, which lets rows depend on one another. */
function resolve<S>(
  rows: Settings<S>,
  remembered: Remembered,
  valueOf: <Key extends keyof S>(key: Key, settings: S) => S[Key],
): Resolved<S> {
  const settings = {} as S;
  const refusals: SettingError[] = [];
  for (const key of keysOf(rows)) {
    const fallBack = ({ message }: InputError): unknown => {
      refusals.push(new SettingError(key, message));
      return given(rows[key].usual, settings, remembered);
    };
    const get = (): unknown => catchRefusal(() => valueOf(key, settings), fallBack);
    Object.defineProperty(settings, key, { get: once(get), enumerable: true });
  }
  return { settings: { ...settings }, refusals };
}

/** Reads several of some names, with commas or spaces between. */
export function readNames<Name extends string>(
  text: string,
  names: readonly Name[],
  noun: string,
): Name[] {
  return uniq(
    text
      .trim()
      .toLowerCase()
      .split(/[\s,]+/),
  ).map(
    (typed) =>
      names.find((name) => name === typed) ??
      refuse(`${quoted(typed)} is not a ${noun}. They are ${names.join(', ')}.`),
  );
}

/** One of a question's several fields. After one that `leadsOn`, Enter goes to the next and does not answer. */
export type QuestionField = { label: string; value: string; hint?: string; leadsOn?: boolean };
