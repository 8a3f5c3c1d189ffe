import { withinList } from '../../text/numbers';
import { type AppState, ask, notify, patchScreen, warn } from '../app-state';
import { variantIn } from '../bingo/record';
import type { ActionOf, ScreenOf } from '../screens';
import { recordOf } from '../session';
import { makeMove } from './make-move';
import { nightView } from './view';

export function reduceCallHistory(
  state: AppState,
  screen: ScreenOf<'history'>,
  action: ActionOf<'history'>,
): AppState {
  const {
    variant,
    game: { balls },
  } = nightView(recordOf(state, 'night'));
  if (action.type === 'move-focus') {
    return patchScreen(state, screen, {
      index: withinList(screen.index + action.by, balls.length),
    });
  }
  const call = screen.index + 1;
  return ask(state, {
    question: `Call ${call} was typed as ${variant.nameOf(balls[screen.index]!)}. What was it really?`,
    answer: { screen: 'night', type: 'correct-call', call },
  });
}

export function correctCall(state: AppState, call: number, ball: number): AppState {
  const corrected = makeMove(state, { type: 'correct-call', call, ball });
  const after = nightView(recordOf(corrected, 'night')).game.stages;
  const lost = nightView(recordOf(state, 'night')).game.stages.flatMap(
    ({ winners, pattern }, index) =>
      winners
        .filter(({ card }) => !after[index]!.winners.some((winner) => winner.card === card))
        .map(({ card }) => `Card ${card} no longer wins ${pattern.title}.`),
  );
  const now = `Call ${call} is now ${variantIn(recordOf(state, 'night')).nameOf(ball)}.`;
  return lost.length > 0
    ? warn(corrected, [now, ...lost].join(' '))
    : notify(corrected, `${now} Every recorded win stands.`);
}
