import { chunk } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { dealCards } from '../../engine/bingo/deal';
import type { CardNumbers, Variant } from '../../engine/bingo/variant';
import { Random } from '../../engine/random';
import { bingoLines } from '../../text/bingo-lines';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import {
  describeAsOneName,
  distinctNames,
  matchNames,
  readName,
  splitNames,
} from '../../text/names';
import { counted } from '../../text/numbers';
import { MARKING_PACES, USUAL_MARKING_PACE } from '../app/pace';
import { type NameList, presentIn } from '../setup/known';
import { playersSetting } from '../setup/players';
import { blaming, type SettingsTable } from '../setup/settings';
import {
  KIND_SETTINGS,
  type KindSettings,
  kindSettingsOf,
  likelyVariant,
  variantFor,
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
  /** In the place of the count and the names. */
  players: NameList | undefined;
};

const BINGO_HOUSE = ['Dracula', 'Wolfman', 'Frankenstein', 'Mr.Hyde', 'VanHelsing'];
const USUAL_WINS = 5;

export const BINGO_SETTINGS: SettingsTable<BingoSettings> = {
  ...KIND_SETTINGS,
  playerCount: {
    label: 'Players',
    hint: bingoLines.askPlayers,
    usual: undefined,
    shownIf: ({ players }) => !players,
    read: readPlayerCount,
    write: (_, settings) => String(rivalsIn(settings).length),
  },
  cardsEach: {
    flag: '--cards <n>',
    label: 'Cards each',
    hint: bingoLines.askCards,
    usual: 1,
    read: (text, settings) => readCardsEach(text, 1, likelyVariant(settings).nouns.card),
  },
  names: {
    label: 'Names',
    hint: 'Separate the names with commas.',
    usual: [],
    shownIf: ({ players }) => !players,
    read(text, { playerCount }) {
      const names = splitNames(text, playerCount);
      if (names.length === (playerCount ?? names.length)) return names;
      return refuse(
        `That is ${counted(names.length, 'name')} for ${counted(playerCount!, 'player')}. Separate the names with commas.`,
      );
    },
    write: (_, settings) => rivalsIn(settings).join(', '),
    remark: (names) => describeAsOneName(names) ?? `Read as ${counted(names.length, 'name')}.`,
  },
  games: {
    flag: '--games <n>',
    label: 'Games',
    hint: 'How many games. Everyone keeps the same cards for all of them.',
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
  players: playersSetting('Use a list', 'No'),
};

function rivalsIn({
  players,
  names,
  playerCount = BINGO_HOUSE.length,
}: BingoSettings): readonly string[] {
  if (players) return presentIn(players);
  return names.length > 0
    ? names
    : times(playerCount, (index) => BINGO_HOUSE[index] ?? `Player ${index + 1}`);
}

/** Everybody who plays. A person who is not among the names comes first. */
export function bingoNames(settings: BingoSettings): readonly string[] {
  const [names, { human }] = [rivalsIn(settings), settings];
  return human === undefined || matchNames(names, human).length > 0 ? names : [human, ...names];
}

export function newBingo(settings: BingoSettings, randomSeed: string): BingoRecord {
  const { cardsEach, games, winsPerGame, human, msPerBall } = settings;
  const variant = variantFor(settings);
  const names = blaming(settings, 'players', () => checkBingoPlayers(bingoNames(settings)));
  const count =
    names.length *
    blaming(settings, 'cardsEach', () =>
      readCardsEach(String(cardsEach), names.length, likelyVariant(settings).nouns.card),
    );
  blaming(settings, 'winsPerGame', () => readWins(String(winsPerGame), count, variant));
  const cards = chunk(dealCards(variant, count, new Random(randomSeed, 'cards')), cardsEach);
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
    playerCount: undefined,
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
