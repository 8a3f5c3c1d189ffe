import { compact } from 'es-toolkit';
import type { TournamentMove } from '../../engine/formats/moves';
import type { Throw } from '../../engine/tournament/moves';
import { throwsFor } from '../../engine/tournament/opponents';
import type { Round } from '../../engine/tournament/round';
import { refuse } from '../../text/input-error';
import {
  animating,
  celebrate,
  closeScreen,
  openScreen,
  patchOpen,
  patchScreen,
  screenNamed,
  topScreen,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import type { Direction } from '../core/history';
import { DEFAULT_PACE } from '../core/pace';
import { commit, recordOf, travel } from '../core/session';
import { openOverview } from '../formats/panels';
import { completedMove, type TournamentRecord } from '../formats/record';
import { catchUp } from './catch-up';
import { isUsualKnockout, replayFormatRound } from './other-formats';
import { gameIdOf, isDecided, replayKnockout, throwsMade, type Match } from './replay';
import { BEFORE_A_GAME } from './screens';
import { beatsOf, COUNTDOWN_MS } from './story';
import { matchAt, peopleIn, personsGame, playView, playViewOf } from './view';

export const THROW_IS_FINAL = 'A throw that has been revealed cannot be taken back.';

export const reduceTournament: ScreenReducer<'tournament'> = (state, screen, action) => {
  const view = playViewOf(state);
  switch (action.type) {
    case 'choose-seed':
      return patchScreen(state, screen, { ...BEFORE_A_GAME, index: action.index });
    case 'type-seed': {
      // The highlight follows a seed as it is typed.
      const index = view.unplayed.findIndex(
        ({ player }) => action.typed !== '' && player.seed === Number(action.typed),
      );
      return patchScreen(state, screen, {
        typed: action.typed,
        index: index === -1 ? screen.index : index,
      });
    }
    case 'play-game': {
      const chosen =
        screen.typed === '' ? view.unplayed[screen.index]!.player.seed : Number(screen.typed);
      return playGame(state, action.seed ?? chosen);
    }
    case 'throw': {
      const match = personsGame(view, screen.index)!;
      const opened = playGame(state, match.players[0].seed);
      // Between two people in a tournament it is not yet clear whose throw this is, so the key only opens their game.
      return peopleIn(view, match).length === 2 && !view.isDuel
        ? opened
        : makeThrow(opened, action.throw);
    }
    case 'autoplay': {
      const { player } =
        view.unplayed.find(({ match }) => peopleIn(view, match).length === 0) ?? view.unplayed[0]!;
      const next = screen.showsWinners
        ? patchScreen(state, screen, BEFORE_A_GAME)
        : playGame(state, player.seed);
      return state.catchUpMs === undefined ? next : catchUp(next);
    }
    case 'next-round':
      return patchScreen(state, screen, BEFORE_A_GAME);
    case 'show-overview':
      return openOverview(state, screen.index);
    case 'travel':
      if (action.direction === 'undo' && isThrowFinal(state)) refuse(THROW_IS_FINAL);
      return travelTo(patchScreen(state, screen, BEFORE_A_GAME), action.direction);
  }
};

export const reduceMatch: ScreenReducer<'match'> = (state, screen, action) => {
  switch (action.type) {
    case 'throw':
      return makeThrow(state, action.throw);
    case 'watch-the-rest':
      return closeScreen({ ...state, isAutoplaying: true });
    case 'leave-match':
      // Autoplay would only bring an undecided game straight back.
      return isDecided(matchAt(playViewOf(state), screen))
        ? catchUp(celebrateIfOver(closeScreen(state)))
        : closeScreen({ ...state, isAutoplaying: false });
  }
};

/** Whether the last move is a person's throw. Undo would let them answer a throw that they have seen. */
export function isThrowFinal(state: AppState): boolean {
  const view = playViewOf(state);
  return (
    !state.session!.isReplay &&
    view.lastGame !== undefined &&
    peopleIn(view, view.lastGame).length > 0
  );
}

/** Plays a seed's game at once between computers, or opens the screen for a person's. It refuses a seed that cannot play. */
export function playGame(state: AppState, seed: number): AppState {
  const view = playViewOf(state);
  const [lower] = roundInPlay(recordOf(state, 'tournament')).pair(seed);
  const place = { round: view.currentRound!.id, seed: lower.seed };
  const match = matchAt(view, place);
  if (peopleIn(view, match).length === 0) {
    return celebrateIfOver(staged(playThrows(state, match, [])));
  }
  const cleared = patchOpen(state, 'tournament', { typed: '' });
  return openScreen(cleared, { name: 'match', ...place });
}

/** Makes a person's throw. The first of two people's is held back, so that both are revealed together. */
function makeThrow(state: AppState, thrown: Throw): AppState {
  const screen = screenNamed(state, 'match');
  const match = matchAt(playViewOf(state), screen);
  const throws = compact([screen.firstThrow, thrown]);
  if (throws.length < peopleIn(playViewOf(state), match).length) {
    return patchScreen(state, screen, { firstThrow: thrown });
  }
  const played = playThrows(patchScreen(state, screen, { firstThrow: undefined }), match, throws);
  const counting = animating(played, 'countdown', COUNTDOWN_MS);
  // A duel is played on the main screen, and has this one only while a throw is held back.
  return playViewOf(state).isDuel ? celebrateIfOver(closeScreen(counting)) : counting;
}

/** Lets the engine play, and keeps the new throws as a move. */
function playThrows(state: AppState, match: Match, personsThrows: readonly Throw[]): AppState {
  const record = recordOf(state, 'tournament');
  const played = commit(
    { ...state, animation: undefined },
    record,
    moveIn(record, match, personsThrows),
  );
  const { hasJustEndedRound, currentRound } = playViewOf(played);
  const showsWinners = hasJustEndedRound && currentRound !== undefined;
  return patchOpen(played, 'tournament', { ...BEFORE_A_GAME, showsWinners });
}

/** Lets the engine play a game, or one throw of a person's, and gives the new throws as a move. */
export function moveIn(
  record: TournamentRecord,
  match: Match,
  personsThrows: readonly Throw[],
): TournamentMove {
  const game = gameIdOf(match);
  const throws = throwsFor(record.setup, throwsMade(record), game, personsThrows);
  const report = roundInPlay(record).playGame(match.players[0].seed, throws);
  const move = {
    type: 'throws',
    ...game,
    throws: report.throws.slice(match.throws.length),
  } as const;
  return isUsualKnockout(record) ? move : completedMove(record, move);
}

/** The engine's round, ready for its next game. */
function roundInPlay(record: TournamentRecord): Round {
  const { randomSeed } = record.setup;
  return isUsualKnockout(record)
    ? replayKnockout(record, randomSeed).psr.round!
    : replayFormatRound(record, playView(record).currentRound!.id, randomSeed).engine;
}

/** Moves through the record. A replay stages each game between computers as it comes. */
function travelTo(state: AppState, direction: Direction): AppState {
  const moved = travel({ ...state, animation: undefined }, direction);
  const view = playViewOf(moved);
  const isWatched =
    state.session!.isReplay &&
    direction === 'redo' &&
    view.lastGame &&
    peopleIn(view, view.lastGame).length === 0;
  return isWatched ? staged(moved) : moved;
}

/** Shows the last game throw by throw, unless the games are coming too fast to watch. */
function staged(state: AppState): AppState {
  const isHurried =
    state.catchUpMs !== undefined || (state.isAutoplaying && state.pace > DEFAULT_PACE);
  if (isHurried || topScreen(state).name !== 'tournament') return state;
  return animating(
    state,
    'staging',
    beatsOf(playViewOf(state).lastGame!).map(({ ms }) => ms),
  );
}

/** Stops autoplay at the end, and throws confetti once anything that is being shown is over. */
function celebrateIfOver(state: AppState): AppState {
  if (playViewOf(state).currentRound) return state;
  const stopped = { ...state, isAutoplaying: false };
  return state.animation
    ? { ...stopped, animation: { ...state.animation, isCelebrated: true } }
    : celebrate(stopped);
}
