import { type Command, Option } from 'commander';
import { mapValues, uniq } from 'es-toolkit';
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
export type OptionRows = Record<string, OptionRow>;

type ValueOf<Row extends OptionRow> = Row extends { isRepeatable: true }
  ? string[]
  : Row['flag'] extends `${string}<${string}`
    ? string
    : boolean;

/** What was given for each option of a table: its text, or `true` for a flag without any. */
export type Given<Rows extends OptionRows> = {
  [Key in keyof Rows]?: ValueOf<Rows[Key]>;
} & { [Key in keyof Rows as Rows[Key] extends { isRequired: true } ? Key : never]: string };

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

/** Adds a table's options to a command, and gives the way to read them once it has been parsed. `groups` gives the flags under each heading of its help. */
export function addOptions<const Rows extends OptionRows>(
  command: Command,
  rows: Rows,
  groups: Record<string, string> = {},
): () => Given<Rows> {
  const options = mapValues<OptionRows, string, Option>(rows, (row) => {
    const option = new Option(row.flag, row.help).makeOptionMandatory(row.isRequired ?? false);
    if (row.choices) option.choices(row.choices);
    if (row.isRepeatable) option.argParser((text, earlier: string[] = []) => [...earlier, text]);
    return option;
  });
  const all = Object.values(options);
  const grouped = Object.entries(groups).flatMap(([heading, flags]) =>
    flags
      .split(' ')
      .map((flag) => all.find(({ long }) => long === `--${flag}`)!.helpGroup(`${heading}:`)),
  );
  for (const option of uniq([...grouped, ...all])) command.addOption(option);
  const valueOf = (option: Option): unknown => {
    const value: unknown = command.getOptionValue(option.attributeName());
    // `--nicknames FILE` and `--no-nicknames` share one value.
    if (option.required) return typeof value === 'boolean' ? undefined : value;
    return value === !option.negate || undefined;
  };
  return () => {
    for (const [key, { needs }] of Object.entries<OptionRow>(rows)) {
      const option = options[key]!;
      if (needs && valueOf(option) !== undefined && command.getOptionValue(needs) === undefined) {
        refuse(`${option.long} needs --${needs}.`);
      }
    }
    return mapValues(options, valueOf) as Given<Rows>;
  };
}

/** A command's module: it adds its options, and gives what runs it. That returns the exit code. */
export type SetUpCommand = (
  command: Command,
) => (flags: Flags, argument: string | undefined) => Promise<number> | number;

/** Defines a command that has options but no settings of a game. */
export function simpleCommand<const Rows extends OptionRows>(
  rows: Rows,
  run: (flags: Flags & Given<Rows>, argument: string | undefined) => Promise<number> | number,
): SetUpCommand {
  return (command) => {
    const read = addOptions(command, rows);
    return (flags, argument) => run({ ...flags, ...read() }, argument);
  };
}
