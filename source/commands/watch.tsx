import { noop } from 'es-toolkit';
import { followGame } from '../services/room/follow';
import { announceWatching } from '../services/room/presence';
import { loadSave } from '../services/storage/saves/read-save';
import { readSeries } from '../services/storage/saves/series';
import { type RoomView, roomViewOf } from '../state/app/room';
import type { SavedGame } from '../state/core/tasks';
import { GAMES, isFinished, titleOf } from '../state/games/games';
import { runFullScreen } from '../terminal/full-screen';
import { exitCodeAfter } from '../terminal/signals';
import { refuse } from '../text/input-error';
import { ROOM_KINDS, RoomApp } from '../ui/app/room-app';
import { lookOf, wantsFullScreen } from './flags';
import { simpleCommand } from './options';
import { openStorage } from './storage';

export const setUp = simpleCommand({}, async (flags, save) => {
  if (!wantsFullScreen(flags)) {
    refuse(
      'watch draws a screen for the room, so it needs a terminal of its own. export prints a game as text.',
    );
  }
  const { folder } = openStorage(flags);
  const named = save === undefined ? undefined : folder.locate(save);
  const kind = named && loadSave(named.file).record.kind;
  if (kind && !ROOM_KINDS.includes(kind)) {
    refuse(`${GAMES[kind].name} has no screen for the room: its own screen hides nothing.`);
  }

  const follow = (onView: (view: RoomView) => void): (() => void) => {
    let latest: SavedGame | undefined;
    return followGame(folder, named, ROOM_KINDS, (game) => {
      const { record, showing } = (latest = game);
      onView(roomViewOf(game));
      if (
        record.kind !== 'tournament' ||
        !(showing?.season || (record.setup.title && isFinished(record)))
      ) {
        return;
      }
      void readSeries(folder, titleOf(record)).then(
        (series) => latest === game && onView({ ...roomViewOf(game), series }),
        noop,
      );
    });
  };
  const look = lookOf(flags);
  const leave = announceWatching();
  const signal = await runFullScreen(
    (window) => (
      <RoomApp
        {...window}
        look={look}
        isHighContrast={flags.highContrast ?? false}
        follow={follow}
      />
    ),
    look,
  ).finally(leave);
  return signal ? exitCodeAfter(signal) : 0;
});
