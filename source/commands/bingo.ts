import { askForPlayers } from '../plain/bingo/play';
import {
  BINGO_DEFAULTS,
  BINGO_HOUSE,
  checkBingoPlayers,
  newBingo,
  readCardsEach,
  readGames,
  readWins,
} from '../state/bingo/setup';
import { openForm } from '../state/forms/form';
import type { OpenedSave } from '../state/tasks';
import { LIMITS } from '../text/limits';
import { type PlayFlags, randomSeedOf, wantsFullScreen } from './flags';
import { givenNames, type NameFlags } from './names';
import { remark } from './output';
import { asNewGame, play } from './play';
import { openStorage } from './storage';

type BingoFlags = PlayFlags & NameFlags & Partial<typeof BINGO_DEFAULTS>;

export async function run(flags: BingoFlags): Promise<number> {
  const { cards, games, wins } = { ...BINGO_DEFAULTS, ...flags };
  const randomSeed = randomSeedOf(flags);
  const deal = (names: readonly string[], cardsEach: number): OpenedSave =>
    asNewGame(
      newBingo(
        {
          names,
          cardsEach,
          games: readGames(games),
          winsPerGame: readWins(wins, names.length * cardsEach),
        },
        randomSeed,
      ),
    );

  const names = (await givenNames(flags)) ?? (flags.auto || flags.json ? BINGO_HOUSE : undefined);
  if (names) return play(deal(checkBingoPlayers(names), readCardsEach(cards, names.length)), flags);

  // Whatever is wrong however many play is refused before any question is asked.
  readCardsEach(cards, 1);
  readGames(games);
  readWins(wins, LIMITS.cards);
  if (wantsFullScreen(flags)) {
    const values = { cards: flags.cards ?? '', games: flags.games ?? '', wins: flags.wins ?? '' };
    return (await import('./full-screen')).openFullScreen(flags, (menu) =>
      openForm(menu, 'bingo', values),
    );
  }
  return (await import('./plain')).playPlain(
    async (dialogue) => {
      dialogue.say(`Game code: ${randomSeed}`);
      const answers = await askForPlayers(dialogue, flags.cards, remark);
      return deal(answers.names, answers.cardsEach);
    },
    flags,
    openStorage(flags),
  );
}
