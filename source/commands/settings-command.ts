import {
  type Draft,
  draftOf,
  keysOf,
  resolveFlags,
  type Setting,
  type SettingsTable,
} from '../state/setup/settings';
import {
  addOptions,
  type Flags,
  type Given,
  type OptionRow,
  type OptionTable,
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

type Definition<S, Own extends OptionTable> = {
  table: SettingsTable<S>;
  options: Own;
  /** For the flags that name files, in the order in which they are read. */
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
export function settingsCommand<S, const Own extends OptionTable>({
  table,
  options,
  loaders = {},
  run,
}: Definition<S, Own>): SetUpCommand {
  return (command) => {
    const rowsOf = (isExtra: boolean): OptionTable =>
      Object.fromEntries(
        keysOf(table).flatMap((key) => {
          const row = table[key];
          return row.flag && (row.isExtra === true) === isExtra
            ? [[key, optionFor(row, row.flag)]]
            : [];
        }),
      );
    const readUsual = addOptions(command, rowsOf(false), 'Settings:');
    const readExtra = addOptions(command, rowsOf(true), 'More settings:');
    const readOwn = addOptions(command, options);

    return async (globalFlags) => {
      const texts: Partial<Record<keyof S, string | true>> = {
        ...readUsual(),
        ...readExtra(),
      } as Partial<Record<keyof S, string | true>>;
      const flags = { ...globalFlags, ...readOwn() };
      const storage = openStorage(flags);
      const known = storage.memory.known();
      const draft: Draft<S> = {};
      const request: Request<S> = {
        draft,
        storage,
        settings: (more = {}) => resolveFlags(table, { ...draft, ...draftOf(more) }, known),
      };
      const givenKeys = keysOf(table).filter((key) => texts[key] !== undefined);

      for (const key of givenKeys) Object.assign(draft, draftOf<S>(table[key].implies ?? {}));
      for (const key of givenKeys) {
        if (!loaders[key]) draft[key] = entryFor(table[key], texts[key]!);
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

function optionFor<Value, S>(row: Setting<Value, S>, flag: string): OptionRow {
  const { usual, hint = '' } = row;
  const hasDefault =
    flag.includes('<') && usual && (typeof usual === 'string' || typeof usual === 'number');
  return {
    flag,
    help: row.help ?? (hasDefault ? `${hint} Default: ${usual}.` : hint),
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
