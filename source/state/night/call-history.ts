import { ballName, readBall } from '../../engine/bingo/balls';
import { clamp } from '../../text/numbers';
import type { Action } from '../actions';
import { type AppState, ask, notify, patchScreen, warn } from '../app-state';
import type { ScreenOf } from '../screens';
import { recordOf } from '../session';
import { makeMove } from './make-move';
import { type NightGameView, nightView } from './view';

export function reduceCallHistory(
  state: AppState,
  screen: ScreenOf<'history'>,
  action: Action,
): AppState {
  const { game } = nightView(recordOf(state, 'night'));
  const call = screen.index + 1;
  switch (action.type) {
    case 'move':
      return patchScreen(state, screen, {
        index: clamp(screen.index + action.by, 0, game.balls.length - 1),
      });
    case 'edit':
      return ask(
        state,
        'ball',
        `Call ${call} was typed as ${ballName(game.balls[screen.index]!)}. What was it really?`,
      );
    case 'answer': {
      const ball = readBall(action.text);
      const corrected = makeMove(state, { type: 'correct-call', call, ball });
      const after = nightView(recordOf(corrected, 'night')).game;
      const { text, losesWins } = describeCorrection(call, game, after);
      return (losesWins ? warn : notify)(corrected, text);
    }
    default:
      return state;
  }
}

export function describeCorrection(
  call: number,
  before: NightGameView,
  after: NightGameView,
): { text: string; losesWins: boolean } {
  const lost = describeLostWins(before, after);
  return {
    text: `Call ${call} is now ${ballName(after.balls[call - 1]!)}. ${lost || 'Every recorded win stands.'}`,
    losesWins: lost !== '',
  };
}

function describeLostWins(before: NightGameView, after: NightGameView): string {
  return before.stages
    .flatMap(({ winners, pattern }, index) =>
      winners
        .filter(({ card }) => !after.stages[index]!.winners.some((winner) => winner.card === card))
        .map(({ card }) => `Card ${card} no longer wins ${pattern.title}.`),
    )
    .join(' ');
}
