import { chunk } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { dealCards, type CardNumbers, type Variant } from '../../engine/bingo/variant';
import { Random } from '../../engine/random';
import { bingoLines } from '../../text/bingo-lines';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { distinctNames, matchNames, readName, splitNames } from '../../text/names';
import { counted } from '../../text/numbers';
import { MARKING_PACES, USUAL_MARKING_PACE } from '../core/pace';
import { presentIn, type NameList } from '../core/remembered';
import { attributeErrorTo, SettingError, type Settings } from '../core/settings';
import { playersSetting } from '../lists/players-setting';
import {
  KIND_SETTINGS,
  kindSettingsOf,
  likelyVariant,
  variantFor,
  type KindSettings,
} from './kind-settings';
import { checkBingoPlayers, readCardsEach, readGames, readPlayerCount, readWins } from './limits';
import type { BingoRecord, BingoSetup } from './record';

export type BingoSettings = KindSettings & {
  playerCount: number | undefined;
  cardsEach: number;
  names: readonly string[];
  games: number;
  winsPerGame: number;
  human: string | undefined;
  msPerBall: number | undefined;
  /** A list of names, which takes the place of the count and the typed names. */
  players: NameList | undefined;
};

const BINGO_HOUSE = ['Dracula', 'Wolfman', 'Frankenstein', 'Mr.Hyde', 'VanHelsing'];
const USUAL_WINS = 5;

export const BINGO_SETTINGS: Settings<BingoSettings> = {
  playerCount: {
    label: bingoLines.askPlayers,
    hint: 'The computer marks the cards, unless you play as one of them.',
    usual: undefined,
    suggested: () => BINGO_HOUSE.length,
    shownIf: ({ players }) => !players,
    read: readPlayerCount,
    step: 1,
  },
  cardsEach: {
    flag: '--cards <n>',
    label: bingoLines.askCards,
    hint: 'Each player keeps the same cards for every game.',
    help: 'Cards for each player. Default: 1.',
    usual: 1,
    read: (text, settings) => readCardsEach(text, 1, likelyVariant(settings).nouns.card),
    step: 1,
  },
  names: {
    label: ({ playerCount = BINGO_HOUSE.length }) => bingoLines.askNames(playerCount),
    hint: 'Commas split names, and the number of players follows. Spaces split them only if that gives one for each player.',
    usual: [],
    shownIf: ({ players }) => !players,
    isStale: (names, { playerCount }) => names.length !== playerCount,
    follows: (text) => {
      const count = text.split(',').filter((name) => name.trim()).length;
      return text.includes(',') && count > 0 ? { playerCount: { text: String(count) } } : {};
    },
    read(text, { playerCount = 0 }) {
      const names = splitNames(text, playerCount);
      if (names.length === playerCount) return names;
      return refuse(
        `That is ${counted(names.length, 'name')} for ${counted(playerCount, 'player')}. Put commas between the names.`,
      );
    },
    write: (_, settings) => bingoNames(settings).join(', '),
  },
  games: {
    flag: '--games <n>',
    label: 'Games',
    hint: 'How many games to play.',
    step: 1,
    usual: 10,
    read: readGames,
  },
  winsPerGame: {
    flag: '--wins <n>',
    label: 'Wins per game',
    hint: 'A game ends when this many lines are complete, over all the cards.',
    // A small session cannot reach the usual target.
    usual: (settings) =>
      Math.min(
        USUAL_WINS,
        bingoNames(settings).length * settings.cardsEach * likelyVariant(settings).lines.size,
      ),
    step: 1,
    read: (text, settings) => readWins(text, LIMITS.cards, likelyVariant(settings)),
  },
  human: {
    flag: '--human <name>',
    label: 'You play as',
    hint: 'Give your name to mark your own cards, against the others.',
    usual: undefined,
    read: readName,
    write: (name) => name ?? 'Nobody: just watch',
  },
  msPerBall: {
    label: 'Balls come',
    hint: 'In the game, press a to pause them, and + or - to change the pace.',
    usual: undefined,
    suggested: () => USUAL_MARKING_PACE,
    shownIf: ({ human }) => human !== undefined,
    choices: [
      { value: undefined, label: 'When I press Space' },
      ...MARKING_PACES.map((value) => ({ value, label: `Every ${value / 1000} seconds` })),
    ],
  },
  players: { ...playersSetting('Use a list', 'No'), isExtra: true },
  ...KIND_SETTINGS,
  kind: { ...KIND_SETTINGS.kind, isExtra: () => true },
  words: { ...KIND_SETTINGS.words, isExtra: () => true },
  size: { ...KIND_SETTINGS.size, isExtra: () => true },
};

/**
 * The names of all who play. A person who is not among them comes first: in the place of a house
 * player if a number of players was given, and otherwise as one more.
 */
export function bingoNames({
  players,
  names,
  playerCount,
  human,
}: BingoSettings): readonly string[] {
  const house = times(
    playerCount ?? BINGO_HOUSE.length,
    (index) => BINGO_HOUSE[index] ?? `Player ${index + 1}`,
  );
  const given = players ? presentIn(players) : names.length > 0 ? names : house;
  if (human === undefined || matchNames(given, human).length > 0) return given;
  return [human, ...(given === house && playerCount ? house.slice(0, -1) : given)];
}

/** The players' names, once it is known that a session can be dealt for them. */
export function checkedNames(settings: BingoSettings): readonly string[] {
  const { playerCount, cardsEach, winsPerGame, human = '' } = settings;
  const variant = variantFor(settings);
  const names = attributeErrorTo(settings, 'players', () =>
    checkBingoPlayers(bingoNames(settings)),
  );
  if (names.length !== (playerCount ?? names.length)) {
    throw new SettingError(
      'human',
      `${quoted(human)} is not one of the names above. Add it to them, or play as one of them.`,
    );
  }
  attributeErrorTo(settings, 'cardsEach', () =>
    readCardsEach(String(cardsEach), names.length, variant.nouns.card),
  );
  attributeErrorTo(settings, 'winsPerGame', () =>
    readWins(String(winsPerGame), names.length * cardsEach, variant),
  );
  return names;
}

export function newBingo(settings: BingoSettings, randomSeed: string): BingoRecord {
  const { cardsEach, games, winsPerGame, human, msPerBall } = settings;
  const variant = variantFor(settings);
  const names = checkedNames(settings);
  const cards = chunk(
    dealCards(variant, names.length * cardsEach, new Random(randomSeed, 'cards')),
    cardsEach,
  );
  const setup = {
    randomSeed,
    variant: variant.spec,
    players: distinctNames(names).map((name, index) => ({ name, cards: cards[index]! })),
    games,
    winsPerGame,
    human: human === undefined ? undefined : matchNames(names, human)[0],
    msPerBall,
  };
  return { kind: 'bingo', setup, moves: [], cursor: 0 };
}

export function bingoSettingsOf({
  players,
  games,
  winsPerGame,
  variant,
  human,
  msPerBall,
}: BingoSetup): BingoSettings {
  const names = players.map(({ name }) => name);
  return {
    ...kindSettingsOf(variant),
    playerCount: names.length,
    cardsEach: players[0]!.cards.length,
    names,
    games,
    winsPerGame,
    human: names[human ?? -1],
    msPerBall,
    players: undefined,
  };
}

export function firstCardOf(variant: Variant, randomSeed: string): CardNumbers {
  return dealCards(variant, 1, new Random(randomSeed, 'cards'))[0]!;
}
