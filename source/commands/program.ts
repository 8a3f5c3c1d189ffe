import { Command, Option } from 'commander';
import { description, name, version } from '../../package.json';
import { printable } from '../text/clean';
import { writeOutput } from './output';

/** A command's own module. Each is loaded on demand, so that `--help` loads none. */
type Load<Flags> = () => Promise<{
  run: (flags: Flags, argument: string | undefined) => Promise<number> | number;
}>;

const oneOf = (flags: string, help: string, choices: string[]): Option =>
  new Option(flags, help).choices(choices);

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
    .option('--no-save', 'save and remember nothing')
    .helpCommand(true)
    .allowExcessArguments()
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: writeOutput,
      outputError: (text, write) => write(complaint(text)),
    });

  const command = <Flags>(usage: string, help: string, load: Load<Flags>): Command => {
    const added = program.command(usage).description(help).allowExcessArguments(false);
    return added.action(async () => {
      exitCode = await (await load()).run(added.optsWithGlobals() as Flags, added.args[0]);
    });
  };
  const withRoster = (added: Command): Command =>
    added
      .option(
        '--roster <file>',
        'read the names from a text, CSV or .xlsx file, or - for standard input',
      )
      .option('--column <column>', "the roster's column of names: a heading, or a number from 1")
      .option('--encoding <name>', "the roster's encoding, where that cannot be told");
  const players = new Option('--players <names>', 'names, with commas between').conflicts('roster');

  withRoster(
    command(
      'tournament',
      'play a Paper, Scissors, Rock knockout',
      () => import('./tournament'),
    ).addOption(players),
  )
    .option('--auto', 'ask nothing: play the lowest unplayed seed each time')
    .option('--shuffle', 'draw the seeds at random')
    .option('--best-of <n>', 'an odd number of decisive throws in a game', '1')
    .addOption(
      oneOf('--bracket <kind>', 'reseed each round, or a fixed tree (the default with --referee)', [
        'reseed',
        'fixed',
      ]),
    )
    .option('--third-place', 'the losing semifinalists play for third place')
    .addOption(new Option('--human <name>', 'throw for this player yourself').conflicts('referee'))
    .option('--referee', 'people play in the room, and you record who won')
    .option('--font <file>', "a font for the bracket's PDF");

  withRoster(
    command(
      'bingo',
      'play a session of bingo, with the cards on screen',
      () => import('./bingo'),
    ).addOption(players),
  )
    .option('--cards <n>', 'cards for each player (default: 1)')
    .option('--games <n>', 'games in the session (default: 10)')
    .option('--wins <n>', 'wins that end a game (default: 5)')
    .option('--auto', 'ask nothing, and play by itself')
    .option('--show-cards', 'in plain mode, print the cards after each game');

  command('host', 'call a bingo night for a room', () => import('./host'))
    .option(
      '--pack <code>',
      'the code on the printed cards; without it, winners are recorded by name',
    )
    .option(
      '--in-play <ranges>',
      'the cards handed out, such as 1-16,18-60 (default: those printed here)',
    )
    .addOption(
      new Option(
        '--pattern <patterns>',
        "each game's stages: names or files, with commas between (default: line)",
      ).conflicts('programme'),
    )
    .option('--programme <file>', "the evening's games, stages and prizes")
    .option('--cage', 'type the balls from a real cage')
    .option('--last-ball', 'a claim is late if it was complete before the latest call')
    .option('--voice', 'speak the calls')
    .option('--auto', 'call by itself')
    .option('--pace <seconds>', 'the time between automatic calls (default: 6)');

  withRoster(command('cards', 'make a PDF of numbered bingo cards', () => import('./cards')))
    .option('--count <n>', 'how many cards, or books of cards (default: one for each name, or 30)')
    .option('--games <n>', 'cards in each book (default: 1)')
    .option('--pack <code>', 'print more of an existing pack')
    .option('--first <n>', 'the number of the first card', '1')
    .option('--out <file>', 'where the PDF goes (default: bingo-cards.pdf)')
    .option('--force', 'replace that file if it exists')
    .addOption(
      oneOf('--per-page <n>', 'cards on a page; 1 is large print', ['1', '2', '4', '6']).default(
        '4',
      ),
    )
    .addOption(oneOf('--paper <size>', 'the size of the paper', ['a4', 'letter']).default('a4'))
    .option('--title <text>', 'printed on every card')
    .option('--font <file>', 'a font for characters that the built-in one lacks');

  command('check', 'check one claim on a printed card', () => import('./check'))
    .requiredOption('--pack <code>', 'the code on the card')
    .requiredOption('--card <n>', 'the number on the card')
    .option('--game <n>', 'the game on the card', '1')
    .option('--pattern <pattern>', 'a name or a file', 'line')
    .requiredOption('--called <balls>', 'the calls in order, such as 3,18,N42')
    .option('--last-ball', 'a claim is late if it was complete before the latest call');

  command('odds', 'say how long a game of bingo takes', () => import('./odds'))
    .option('--pattern <pattern>', 'a name or a file', 'line')
    .option('--cards <n>', 'cards in play', '1')
    .option('--wins <n>', 'wins that end a game', '1')
    .option('--pack <code>', "use this pack's cards, from number 1")
    .option('--simulate <games>', 'play this many games instead of working it out')
    .addOption(new Option('--redeal', 'deal new cards for every simulated game').conflicts('pack'))
    .option('--pace <seconds>', 'the time for a call, for the minutes (default: 6)');

  command(
    'resume [save]',
    'reopen a game: an id or a file (default: the unfinished one last played)',
    () => import('./resume'),
  )
    .option('--auto', 'ask nothing, and play by itself')
    .option('--font <file>', "a font for a bracket's PDF");

  command('saves', 'list the saved games', () => import('./saves'));

  command(
    'export [save]',
    'print a saved game (default: the one last played)',
    () => import('./export'),
  )
    .addOption(
      oneOf('--format <format>', 'csv is the standings (default: text)', ['text', 'json', 'csv']),
    )
    .option('--out <file>', 'write it to this file, whose ending chooses the format')
    .option('--force', 'replace that file if it exists');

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
