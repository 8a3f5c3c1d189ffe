import { isEqual, mapValues, once, uniq } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { InputError, refuse } from '../../text/input-error';
import type { Known } from './known';

export type Choice<Value> = { value: Value; label: string; hint?: string };
type Rule<Result, S> = (settings: S, known: Known) => Result;

/** One row of a table of settings `S`: an option on the command line, a row in set-up, or both. */
export type Setting<Value, S> = {
  /** Such as `--best-of <n>`. One without an argument turns the setting on, or off if it begins `--no-`. */
  flag?: string;
  /** What else the flag turns on. */
  implies?: Partial<S>;
  label?: string | Rule<string, S>;
  /** Shown in set-up, and by `--help` unless the flag needs `help` of its own. */
  hint?: string;
  help?: string;
  /** Whether it waits under More options. */
  isExtra?: boolean | Rule<boolean, S>;

  /** The default. */
  usual: Value | Rule<Value, S>;
  /** What set-up starts with, where that is not the default. */
  suggested?: Rule<Value, S>;
  /** Why it does not fit the other settings, in words that follow the flag. Set-up then leaves it out. */
  whyNot?: Rule<string | false | undefined, S>;
  /** For a row that set-up leaves out at times, although its flag is never refused. */
  shownIf?: Rule<boolean, S>;

  /** Set-up offers these if there are any, and otherwise takes text for `read`. */
  choices?: readonly Choice<Value>[] | Rule<readonly Choice<Value>[], S>;
  /** For a value that can be edited after it is chosen: what it is known by. */
  idOf?: (value: Value) => unknown;
  /** Whether a value that set-up was given has stopped fitting the other settings. */
  isStale?: (value: Value, settings: S) => boolean;
  /** The rows that go back to their defaults when set-up changes this one. */
  resets?: { [Key in keyof S]?: true };
  read?: (text: string, settings: S) => Value;
  /** A value in words. With this, a value that is not among the choices stays on offer. */
  write?: (value: Value, settings: S) => string;
  /** Said under the row while it is typed in. */
  remark?: (value: Value) => string | undefined;
  isPath?: boolean;
};

/** A row for every one of the `Own` settings. Rows may depend on each other, in any order but a circle. */
export type SettingsTable<Own, S = Own> = { [Key in keyof Own]-?: Setting<Own[Key], S> };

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
export function blaming<S, Result>(_: S, key: keyof S & string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof InputError ? new SettingError(key, error.message) : error;
  }
}

export const keysOf = <S>(table: SettingsTable<S>): (keyof S & string)[] =>
  Object.keys(table) as (keyof S & string)[];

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

/** For a row that is a plain switch, and off by default. */
export const SWITCH = { usual: false, choices: yesOrNo() };

/** Works out a part of a row that may depend on the other settings. */
export function given<Result, S>(
  part: Result | Rule<Result, S>,
  settings: S,
  known: Known,
): Result {
  return typeof part === 'function' ? (part as Rule<Result, S>)(settings, known) : part;
}

export function isInSetUp<Value, S>(row: Setting<Value, S>, settings: S, known: Known): boolean {
  return !row.whyNot?.(settings, known) && (row.shownIf?.(settings, known) ?? true);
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

/** Set-up ignores a row that it is not showing. */
export function resolveForm<S>(
  table: SettingsTable<S>,
  draft: Draft<S>,
  known: Known,
): Resolved<S> {
  return resolve(table, known, (key, settings) => {
    const [row, entry] = [table[key], draft[key]];
    if (!isInSetUp(row, settings, known)) return given(row.usual, settings, known);
    const start = (): S[typeof key] => given(row.suggested ?? row.usual, settings, known);
    if (!entry || ('value' in entry && row.isStale?.(entry.value, settings))) return start();
    if ('text' in entry) {
      return entry.text.trim() === '' ? start() : row.read!(entry.text, settings);
    }
    if (!row.choices) return entry.value;
    const choice = matchingChoice(row, given(row.choices, settings, known), entry.value);
    return choice ? choice.value : row.write ? entry.value : start();
  });
}

/** The least draft that gives these settings. A row that has its default is left free to follow the others. */
export function draftGiving<S>(
  table: SettingsTable<S>,
  values: Partial<S>,
  known: Known,
): Draft<S> {
  const settingsFrom = (draft: Draft<S>): S => resolveForm(table, draft, known).settings;
  const wanted = settingsFrom(draftOf(values));
  return keysOf(table).reduce((draft, key) => {
    const without = { ...draft, [key]: undefined };
    return isEqual(settingsFrom(without), wanted) ? without : draft;
  }, draftOf(values));
}

/** The command line refuses a flag that does not fit, unless it only repeats the default. */
export function resolveFlags<S>(table: SettingsTable<S>, draft: Draft<S>, known: Known): S {
  return accepted(
    resolve(table, known, (key, settings) => {
      const [row, entry] = [table[key], draft[key]];
      if (!entry) return given(row.usual, settings, known);
      const value = 'text' in entry ? row.read!(entry.text, settings) : entry.value;
      const reason = row.flag && row.whyNot?.(settings, known);
      if (reason && !isEqual(value, given(row.usual, settings, known))) {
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

/** Each setting is worked out when it is first read, which lets rows depend on one another. */
function resolve<S>(
  table: SettingsTable<S>,
  known: Known,
  valueOf: <Key extends keyof S>(key: Key, settings: S) => S[Key],
): Resolved<S> {
  const settings = {} as S;
  const refusals: SettingError[] = [];
  for (const key of keysOf(table)) {
    const get = (): unknown => {
      try {
        return valueOf(key, settings);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refusals.push(new SettingError(key, error.message));
        return given(table[key].usual, settings, known);
      }
    };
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
