import { omit } from 'es-toolkit';
import { memoizeWeakly } from '../../text/memoize';
import type { AppState } from '../app-state';
import { headingOf, progressOf, rulesOf } from '../games/games';
import { withoutUndone } from '../games/history';
import type { GameRecord } from '../games/record';
import { recordOf } from '../games/session';
import { ballsHeard } from '../night/claims';
import type { NightRecord, PublicNight } from '../night/record';
import { isHidden, nightView } from '../night/view';
import type { ScreenOf } from '../screens';
import type { PublicTournament } from '../tournament/record';
import { afterwordOfLastGame } from '../tournament/scouting';
import type { SavedGame, Showing } from './tasks';

/** All that another terminal is given to show the room. */
export type RoomView = {
  record: PublicTournament | PublicNight;
  title: string;
  progress: string;
  showing: Showing;
  seal: string | undefined;
  /** What the last game of a tournament gave away. Habits are dealt by the game code. */
  afterword: readonly string[];
};

/** Without the price, the room's summary has no takings. */
const publicPartOf = memoizeWeakly((setup: GameRecord['setup'] & { price?: string }) =>
  omit(setup, ['randomSeed', 'price']),
);

/** The game code and the moves that were undone both foretell the game, so the room gets neither. */
export function roomViewOf({ record, showing = {} }: SavedGame): RoomView {
  const seen = { ...record, cursor: record.cursor - Number(showing.hidesLastMove ?? false) };
  return {
    record: { ...withoutUndone(seen), setup: publicPartOf(record.setup) } as RoomView['record'],
    title: headingOf(record),
    progress: progressOf(seen),
    showing,
    seal: rulesOf(record).seal?.(record),
    afterword: seen.kind === 'tournament' ? afterwordOfLastGame(seen) : [],
  };
}

/** What the host has on screen that is not a move, and that the room may see too. */
export function showingOf(state: AppState): Showing {
  const top = state.screens.findLast(({ name }) => name === 'claim' || name === 'read-back');
  return {
    card: top?.name === 'claim' ? top.card : undefined,
    heard: top?.name === 'read-back' ? heardInPublic(recordOf(state, 'night'), top) : undefined,
    intervalSeconds: state.intervalSeconds,
    hidesLastMove: state.animation?.name === 'countdown' || undefined,
    isHighContrast: state.isHighContrast || undefined,
  };
}

function heardInPublic(record: NightRecord, screen: ScreenOf<'read-back'>): number[] {
  const view = nightView(record);
  return ballsHeard(record, screen).filter(
    (ball) => !(view.game.balls.includes(ball) && isHidden(view, ball)),
  );
}
