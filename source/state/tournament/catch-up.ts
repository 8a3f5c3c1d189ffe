import { clamp } from 'es-toolkit';
import { type AppState, notify, patchScreen, screenNamed } from '../core/app-state';
import { isEveryoneOut, playViewOf } from './view';

/** The time that a round of the computer's games takes, roughly, however many it has. */
const ROUND_MS = 2000;
const LONGEST_GAME_MS = 350;
const WINNERS_MS = 1400;

/** Lets the computer's games play themselves after a person's game, until it is a person's turn again. */
export function catchUp(state: AppState): AppState {
  const view = playViewOf(state);
  const screen = screenNamed(state, 'tournament');
  const stopped = { ...state, catchUpMs: undefined, notice: undefined };
  if (!view.currentRound || state.isAutoplaying || isEveryoneOut(view)) return stopped;

  const index = view.unplayed.findIndex(({ player }) => view.humans.includes(player.entrant));
  if (index !== -1 && !screen.showsWinners) {
    const [first, second] = view.unplayed[index]!.match.players;
    return notify(
      patchScreen(stopped, screen, { index }),
      `Your turn: ${first.name} v ${second.name}.`,
    );
  }
  const gameMs = clamp(ROUND_MS / view.currentRound.matches.length, 1, LONGEST_GAME_MS);
  return notify(
    { ...state, catchUpMs: screen.showsWinners ? WINNERS_MS : gameMs },
    'The others play until it is your turn. Any key stops them.',
  );
}
