import { capitalize, differenceWith, isEqual, uniq } from 'es-toolkit';
import { fewestCalls } from '../../engine/bingo/patterns';
import { isAmendment, type NightMove } from '../../engine/night/moves';
import type { Winner } from '../../engine/night/night-game';
import { confirm, notify, warn, type AppState } from '../core/app-state';
import { commit, recordOf } from '../core/session';
import { nightFor } from './record';
import { nightView, type NightView } from './view';
import { speakingSince } from './voice';

/** Puts a move on the record, unless the engine refuses it. Any but an edit or an amendment ends an interval. */
export function makeMove(state: AppState, move: NightMove): AppState {
  const record = recordOf(state, 'night');
  nightFor(record).apply(move);
  const intervalSeconds =
    move.type === 'edit-programme' || isAmendment(move) ? state.intervalSeconds : undefined;
  return speakingSince(commit({ ...state, intervalSeconds }, record, move), record.cursor);
}

/** Corrects a call at once, unless that takes a recorded win away. Then it asks first. */
export function askToCorrectCall(state: AppState, call: number, text: string): AppState {
  const before = nightViewOf(state);
  const ball = before.variant.readBall(text);
  const corrected = correctCall(state, call, ball);
  const lost = winsLost(before, nightViewOf(corrected));
  const question = `Change call ${call} to ${before.variant.nameOf(ball)}?`;
  return lost.length === 0
    ? corrected
    : confirm(state, [question, ...lost], { screen: 'night', type: 'correct-call', call, text });
}

/** Corrects a mistyped call, and tells the host of any recorded win that is lost or in doubt. */
export function correctCall(state: AppState, call: number, ball: number): AppState {
  const corrected = makeMove(state, { type: 'correct-call', call, ball });
  const after = nightViewOf(corrected);
  const doubts = [...winsLost(nightViewOf(state), after), ...winsUnchecked(after, call)];
  const now = `Call ${call} is now ${after.variant.nameOf(ball)}.`;
  return doubts.length > 0
    ? warn(corrected, [now, ...doubts].join(' '))
    : notify(corrected, `${now} Every recorded win stands.`);
}

function winsLost(before: NightView, after: NightView): string[] {
  const isSameClaim = (a: Winner, b: Winner): boolean => isEqual({ ...a, call: b.call }, b);
  return before.game.stages.flatMap(({ winners, pattern }, index) =>
    differenceWith(winners, after.game.stages[index]!.winners, isSameClaim).map(
      ({ card, name }) =>
        `${card === undefined ? name : `${capitalize(after.variant.nouns.card)} ${card}`} no longer wins ${pattern.title}.`,
    ),
  );
}

/** Wins since that call on shop-bought cards, of which too little was read out to check them again. */
function winsUnchecked({ variant, game }: NightView, corrected: number): string[] {
  const names = game.stages.flatMap(({ winners, pattern }) => {
    const needed = fewestCalls(pattern, variant);
    return winners
      .filter(({ call, read }) => call >= corrected && read && read.length < needed)
      .map(({ name }) => name);
  });
  return uniq(names).map(
    (name) => `Check ${name}'s ${variant.nouns.card} again: it was not read out in full.`,
  );
}

export const nightViewOf = (state: AppState): NightView => nightView(recordOf(state, 'night'));
