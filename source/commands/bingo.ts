import { wordsOf } from '../engine/bingo/variants/variant-of';
import { askForPlayers } from '../plain/bingo/play';
import type { OpenedSave } from '../state/app/tasks';
import {
  BINGO_DEFAULTS,
  BINGO_HOUSE,
  checkBingoPlayers,
  newBingo,
  readCardsEach,
  readGames,
  readWins,
  usualWins,
  withHuman,
} from '../state/bingo/setup';
import { openForm } from '../state/setup/form';
import { valuesFor } from '../state/setup/kind-fields';
import { LIMITS } from '../text/limits';
import { readName } from '../text/names';
import { type PlayFlags, randomSeedOf, wantsFullScreen } from './flags';
import { givenNames, type NameFlags } from './names';
import { remark } from './output';
import { asNewGame, play } from './play';
import { openStorage } from './storage';
import { givenVariant, type VariantFlags } from './variant';

type BingoFlags = PlayFlags &
  NameFlags &
  VariantFlags &
  Partial<typeof BINGO_DEFAULTS> & { human?: string };

export async function run(flags: BingoFlags): Promise<number> {
  const { cards, games } = { ...BINGO_DEFAULTS, ...flags };
  const randomSeed = randomSeedOf(flags);
  const { variant } = await givenVariant(flags);
  const human = flags.human === undefined ? undefined : readName(flags.human);
  const winsFor = (count: number): number =>
    readWins(flags.wins ?? usualWins(count, variant), count, variant);
  const deal = (names: readonly string[], cardsEach: number): OpenedSave =>
    asNewGame(
      newBingo(
        {
          names,
          cardsEach,
          games: readGames(games),
          winsPerGame: winsFor(names.length * cardsEach),
          variant: variant.spec,
          human,
        },
        randomSeed,
      ),
    );

  const given =
    (await givenNames(flags)) ?? (flags.auto || flags.json || human ? BINGO_HOUSE : undefined);
  const names = given && checkBingoPlayers(withHuman(given, human));
  if (names) return play(deal(names, readCardsEach(cards, names.length)), flags);

  // Whatever is wrong however many play is refused before any question is asked.
  readCardsEach(cards, 1);
  readGames(games);
  winsFor(LIMITS.cards);
  if (wantsFullScreen(flags)) {
    const values = {
      ...valuesFor(variant),
      cards: flags.cards ?? '',
      games: flags.games ?? '',
      wins: flags.wins ?? '',
    };
    return (await import('./full-screen')).openFullScreen(flags, (menu) =>
      openForm({ ...menu, ownWords: wordsOf(variant.spec) }, 'bingo', values),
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
