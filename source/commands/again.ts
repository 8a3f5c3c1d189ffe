import type { AppState } from '../state/app-state';
import { bingoSettingsOf, newBingo } from '../state/bingo/settings';
import type { GameRecord } from '../state/games/record';
import { newNight, nightSettingsOf } from '../state/night/settings';
import { setUpAgain } from '../state/setup/start-from';
import { sameAgain } from '../state/tournament/settings';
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
  return play(
    { ...asNewGame(gameLike(record, randomSeedOf(flags))), secondsPerCall },
    flags,
    storage,
  );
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
