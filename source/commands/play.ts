import { randomUUID } from 'node:crypto';
import { notify } from '../state/app-state';
import { saveIdFrom } from '../state/codes';
import { HOSTING_REMINDER } from '../state/night/view';
import { type GameRecord, isFinished } from '../state/record';
import { askAboutCopy, resumeGame } from '../state/session';
import type { OpenedSave } from '../state/tasks';
import { toggleAutoplay } from '../state/timing';
import { refuse } from '../text/input-error';
import { type Flags, wantsFullScreen } from './flags';
import { openStorage, type Storage } from './storage';

export type PlayFlags = Flags & {
  auto?: boolean;
  showCards?: boolean;
  font?: string;
};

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
  if (isAuto) checkCanPlayItself(record, flags);
  if (!wantsFullScreen(flags)) {
    return (await import('./plain')).playPlain(() => Promise.resolve(game), flags, storage);
  }

  const { openFullScreen } = await import('./full-screen');
  return openFullScreen(
    flags,
    (menu) => {
      if (game.isLiveElsewhere) return askAboutCopy(menu, game, false);
      const state = resumeGame(menu, game, false);
      const hint =
        record.kind === 'night' && record.cursor === 0 && !state.notice
          ? notify(state, HOSTING_REMINDER)
          : state;
      return isAuto ? toggleAutoplay(hint) : hint;
    },
    storage,
  );
}

function checkCanPlayItself({ kind, setup }: GameRecord, flags: PlayFlags): void {
  const flag = flags.json ? '--json' : '--auto';
  if (kind === 'tournament' && (setup.referee || setup.human !== undefined)) {
    refuse(
      `${flag} never decides a person's game, so it cannot go with ${setup.referee ? '--referee' : '--human'}.`,
    );
  }
  if (kind !== 'night') return;
  if (setup.cage) refuse(`${flag} cannot go with --cage, where you type each ball.`);
  if (!wantsFullScreen(flags) && setup.pack !== undefined && !setup.inPlay) {
    refuse(`${flag} finds the winners itself, so it needs --in-play, such as --in-play 1-60.`);
  }
}
