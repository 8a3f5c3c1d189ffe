import { omit } from 'es-toolkit';
import { memoizeWeakly } from '../../text/memoize';
import type { AppState } from '../core/app-state';
import { withoutUndone } from '../core/history';
import type { GameRecord } from '../core/records';
import type { ScreenOf } from '../core/screens';
import { recordOf } from '../core/session';
import type { SavedGame, Showing } from '../core/tasks';
import type { PublicTournament } from '../formats/record';
import type { Series } from '../formats/series';
import { definitionOf, headingOf, progressOf } from '../games/games';
import { ballsHeard } from '../night/read-back';
import type { NightRecord, PublicNight } from '../night/record';
import { isHidden, nightView } from '../night/view';
import { afterword } from '../tournament/scouting';

/** The data that another terminal is given to show the room, and no more. */
export type RoomView = {
  record: PublicTournament | PublicNight;
  title: string;
  progress: string;
  showing: Showing;
  seal: string | undefined;
  /** The season that a tournament belongs to, once that is over or while the host is showing it. */
  series?: Series;
  /** What the last game of a tournament gave away. Habits are dealt by the game code. */
  afterword: readonly string[];
};

/** A setup without the game code or the price, so that the room's summary has no takings. */
const publicPartOf = memoizeWeakly((setup: GameRecord['setup'] & { price?: string }) =>
  omit(setup, ['randomSeed', 'price']),
);

function withoutPrices(record: GameRecord): GameRecord {
  if (record.kind !== 'night') return record;
  return {
    ...record,
    moves: record.moves.map((move) => (move.type === 'set-price' ? { ...move, price: '' } : move)),
  };
}

/** The game code and the moves that were undone both foretell the game, so the room gets neither. */
export function roomViewOf({ record, showing = {} }: SavedGame): RoomView {
  const seen = { ...record, cursor: record.cursor - Number(showing.hidesLastMove ?? false) };
  return {
    record: {
      ...withoutPrices(withoutUndone(seen)),
      setup: publicPartOf(record.setup),
    } as RoomView['record'],
    title: headingOf(record),
    progress: progressOf(seen),
    showing,
    seal: definitionOf(record).seal?.(record),
    afterword: seen.kind === 'tournament' ? afterword(seen) : [],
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
    season:
      (state.screens[2]?.name === 'series' && state.screens[1]!.name !== 'saves') || undefined,
    isHighContrast: state.isHighContrast || undefined,
  };
}

function heardInPublic(record: NightRecord, screen: ScreenOf<'read-back'>): number[] {
  const view = nightView(record);
  return ballsHeard(record, screen).filter(
    (ball) => !(view.game.balls.includes(ball) && isHidden(view, ball)),
  );
}
