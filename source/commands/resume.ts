import { play, type PlayFlags } from './play';
import { lastPlayed, openStorage } from './storage';

export async function run(flags: PlayFlags, save: string | undefined): Promise<number> {
  const storage = openStorage(flags);
  const { id, warning } =
    save === undefined ? lastPlayed(storage, 'unfinished') : { id: save, warning: undefined };
  const game = await storage.keeper.open(id);
  return play({ ...game, note: warning ?? game.note }, flags, storage);
}
