import { type FSWatcher, unwatchFile, watch, watchFile } from 'node:fs';

const POLL_MS = 1000;

/**
 * Calls back at once, and then whenever a file in a folder may have changed, with its name if that is
 * known. The folder need not exist, and may be moved or made again. Returns a function that stops it.
 */
export function watchFolder(path: string, onChange: (name?: string | null) => void): () => void {
  let watcher: FSWatcher | undefined;
  let retry: NodeJS.Timeout | undefined;

  const stopListening = (): void => {
    watcher?.close();
    clearTimeout(retry);
  };
  const listenLater = (): void => {
    stopListening();
    retry = setTimeout(listen, POLL_MS);
  };
  const listen = (): void => {
    stopListening();
    try {
      watcher = watch(path, (_, name) => onChange(name)).on('error', listenLater);
    } catch {
      listenLater();
    }
    onChange();
  };

  // `watch` follows a folder that is moved, so only polling sees a new one at the same path.
  // `watchFile` polls off the main thread, and costs nothing until something changes.
  watchFile(path, { interval: POLL_MS }, listen);
  listen();
  return () => {
    unwatchFile(path, listen);
    stopListening();
  };
}
