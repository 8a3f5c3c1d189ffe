import { pick } from 'es-toolkit';
import { NOTHING_REMEMBERED } from '../state/core/remembered';
import {
  type Draft,
  draftOf,
  keysOf,
  resolveFlags,
  type Setting,
  type Settings,
} from '../state/core/settings';
import {
  addOptions,
  type Flags,
  type Given,
  type OptionRow,
  type OptionRows,
  type SetUpCommand,
} from './options';
import { openStorage, type Storage } from './storage';

/** What the command line has said of a game's settings. */
export type Request<S> = {
  draft: Draft<S>;
  storage: Storage;
  /** The settings, with any that the command has found elsewhere. A flag that does not fit is refused. */
  settings: (more?: Partial<S>) => S;
};

type Definition<S, Own extends OptionRows> = {
  rows: Settings<S>;
  options: Own;
  /** The headings of `--help`, each with its options in order. Any others come last. */
  groups: Record<string, string>;
  /** The readers of the flags that name files, in the order in which they run. */
  loaders?: {
    [Key in keyof S]?: (
      text: string,
      request: Request<S>,
      flags: Given<Own>,
    ) => Promise<S[Key]> | S[Key];
  };
  run: (flags: Flags & Given<Own>, request: Request<S>) => Promise<number>;
};

/** A command whose options, and their help, come from a table of settings. */
export function settingsCommand<S, const Own extends OptionRows>({
  rows,
  options,
  groups,
  loaders = {},
  run,
}: Definition<S, Own>): SetUpCommand {
  return (command) => {
    const usual = resolveFlags(rows, {}, NOTHING_REMEMBERED);
    const flagged = keysOf(rows).filter((key) => rows[key].flag);
    const read = addOptions(
      command,
      {
        ...Object.fromEntries(flagged.map((key) => [key, optionFor(rows[key], usual[key])])),
        ...options,
      },
      groups,
    );

    return async (globalFlags) => {
      const given: Record<string, unknown> = read();
      const texts = given as Partial<Record<keyof S, string | true>>;
      const flags = { ...globalFlags, ...(pick(given, Object.keys(options)) as Given<Own>) };
      const storage = openStorage(flags);
      const remembered = storage.remembered();
      const draft: Draft<S> = {};
      const request: Request<S> = {
        draft,
        storage,
        settings: (more = {}) => resolveFlags(rows, { ...draft, ...draftOf(more) }, remembered),
      };
      const givenKeys = flagged.filter((key) => texts[key] !== undefined);

      for (const key of givenKeys) Object.assign(draft, draftOf<S>(rows[key].implies ?? {}));
      for (const key of givenKeys) {
        if (!loaders[key]) draft[key] = entryFor(rows[key], texts[key]!);
      }
      for (const key of givenKeys) {
        const load = loaders[key];
        if (load) draft[key] = { value: await load(String(texts[key]), request, flags) };
      }
      return run(flags, request);
    };
  };
}

/** The choices that can be named on the command line, where they are the same whatever else is given. */
function fixedChoices<Value, S>({ flag, read, choices }: Setting<Value, S>): Value[] | undefined {
  return !read && flag?.includes('<') && typeof choices === 'object'
    ? choices.map(({ value }) => value)
    : undefined;
}

function optionFor<Value, S>(row: Setting<Value, S>, usual: Value): OptionRow {
  const { flag = '', hint = '', help = hint } = row;
  const hasDefault =
    flag.includes('<') && usual && (typeof usual === 'string' || typeof usual === 'number');
  return {
    flag,
    help: hasDefault && !/default/i.test(help) ? `${help} Default: ${usual}.` : help,
    choices: fixedChoices(row)?.map(String),
  };
}

function entryFor<Value, S>(
  row: Setting<Value, S>,
  text: string | true,
): { value: Value } | { text: string } {
  if (row.read) return { text: String(text) };
  const choice = fixedChoices(row)?.find((value) => String(value) === text);
  return { value: choice ?? (!row.flag?.startsWith('--no-') as Value) };
}
