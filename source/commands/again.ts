import type { Dialogue } from '../plain/dialogue';
import { askForJackpots } from '../plain/night/jackpots';
import { bingoSettingsOf, newBingo } from '../state/bingo/settings';
import type { AppState } from '../state/core/app-state';
import type { GameRecord } from '../state/core/records';
import type { OpenedSave } from '../state/core/tasks';
import { rolloversIn, writePrize } from '../state/night/jackpots';
import { newNight, nightSettingsOf } from '../state/night/settings';
import { sameAgain } from '../state/setup/new-tournament';
import { setUpAgain } from '../state/setup/start-from';
import { AUTO, FONT, randomSeedOf, wantsFullScreen } from './flags';
import { simpleCommand } from './options';
import { remark } from './output';
import { asNewGame, play } from './play';
import { openChosenSave, openStorage } from './storage';

export const setUp = simpleCommand({ auto: AUTO, font: FONT }, async (flags, save) => {
  const storage = openStorage(flags);
  const { record, secondsPerCall, note } = await openChosenSave(storage, save, 'any');
  remark(note);
  if (wantsFullScreen(flags) && !flags.auto) {
    const open = (menu: AppState): AppState => ({
      ...setUpAgain(menu, { record, secondsPerCall }),
      chosenSeed: menu.chosenSeed,
    });
    return (await import('./full-screen')).openFullScreen(flags, open, storage);
  }
  const asGame = (like: GameRecord): OpenedSave => ({ ...asNewGame(like), secondsPerCall });
  const randomSeed = randomSeedOf(flags);
  const night = record.kind === 'night' ? nightSettingsOf(record) : undefined;
  const rollovers = night ? rolloversIn(night) : [];
  if (night && rollovers.length > 0 && !flags.auto && !flags.json) {
    const askFirst = async (dialogue: Dialogue): Promise<OpenedSave> =>
      asGame(newNight({ ...night, programme: await askForJackpots(dialogue, night) }, randomSeed));
    return (await import('./plain')).playPlain(askFirst, flags, storage);
  }
  for (const { game, index } of rollovers) {
    remark(
      `The jackpot in game ${game + 1} is kept as it was: ${writePrize(night!.programme[game]![index]!)}.`,
    );
  }
  return play(asGame(gameLike(record, randomSeed)), flags, storage);
});

function gameLike(record: GameRecord, randomSeed: string): GameRecord {
  switch (record.kind) {
    case 'tournament':
      return sameAgain(record, randomSeed);
    case 'bingo':
      return newBingo(bingoSettingsOf(record.setup), randomSeed);
    case 'night':
      return newNight(nightSettingsOf(record), randomSeed);
  }
}
