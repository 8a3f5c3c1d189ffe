import { printable } from '../text/clean';
import type { PlayFlags } from './flags';
import { play } from './play';
import { openChosenSave, openStorage } from './storage';

export async function run(flags: PlayFlags, save: string | undefined): Promise<number> {
  const storage = openStorage(flags);
  const game = await openChosenSave(storage, save, 'unfinished');
  const copied = game.isFromOutside
    ? `This is a copy. ${printable(save!)} stays as it is.`
    : undefined;
  return play({ ...game, note: game.note ?? copied }, flags, storage);
}
