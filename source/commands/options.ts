import { type Command, Option } from 'commander';

/** A command: how it is called, its options, and its module, which is loaded only when it runs. */
export type CommandSpec = {
  usage: string;
  help: string;
  options: readonly Option[];
  load: () => Promise<{
    run: (flags: never, argument: string | undefined) => Promise<number> | number;
  }>;
};

export const option = (flags: string, help: string): Option => new Option(flags, help);
export const oneOf = (flags: string, help: string, choices: string[]): Option =>
  option(flags, help).choices(choices);
export const group = (heading: string, options: Option[]): Option[] =>
  options.map((each) => each.helpGroup(`${heading}:`));

export const playersOption = (): Option =>
  option('--players <names>', 'names, with commas between').conflicts('roster');

export const rosterOptions = (): Option[] => [
  option('--roster <file>', 'names from a text, CSV or .xlsx file, or - for standard input'),
  option('--column <column>', "the roster's column of names: a heading, or a number from 1"),
  option('--encoding <name>', "the file's encoding, if it is guessed wrongly"),
];

export function addCommand(program: Command, { usage, help, options }: CommandSpec): Command {
  return options.reduce(
    (command, each) => command.addOption(each),
    program.command(usage).description(help).allowExcessArguments(false),
  );
}
