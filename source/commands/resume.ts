import { play, type PlayFlags } from './play';
import { chooseSave, openStorage } from './storage';

export async function run(flags: PlayFlags, save: string | undefined): Promise<number> {
  const storage = openStorage(flags);
  const { id, warning } = chooseSave(storage, save, 'unfinished');
  const game = await storage.keeper.open(id);
  return play({ ...game, note: warning ?? game.note }, flags, storage);
}
