import { Command, CommanderError } from 'commander';
import { description, name, version } from '../../package.json';
import { printable } from '../text/clean';
import { addOptions, GLOBAL_OPTIONS, type SetUpCommand } from './options';
import { writeOutput } from './output';

/** A command's module is loaded only when the command is named. */
const COMMANDS: Record<string, [help: string, load: () => Promise<{ setUp: SetUpCommand }>]> = {
  tournament: ['play Paper, Scissors, Rock, or run any tournament', () => import('./tournament')],
  bingo: ['play a session of bingo, with the cards on screen', () => import('./bingo')],
  host: ['call a bingo night for a room', () => import('./host')],
  'watch [save]': [
    'show the room a game that another terminal is running',
    () => import('./watch'),
  ],
  cards: ['make numbered bingo cards to print', () => import('./cards')],
  check: ['check one claim on a printed card', () => import('./check')],
  odds: ['say how long a game of bingo takes', () => import('./odds')],
  patterns: ['list and draw the named patterns', () => import('./patterns')],
  'resume [save]': [
    'reopen a game: an id or a file (default: the unfinished one last played)',
    () => import('./resume'),
  ],
  'again [save]': [
    'start a new game with the settings of a saved one (default: the one last played)',
    () => import('./again'),
  ],
  saves: ['list the saved games', () => import('./saves')],
  'export [save]': ['print a saved game (default: the one last played)', () => import('./export')],
};

const EXAMPLES = `
Examples:
  ${name} tournament --human Zoe --opponents habits --best-of 7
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
    .addHelpText('after', EXAMPLES)
    .helpCommand(true)
    .allowExcessArguments()
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: writeOutput,
      outputError: (text, write) => write(complaint(text)),
    });

  const globalFlags = addOptions(program, GLOBAL_OPTIONS);

  for (const [usage, [help, load]] of Object.entries(COMMANDS)) {
    const command = program.command(usage).description(help).allowExcessArguments(false);
    if (!argv.includes(command.name())) continue;
    const run = (await load()).setUp(command);
    command.action(async () => void (exitCode = await run(globalFlags(), command.args[0])));
  }
  program.action(async () => {
    if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`);
    const { wantsFullScreen } = await import('./flags');
    if (!wantsFullScreen(globalFlags())) program.help({ error: true });
    exitCode = await (await import('./full-screen')).openFullScreen(globalFlags());
  });
  try {
    await program.parseAsync(argv);
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && 2;
    throw error;
  }
}

function complaint(text: string): string {
  const cause = printable(text.replace(/^error: /, ''))
    .trim()
    .slice(0, 300);
  return `${name}: ${cause}\nAdd --help to see the commands and options.\n`;
}
