import { Command } from 'commander';
import { description, name, version } from '../../package.json';
import type { GameKind } from '../state/games/record';
import { printable } from '../text/clean';
import { addCommand, type CommandSpec } from './options';
import { writeOutput } from './output';
import {
  BINGO_COMMAND,
  CARDS_COMMAND,
  CHECK_COMMAND,
  HOST_COMMAND,
  ODDS_COMMAND,
  PATTERNS_COMMAND,
  WATCH_COMMAND,
} from './specs/bingo';
import { SAVES_COMMANDS } from './specs/saves';
import { TOURNAMENT_COMMAND } from './specs/tournament';

const GAME_COMMANDS: Record<GameKind, CommandSpec> = {
  tournament: TOURNAMENT_COMMAND,
  bingo: BINGO_COMMAND,
  night: HOST_COMMAND,
};
const COMMANDS = [
  ...Object.values(GAME_COMMANDS),
  WATCH_COMMAND,
  CARDS_COMMAND,
  CHECK_COMMAND,
  ODDS_COMMAND,
  PATTERNS_COMMAND,
  ...SAVES_COMMANDS,
];

const EXAMPLES = `
Examples:
  ${name} tournament --human Zoe --opponents habits
  ${name} tournament --roster office.xlsx --format groups --scores
  ${name} bingo --human Zoe
  ${name} cards --words animals.txt --count 30
  ${name} host --balls 90 --title "Friday night"
  ${name} host --help`;

/** Reads the command line and runs what it asks for. Returns the exit code. */
export async function runProgram(argv: readonly string[]): Promise<number> {
  let exitCode = 0;
  const program = new Command(name)
    .description(`${description}.\nWith no command, it opens the menu.`)
    .version(version)
    .option('--seed <text>', 'the game code: the same one gives the same game')
    .option('--plain', 'lines of text instead of the full screen')
    .option('--json', 'ask nothing, and print one JSON document')
    .option('--ascii', 'draw with ASCII alone')
    .option('--no-color', 'draw without colour')
    .option('--high-contrast', 'draw in black and white, with marks in reverse')
    .option('--no-save', 'save and remember nothing')
    .addHelpText('after', EXAMPLES)
    .helpCommand(true)
    .allowExcessArguments()
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: writeOutput,
      outputError: (text, write) => write(complaint(text)),
    });

  for (const spec of COMMANDS) {
    const command = addCommand(program, spec).action(async () => {
      exitCode = await (await spec.load()).run(command.optsWithGlobals<never>(), command.args[0]);
    });
  }

  program.action(async () => {
    if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`);
    const { wantsFullScreen } = await import('./flags');
    if (!wantsFullScreen(program.opts())) program.help({ error: true });
    exitCode = await (
      await import('./full-screen')
    ).openFullScreen(program.opts(), (state) => state);
  });

  await program.parseAsync(argv);
  return exitCode;
}

function complaint(text: string): string {
  const cause = printable(text.replace(/^error: /, ''))
    .trim()
    .slice(0, 300);
  return `${name}: ${cause}\nAdd --help to see the commands and options.\n`;
}
