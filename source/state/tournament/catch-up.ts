import { clamp } from 'es-toolkit';
import { type AppState, notify, patchScreen, screenNamed } from '../app-state';
import { recordOf } from '../games/session';
import { entrantOf } from './game-view';
import { isEveryoneOut } from './standings';
import { tournamentView } from './view';
import { describeChoice } from './words';

/** About how long a round of the computer's games takes, however many it has. */
const ROUND_MS = 2000;
const LONGEST_GAME_MS = 350;
const WINNERS_MS = 1400;

/** After a person's game, the computer's games play themselves until it is a person's turn again. */
export function catchUp(state: AppState): AppState {
  const view = tournamentView(recordOf(state, 'tournament'));
  const screen = screenNamed(state, 'tournament');
  const stopped = { ...state, catchUpMs: undefined, notice: undefined };
  if (!view.currentRound || state.isAutoplaying || isEveryoneOut(view)) return stopped;
  const showsWinners = screen.winnersOf !== undefined;
  const index = view.choices.findIndex((choice) => view.humans.includes(entrantOf(choice)));
  if (index !== -1 && !showsWinners) {
    const game = describeChoice(view.choices[index]!, view);
    return notify(patchScreen(stopped, screen, { index }), `Your turn: ${game}.`);
  }
  const gameMs = clamp(ROUND_MS / view.currentRound.gameCount, 1, LONGEST_GAME_MS);
  return notify(
    { ...state, catchUpMs: showsWinners ? WINNERS_MS : gameMs },
    'The others play until it is your turn. Any key stops them.',
  );
}
