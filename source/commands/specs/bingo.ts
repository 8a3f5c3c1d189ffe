import type { Option } from 'commander';
import { type CommandSpec, group, oneOf, option, playersOption, rosterOptions } from '../options';

const patternOption = (): Option =>
  option('--pattern <pattern>', 'a name or a file').default('line');
const lastBallOption = (): Option =>
  option('--last-ball', 'a claim is late if it was complete before the latest call');

const ballsOption = (): Option =>
  oneOf('--balls <n>', 'American or British bingo (default: 75)', ['75', '90']).conflicts([
    'words',
    'size',
  ]);
const wordsOption = (): Option =>
  option('--words <file>', 'your own words, or times-tables, spanish-animals or party');
const sizeOption = (): Option =>
  oneOf('--size <n>', 'the side of a card of words (default: the largest that fits)', [
    '3',
    '4',
    '5',
  ]);
const skipOption = (): Option =>
  option('--skip-unused', "call only the columns that a game's patterns use");
const kindOptions = (): Option[] =>
  group('The kind of bingo', [
    ballsOption(),
    wordsOption(),
    sizeOption(),
    option('--no-free', 'no free centre on a card of words'),
  ]);

export const BINGO_COMMAND: CommandSpec = {
  usage: 'bingo',
  help: 'play a session of bingo, with the cards on screen',
  load: () => import('../bingo'),
  options: [
    ...group('Players', [
      playersOption(),
      ...rosterOptions(),
      option('--human <name>', 'mark your own cards, against any others'),
    ]),
    ...kindOptions(),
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
      ...rosterOptions(),
    ]),
    ...kindOptions(),
    ...group('Games', [
      option(
        '--pattern <patterns>',
        "each game's stages: names or files, with commas between ",
      ).conflicts('programme'),
      option('--programme <file>', "the evening's games, stages and prizes"),
      lastBallOption(),
      skipOption(),
      option('--title <text>', 'the name of the evening'),
      option('--font <file>', "a font for the report's PDF"),
    ]),
    ...group('Calling', [
      option('--cage', 'type the balls from a real cage'),
      option('--voice', 'speak the calls'),
      option(
        '--voice-style <styles>',
        'any of repeat, slow, digits and announce, with commas between',
      ),
      option('--nicknames <file>', 'your own nicknames for 90-ball'),
      option('--no-nicknames', 'plain calls for 90-ball'),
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
    ...kindOptions(),
    ...group('Names', rosterOptions()),
    ...group('The file', [
      option('--out <file>', 'a .pdf, or an .html page for phones (default: bingo-cards.pdf)'),
      option('--force', 'replace that file if it exists'),
      oneOf('--per-page <n>', 'cards on a page; 1 is large print (default: 4)', [
        '1',
        '2',
        '4',
        '6',
      ]),
      option('--save-ink', "leave out each game's band of colour"),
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
    wordsOption(),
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
      skipOption(),
    ]),
    ...kindOptions(),
    ...group('Simulating', [
      option('--simulate <games>', 'play this many games instead of working it out'),
      option('--pack <code>', "use this pack's cards, from number 1"),
      option('--redeal', 'deal new cards for every simulated game').conflicts('pack'),
    ]),
  ],
};

export const PATTERNS_COMMAND: CommandSpec = {
  usage: 'patterns',
  help: 'list and draw the named patterns',
  load: () => import('../patterns'),
  options: [ballsOption(), sizeOption()],
};

export const WATCH_COMMAND: CommandSpec = {
  usage: 'watch [save]',
  help: 'show the room a game that another terminal is running',
  load: () => import('../watch'),
  options: [],
};
