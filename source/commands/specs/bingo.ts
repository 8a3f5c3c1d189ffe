import { type CommandSpec, group, oneOf, option, playersOption, rosterOptions } from '../options';

const patternOption = (): ReturnType<typeof option> =>
  option('--pattern <pattern>', 'a name or a file').default('line');
const lastBallOption = (): ReturnType<typeof option> =>
  option('--last-ball', 'a claim is late if it was complete before the latest call');

export const BINGO_COMMAND: CommandSpec = {
  usage: 'bingo',
  help: 'play a session of bingo, with the cards on screen',
  load: () => import('../bingo'),
  options: [
    ...group('Players', [playersOption(), ...rosterOptions()]),
    ...group('The session', [
      option('--cards <n>', 'cards for each player (default: 1)'),
      option('--games <n>', 'games in the session (default: 10)'),
      option('--wins <n>', 'wins that end a game (default: 5)'),
      option('--auto', 'ask nothing, and play by itself'),
      option('--show-cards', 'in plain mode, print the cards after each game'),
    ]),
  ],
};

export const HOST_COMMAND: CommandSpec = {
  usage: 'host',
  help: 'call a bingo night for a room',
  load: () => import('../host'),
  options: [
    ...group('Cards', [
      option('--pack <code>', 'the code on the printed cards; without it, winners go by name'),
      option(
        '--in-play <ranges>',
        'the cards handed out, such as 1-16,18-60 (default: those printed here)',
      ),
    ]),
    ...group('Games', [
      option(
        '--pattern <patterns>',
        "each game's stages: names or files, with commas between (default: line)",
      ).conflicts('programme'),
      option('--programme <file>', "the evening's games, stages and prizes"),
      lastBallOption(),
    ]),
    ...group('Calling', [
      option('--cage', 'type the balls from a real cage'),
      option('--voice', 'speak the calls'),
      option('--auto', 'call by itself'),
      option('--pace <seconds>', 'the time between automatic calls (default: 6)'),
    ]),
  ],
};

export const CARDS_COMMAND: CommandSpec = {
  usage: 'cards',
  help: 'make numbered bingo cards to print',
  load: () => import('../cards'),
  options: [
    ...group('Cards', [
      option(
        '--count <n>',
        'how many cards, or books of cards (default: one for each name, or 30)',
      ),
      option('--games <n>', 'cards in each book (default: 1)'),
      option('--pack <code>', 'print more of an existing pack'),
      option('--first <n>', 'the number of the first card').default('1'),
      option('--title <text>', 'printed on every card'),
    ]),
    ...group('Names', rosterOptions()),
    ...group('The file', [
      option('--out <file>', 'where the PDF goes (default: bingo-cards.pdf)'),
      option('--force', 'replace that file if it exists'),
      oneOf('--per-page <n>', 'cards on a page; 1 is large print', ['1', '2', '4', '6']).default(
        '4',
      ),
      oneOf('--paper <size>', 'the size of the paper', ['a4', 'letter']).default('a4'),
      option('--font <file>', 'a font for characters that the built-in one lacks'),
    ]),
  ],
};

export const CHECK_COMMAND: CommandSpec = {
  usage: 'check',
  help: 'check one claim on a printed card',
  load: () => import('../check'),
  options: [
    option('--pack <code>', 'the code on the card').makeOptionMandatory(),
    option('--card <n>', 'the number on the card').makeOptionMandatory(),
    option('--game <n>', 'the game on the card').default('1'),
    patternOption(),
    option('--called <balls>', 'the calls in order, such as 3,18,N42').makeOptionMandatory(),
    lastBallOption(),
  ],
};

export const ODDS_COMMAND: CommandSpec = {
  usage: 'odds',
  help: 'say how long a game of bingo takes',
  load: () => import('../odds'),
  options: [
    ...group('The game', [
      patternOption(),
      option('--cards <n>', 'cards in play').default('1'),
      option('--wins <n>', 'wins that end a game').default('1'),
      option('--pace <seconds>', 'the time for a call, for the minutes (default: 6)'),
    ]),
    ...group('Simulating', [
      option('--simulate <games>', 'play this many games instead of working it out'),
      option('--pack <code>', "use this pack's cards, from number 1"),
      option('--redeal', 'deal new cards for every simulated game').conflicts('pack'),
    ]),
  ],
};
