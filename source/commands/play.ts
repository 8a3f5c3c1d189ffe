import { randomUUID } from 'node:crypto';
import { toggleAutoplay } from '../state/app/autoplay';
import type { AppState } from '../state/core/app-state';
import type { GameRecord } from '../state/core/records';
import { saveIdFrom } from '../state/core/session';
import type { OpenedSave } from '../state/core/tasks';
import { definitionOf, isFinished } from '../state/games/games';
import { openSave } from '../state/games/start';
import { refuse } from '../text/input-error';
import { wantsFullScreen, type PlayFlags } from './flags';
import { openStorage, type Storage } from './storage';

export function asNewGame(record: GameRecord): OpenedSave {
  return { id: saveIdFrom(record.kind, randomUUID()), record };
}

/** Plays a game in the way that the flags and the terminal call for. Returns the exit code. */
export async function play(
  game: OpenedSave,
  flags: PlayFlags,
  storage: Storage = openStorage(flags),
): Promise<number> {
  const { record } = game;
  const isAuto = (flags.auto || flags.json) && !isFinished(record);
  const obstacle =
    isAuto && definitionOf(record).whyNotAutomatic?.(record, !wantsFullScreen(flags));
  if (obstacle) refuse(`${flags.json ? '--json' : '--auto'} ${obstacle}`);
  if (!wantsFullScreen(flags)) {
    return (await import('./plain')).playPlain(() => Promise.resolve(game), flags, storage);
  }

  const open = (menu: AppState): AppState => {
    const state = openSave(menu, game);
    return isAuto && state.session ? toggleAutoplay(state) : state;
  };
  return (await import('./full-screen')).openFullScreen(flags, open, storage);
}
