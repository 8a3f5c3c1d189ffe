import { compact } from 'es-toolkit';
import type { Decision, Throw } from '../../engine/tournament/moves';
import { refuse } from '../../text/input-error';
import {
  type AppState,
  celebrate,
  closeScreen,
  openScreen,
  patchScreen,
  screenNamed,
} from '../app-state';
import { isFinished } from '../games';
import type { ActionOf, ScreenOf } from '../screens';
import { commit, freshSeed, recordOf, startGame, travel } from '../session';
import { tournamentFor } from './record';
import { gamesOf, type GameView, humansIn, tournamentView } from './view';

export const AFTER_A_MOVE = {
  index: 0,
  typed: '',
  scroll: 0,
  look: undefined,
  winnersOf: undefined,
};

export function gameOfMatch(state: AppState): GameView {
  const { round, seed } = screenNamed(state, 'match');
  return gamesOf(tournamentView(recordOf(state, 'tournament')), round)[seed]!;
}

export function reduceMatch(
  state: AppState,
  screen: ScreenOf<'match'>,
  action: ActionOf<'match'>,
): AppState {
  const game = gameOfMatch(state);
  switch (action.type) {
    case 'point-at':
      return patchScreen(state, screen, { side: action.side });
    case 'decide':
      return playStep(state, game, action.decision);
    case 'throw':
      return makeThrow(state, action.throw);
    case 'watch-the-rest':
      return closeScreen({ ...state, isAutoplaying: true });
    case 'play-again':
      return playAgain(state);
    case 'take-back-point':
      return travel(state, 'undo');
    case 'leave-match':
      // Autoplay would only bring an undecided game straight back.
      return game.canPlay
        ? closeScreen({ ...state, isAutoplaying: false })
        : celebrateChampion(closeScreen(state));
  }
}

/** Computers play at once. A person's game gets a screen of its own. */
export function begin(state: AppState, game: GameView): AppState {
  if (!game.canPlay) refuse('That game cannot be played now.');
  if (!game.needsPerson) return playStep(state, game, undefined);
  const cleared = patchScreen(state, screenNamed(state, 'tournament'), { typed: '' });
  return openScreen(cleared, {
    name: 'match',
    round: game.round,
    seed: game.seeds[0],
    side: undefined,
    held: undefined,
  });
}

/** Of two people's throws, the first is held back, so that both are revealed together. */
export function makeThrow(state: AppState, thrown: Throw): AppState {
  const screen = screenNamed(state, 'match');
  const game = gameOfMatch(state);
  const throws = compact([screen.held, thrown]);
  return throws.length < humansIn(tournamentView(recordOf(state, 'tournament')), game).length
    ? patchScreen(state, screen, { held: thrown })
    : playStep(patchScreen(state, screen, { held: undefined }), game, { type: 'throw', throws });
}

/** The same players and rules, under a new game code. */
export function playAgain(state: AppState): AppState {
  const { kind, setup } = recordOf(state, 'tournament');
  return startGame(state, {
    kind,
    setup: { ...setup, randomSeed: freshSeed(state) },
    moves: [],
    cursor: 0,
  });
}

function playStep(
  state: AppState,
  { round, seeds }: GameView,
  decision: Decision | undefined,
): AppState {
  const record = recordOf(state, 'tournament');
  const tournament = tournamentFor(record);
  const played = tournament.round(round)!;
  const move = played.playGame(seeds[0], decision);
  const endsOnWinners =
    played.isFinished && typeof round === 'number' && tournament.currentRound !== undefined;
  const next = patchScreen(
    commit({ ...state, animation: undefined }, record, move),
    screenNamed(state, 'tournament'),
    {
      ...AFTER_A_MOVE,
      winnersOf: endsOnWinners ? round : undefined,
    },
  );

  if (decision?.type === 'throw') return { ...next, animation: { name: 'countdown', frame: 0 } };
  if (played.pairings[seeds[0]]!.isOpen) return next;
  return celebrateChampion(decision ? closeScreen(next) : next);
}

function celebrateChampion(state: AppState): AppState {
  return isFinished(recordOf(state, 'tournament'))
    ? celebrate({ ...state, isAutoplaying: false })
    : state;
}
