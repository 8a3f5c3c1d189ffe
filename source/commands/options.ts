import { type Command, Option } from 'commander';
import { mapValues } from 'es-toolkit';
import { refuse } from '../text/input-error';

/** An option that is not a setting of a game, such as where to write a file. */
export type OptionRow = {
  flag: string;
  help: string;
  choices?: readonly string[];
  isRequired?: true;
  isRepeatable?: true;
  /** The option without which it is refused, such as `words`. */
  needs?: string;
};
export type OptionTable = Record<string, OptionRow>;

type ValueOf<Row extends OptionRow> = Row extends { isRepeatable: true }
  ? string[]
  : Row['flag'] extends `${string}<${string}`
    ? string
    : boolean;

/** What was given for each option of a table: its text, or `true` for a flag without any. */
export type Given<Table extends OptionTable> = {
  [Key in keyof Table]?: ValueOf<Table[Key]>;
} & { [Key in keyof Table as Table[Key] extends { isRequired: true } ? Key : never]: string };

export const GLOBAL_OPTIONS = {
  seed: { flag: '--seed <text>', help: 'The game code: the same one gives the same game.' },
  plain: { flag: '--plain', help: 'Lines of text instead of the full screen.' },
  json: { flag: '--json', help: 'Ask nothing, and print one JSON document.' },
  ascii: { flag: '--ascii', help: 'Draw with ASCII alone.' },
  noColor: { flag: '--no-color', help: 'Draw without colour.' },
  highContrast: {
    flag: '--high-contrast',
    help: 'Draw in black and white, with marks in reverse.',
  },
  noSave: { flag: '--no-save', help: 'Save and remember nothing.' },
} as const;

/** The options that every command takes. */
export type Flags = Given<typeof GLOBAL_OPTIONS>;

/** Adds a table's options to a command, and gives the way to read them once it has been parsed. */
export function addOptions<const Table extends OptionTable>(
  command: Command,
  table: Table,
  heading = 'Options:',
): () => Given<Table> {
  const options = mapValues<OptionTable, string, Option>(table, (row) => {
    const option = new Option(row.flag, row.help)
      .helpGroup(heading)
      .makeOptionMandatory(row.isRequired ?? false);
    if (row.choices) option.choices(row.choices);
    if (row.isRepeatable) option.argParser((text, earlier: string[] = []) => [...earlier, text]);
    command.addOption(option);
    return option;
  });
  const valueOf = (option: Option): unknown => {
    const value: unknown = command.getOptionValue(option.attributeName());
    // `--nicknames FILE` and `--no-nicknames` share one value.
    if (option.required) return typeof value === 'boolean' ? undefined : value;
    return value === !option.negate || undefined;
  };
  return () => {
    for (const [key, { needs }] of Object.entries<OptionRow>(table)) {
      const option = options[key]!;
      if (needs && valueOf(option) !== undefined && command.getOptionValue(needs) === undefined) {
        refuse(`${option.long} needs --${needs}.`);
      }
    }
    return mapValues(options, valueOf) as Given<Table>;
  };
}

/** A command's module: it adds its options, and gives what runs it. That returns the exit code. */
export type SetUpCommand = (
  command: Command,
) => (flags: Flags, argument: string | undefined) => Promise<number> | number;

/** For a command with no table of settings. */
export function simpleCommand<const Table extends OptionTable>(
  table: Table,
  run: (flags: Flags & Given<Table>, argument: string | undefined) => Promise<number> | number,
): SetUpCommand {
  return (command) => {
    const read = addOptions(command, table);
    return (flags, argument) => run({ ...flags, ...read() }, argument);
  };
}
