import { FORMAT_NAMES, OPPONENT_KINDS, TIE_BREAK_NAMES } from '../../engine/tournament/moves';
import { type CommandSpec, group, oneOf, option, playersOption, rosterOptions } from '../options';

export const TOURNAMENT_COMMAND: CommandSpec = {
  usage: 'tournament',
  help: 'play Paper, Scissors, Rock, or run any tournament',
  load: () => import('../tournament'),
  options: [
    ...group('Players', [
      playersOption(),
      ...rosterOptions(),
      option('--shuffle', 'draw the seeds at random'),
    ]),
    ...group('Who plays', [
      option('--auto', 'ask nothing: play the lowest unplayed seed each time'),
      option('--human <name>', 'throw for this player yourself; again for each person')
        .argParser((name, earlier: string[] | undefined) => [...(earlier ?? []), name])
        .conflicts('referee'),
      oneOf('--opponents <kind>', 'how the computer throws (default: random)', [...OPPONENT_KINDS]),
    ]),
    ...group('In the room', [
      option('--referee', 'people play in the room, and you record who won'),
      option('--scores', 'record scores such as 21-17 (implies --referee)').conflicts('human'),
      option('--tables <n>', 'say who plays at which table, and who is next'),
      option('--title <text>', 'what the event is called'),
    ]),
    ...group('Format', [
      oneOf('--format <format>', 'the shape of the tournament (default: knockout)', [
        ...FORMAT_NAMES,
      ]),
      option('--rounds <n>', 'swiss: how many rounds (default: enough for a knockout)'),
      option('--groups <n>', 'groups: how many (default: about four players in each)'),
      option('--advance <n>', 'groups: how many go through from each (default: 2)'),
      option('--points <w,d,l>', 'in a table, for a win, a draw and a loss (default: 1,0.5,0)'),
      option(
        '--tie-breaks <names>',
        `in order, with commas between: ${TIE_BREAK_NAMES.join(', ')}`,
      ),
    ]),
    ...group('Rules', [
      option('--best-of <n>', 'an odd number of decisive throws in a game').default('1'),
      oneOf('--bracket <kind>', 'reseed each round, or a fixed tree (the default with --referee)', [
        'reseed',
        'fixed',
      ]),
      option('--third-place', 'the losing semifinalists play for third place'),
    ]),
    option('--font <file>', 'a font for the printed sheet'),
  ],
};
