import { followGame } from '../services/room/follow';
import { announceWatching } from '../services/room/presence';
import { loadSave } from '../services/saves/read-save';
import { type RoomView, roomViewOf } from '../state/app/room';
import { GAMES } from '../state/games/games';
import { runFullScreen } from '../terminal/full-screen';
import { exitCodeAfter } from '../terminal/signals';
import { refuse } from '../text/input-error';
import { ROOM_KINDS, RoomApp } from '../ui/room-app';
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

  const follow = (onView: (view: RoomView) => void): (() => void) =>
    followGame(folder, named, ROOM_KINDS, (game) => onView(roomViewOf(game)));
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
