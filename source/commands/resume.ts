import { printable } from '../text/clean';
import { AUTO, FONT } from './flags';
import { simpleCommand } from './options';
import { play } from './play';
import { openChosenSave, openStorage } from './storage';

export const setUp = simpleCommand({ auto: AUTO, font: FONT }, async (flags, save) => {
  const storage = openStorage(flags);
  const game = await openChosenSave(storage, save, 'unfinished');
  const copied = game.isFromOutside
    ? `This is a copy. ${printable(save!)} stays as it is.`
    : undefined;
  return play({ ...game, note: game.note ?? copied }, flags, storage);
});
