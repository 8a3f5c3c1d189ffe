import { type CommandSpec, group, oneOf, option, playersOption, rosterOptions } from '../options';

export const TOURNAMENT_COMMAND: CommandSpec = {
  usage: 'tournament',
  help: 'play a Paper, Scissors, Rock knockout',
  load: () => import('../tournament'),
  options: [
    ...group('Players', [
      playersOption(),
      ...rosterOptions(),
      option('--shuffle', 'draw the seeds at random'),
    ]),
    ...group('Who throws', [
      option('--auto', 'ask nothing: play the lowest unplayed seed each time'),
      option('--human <name>', 'throw for this player yourself; again for each person')
        .argParser((name, earlier: string[] | undefined) => [...(earlier ?? []), name])
        .conflicts('referee'),
      oneOf('--opponents <kind>', 'how the computer throws (default: random)', [
        'random',
        'habits',
        'adaptive',
      ]),
      option('--referee', 'people play in the room, and you record who won'),
    ]),
    ...group('Rules', [
      option('--best-of <n>', 'an odd number of decisive throws in a game').default('1'),
      oneOf('--bracket <kind>', 'reseed each round, or a fixed tree (the default with --referee)', [
        'reseed',
        'fixed',
      ]),
      option('--third-place', 'the losing semifinalists play for third place'),
    ]),
    option('--font <file>', "a font for the bracket's PDF"),
  ],
};
