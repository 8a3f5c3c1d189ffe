import { compact } from 'es-toolkit';
import type { Decision, Throw } from '../../engine/tournament/moves';
import { printable } from '../../text/clean';
import { refuse } from '../../text/input-error';
import {
  type AppState,
  celebrate,
  closeScreen,
  openScreen,
  patchScreen,
  screenNamed,
} from '../app-state';
import { isFinished } from '../games/games';
import { commit, freshSeed, recordOf, startGame, travel } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import { handOver } from './record';
import { readScore } from './rulings';
import { sameAgain } from './settings';
import {
  gameAt,
  type GamePlace,
  type GameView,
  humansIn,
  placeOf,
  takeEngine,
  tournamentView,
} from './view';

export const AFTER_A_MOVE = {
  index: 0,
  typed: '',
  scroll: 0,
  look: undefined,
  board: undefined,
  keyed: undefined,
  winnersOf: undefined,
};

/** The most digits that the first number of a score usually has. */
const SCORE_DIGITS = 2;
export const LONGEST_SCORE = 70;

export function gameOfMatch(state: AppState): GameView {
  return gameAt(tournamentView(recordOf(state, 'tournament')), screenNamed(state, 'match'));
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
    case 'key-winner': {
      const digits = (
        (screenNamed(state, 'tournament').keyed?.digits ?? '') +
        (action.winner + 1)
      ).slice(-SCORE_DIGITS);
      const played = playStep(state, game, { type: 'point', winner: action.winner });
      return patchScreen(played, screenNamed(played, 'tournament'), {
        keyed: { game: placeOf(game), digits },
      });
    }
    case 'start-score':
      return patchScreen(state, screen, { asksFor: 'score' });
    case 'catch-score':
      return catchScore(closeScreen(state), placeOf(game), action.text);
    case 'record-score':
      return playStep(state, game, readScore(screen.typed));
    case 'throw':
      return makeThrow(state, action.throw);
    case 'watch-the-rest':
      return closeScreen({ ...state, isAutoplaying: true });
    case 'play-again':
      return playAgain(state);
    case 'take-back-point':
      return patchScreen(travel(state, 'undo'), screenNamed(state, 'tournament'), {
        keyed: undefined,
      });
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
  const cleared = patchScreen(state, screenNamed(state, 'tournament'), {
    typed: '',
    keyed: undefined,
  });
  return openMatch(
    cleared,
    placeOf(game),
    recordOf(state, 'tournament').setup.scores ? 'score' : 'winner',
    '',
  );
}

/** Somebody is typing a score where 1 and 2 give a win. Those wins are taken back, and the typing goes on as a score. */
export function catchScore(state: AppState, game: GamePlace, text: string): AppState {
  const screen = screenNamed(state, 'tournament');
  const digits = screen.keyed?.digits ?? '';
  const undone = [...digits].reduce((current) => travel(current, 'undo'), state);
  return openMatch(
    patchScreen(undone, screen, AFTER_A_MOVE),
    game,
    'caught-score',
    digits + printable(text).slice(0, LONGEST_SCORE),
  );
}

function openMatch(
  state: AppState,
  game: GamePlace,
  asksFor: ScreenOf<'match'>['asksFor'],
  typed: string,
): AppState {
  return openScreen(state, {
    name: 'match',
    ...game,
    side: undefined,
    held: undefined,
    asksFor,
    typed,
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

export function playAgain(state: AppState): AppState {
  return startGame(state, sameAgain(recordOf(state, 'tournament'), freshSeed(state)));
}

function playStep(
  state: AppState,
  { round, seeds }: GameView,
  decision: Decision | undefined,
): AppState {
  const record = recordOf(state, 'tournament');
  const tournament = takeEngine(record);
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

  handOver(recordOf(next, 'tournament'), tournament);
  if (decision?.type === 'throw') return { ...next, animation: { name: 'countdown', frame: 0 } };
  if (played.pairings[seeds[0]]!.isOpen) return next;
  return celebrateChampion(decision ? closeScreen(next) : next);
}

function celebrateChampion(state: AppState): AppState {
  return isFinished(recordOf(state, 'tournament'))
    ? celebrate({ ...state, isAutoplaying: false })
    : state;
}
