import { existsSync, type FSWatcher, watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt } from 'es-toolkit';
import type { GameKind } from '../../state/record';
import type { SavedGame } from '../../state/tasks';
import type { SaveFolder } from '../saves/folder';
import { SaveTail } from './save-tail';

/**
 * Reports a game whenever its save changes, and does nothing in between. Without a file, it follows
 * whichever game of those kinds was played last, and moves on when another is. Gives the way to stop.
 */
export function followGame(
  folder: SaveFolder,
  file: string | undefined,
  kinds: readonly GameKind[],
  onGame: (game: SavedGame) => void,
): () => void {
  const target = file === undefined ? folder.path : dirname(file);
  let tail = file === undefined ? undefined : new SaveTail(file);
  let shown: SavedGame | undefined;
  let watcher: FSWatcher | undefined;

  const look = (changed?: string | null): void => {
    if (file === undefined && changed !== basename(tail?.file ?? '')) {
      const latest = folder.lastPlayed(kinds);
      if (latest !== undefined && latest !== tail?.file) tail = new SaveTail(latest);
    }
    // A file that is being replaced, or has been deleted, leaves the room with what it had.
    const [error, game] = attempt(() => tail?.read());
    if (error && tail) tail = new SaveTail(tail.file);
    if (game && game !== shown) onGame((shown = game));
  };

  // Before the first game there may be no folder yet, so its nearest ancestor is watched until there is.
  const listen = (): void => {
    let nearest = target;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    watcher?.close();
    watcher = watch(nearest, (_, name) =>
      nearest === target && existsSync(target) ? look(name) : listen(),
    ).on('error', listen);
    if (
      nearest !== target &&
      existsSync(join(nearest, target.slice(nearest.length).split(/[\\/]/).find(Boolean)!))
    ) {
      return listen();
    }
    look();
  };

  listen();
  return () => watcher?.close();
}
