import { statSync } from 'node:fs';
import { basename, dirname, parse } from 'node:path';
import { attempt, sum } from 'es-toolkit';
import type { GameKind } from '../../state/core/records';
import type { SavedGame } from '../../state/core/tasks';
import { isFinished } from '../../state/games/games';
import { COUNTDOWN_MS } from '../../state/tournament/story';
import type { SaveFolder, SavePlace } from '../storage/saves/folder';
import { liveIds } from '../storage/saves/lock';
import { SaveTail } from './save-tail';
import { watchFolder } from './watch-folder';

/** The wait for a countdown to end. After that the host's process has gone, and the room is shown the result. */
const LONGEST_COUNTDOWN_MS = 2 * sum(COUNTDOWN_MS);

/** A game that nobody has open, and that has not changed for this long, belongs to another day. */
const LONGEST_BREAK_MS = 6 * 60 * 60 * 1000;

function isPast(folder: SaveFolder, file: string, { record, showing }: SavedGame): boolean {
  if (isFinished(record) && !showing?.hidesLastMove) return true;
  const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - changedAt > LONGEST_BREAK_MS && !liveIds(folder.path).has(parse(file).name);
}

/**
 * Reports the game of those kinds that is being played, or was played last, whenever it changes. With
 * a save named, only that game and its copies count. With none, it waits for a game that is not past.
 * Returns a function that stops it.
 */
export function followGame(
  folder: SaveFolder,
  named: SavePlace | undefined,
  kinds: readonly GameKind[],
  onGame: (game: SavedGame) => void,
): () => void {
  const outsideFile = named?.id === undefined ? named?.file : undefined;
  let tail: SaveTail | undefined;
  let shown: SavedGame | undefined;
  let countdown: NodeJS.Timeout | undefined;

  const show = (): void => {
    const game = tail?.read();
    if (!tail || !game || game === shown) return;
    if (!named && !shown && isPast(folder, tail.file, game)) return;
    shown = game;
    onGame(game);
    clearTimeout(countdown);
    if (game.showing?.hidesLastMove) {
      const showing = { ...game.showing, hidesLastMove: false };
      countdown = setTimeout(() => onGame({ ...game, showing }), LONGEST_COUNTDOWN_MS);
    }
  };

  /** Moves to the first save that can be shown. If there is none, the room keeps what it has. */
  const choose = (): void => {
    const [, files] = attempt(() =>
      outsideFile ? [outsideFile] : folder.filesToShow(kinds, named?.id),
    );
    for (const file of files ?? []) {
      if (file === tail?.file) return;
      const candidate = new SaveTail(file);
      const game = candidate.read();
      if (game && kinds.includes(game.record.kind)) {
        tail = candidate;
        return;
      }
    }
  };

  const stopWatching = watchFolder(outsideFile ? dirname(outsideFile) : folder.path, (name) => {
    if (!tail || name !== basename(tail.file)) choose();
    show();
  });
  return () => {
    stopWatching();
    clearTimeout(countdown);
  };
}
