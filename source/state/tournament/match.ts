import { compact } from 'es-toolkit';
import {
  type GameMove,
  type Ruling,
  rulingAsMove,
  type Throw,
} from '../../engine/tournament/moves';
import { Tournament } from '../../engine/tournament/tournament';
import { printable } from '../../text/clean';
import { refuse } from '../../text/input-error';
import {
  type AppState,
  celebrate,
  closeScreen,
  confirm,
  openScreen,
  patchScreen,
  screenNamed,
} from '../app-state';
import { commit, freshSeed, recordOf, startGame, travel } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import { catchUp } from './catch-up';
import { type GamePlace, type GameView, idOf, namesIn, placeOf } from './game-view';
import { withTournament } from './record';
import { AFTER_A_MOVE } from './screens';
import { sameAgain } from './settings';
import { readScore } from './typed-answers';
import { gameAt, humansIn, isOver, roundOf, type TournamentView, tournamentView } from './view';

/** The most digits that the first number of a score usually has. */
const SCORE_DIGITS = 2;
export const LONGEST_SCORE = 70;

export const viewOf = (state: AppState): TournamentView =>
  tournamentView(recordOf(state, 'tournament'));

export const gameOfMatch = (state: AppState): GameView =>
  gameAt(viewOf(state), screenNamed(state, 'match'));

/** Changes the tournament's own screen, which lies under that of a match. */
function patchTournament(state: AppState, changes: Partial<ScreenOf<'tournament'>>): AppState {
  return patchScreen(state, screenNamed(state, 'tournament'), changes);
}

/** Points at the game that has been on longest, since its result is the likeliest to come next. */
export function pointAtOldestGame(state: AppState): AppState {
  const table = withTournament(recordOf(state, 'tournament'), ({ venue }) => venue?.longestInUse);
  if (table === undefined) return state;
  const index = viewOf(state).choices.findIndex((choice) => choice.table === table + 1);
  return patchTournament(state, { index: Math.max(0, index) });
}

/** A game that a person throws in or referees. */
export function reduceMatch(
  state: AppState,
  screen: ScreenOf<'match'>,
  action: ActionOf<'match'>,
): AppState {
  const game = gameOfMatch(state);
  switch (action.type) {
    case 'point-at':
      return patchScreen(state, screen, { side: action.side });
    case 'rule':
      return rule(state, action.ruling);
    case 'ask-to-forfeit-both': {
      const names = namesIn(game, viewOf(state).names).join(' and ');
      return confirm(state, [`Do ${names} both forfeit this game?`], {
        screen: 'match',
        type: 'rule',
        ruling: { type: 'double-forfeit' },
      });
    }
    case 'win-by-key': {
      const earlier = screenNamed(state, 'tournament').winKeys?.digits ?? '';
      const digits = `${earlier}${action.side + 1}`.slice(-SCORE_DIGITS);
      const ruled = rule(state, { type: 'point', winner: action.side });
      return patchTournament(ruled, { winKeys: { game: placeOf(game), digits } });
    }
    case 'start-score':
      return patchScreen(state, screen, { asksFor: 'score' });
    case 'switch-to-score':
      return switchToScore(closeScreen(state), placeOf(game), action.text);
    case 'record-score':
      return rule(state, readScore(screen.typed, recordOf(state, 'tournament').setup));
    case 'throw':
      return makeThrow(state, action.throw);
    case 'watch-the-rest':
      return closeScreen({ ...state, isAutoplaying: true });
    case 'play-again':
      return playAgain(state);
    case 'take-back-point':
      return patchTournament(travel(state, 'undo'), { winKeys: undefined });
    case 'leave-match':
      // Autoplay would only bring an undecided game straight back.
      return game.canPlay
        ? closeScreen({ ...state, isAutoplaying: false })
        : catchUp(celebrateIfOver(closeScreen(state)));
  }
}

/** Computers play at once. A person's game gets a screen of its own. */
export function playGame(state: AppState, game: GameView): AppState {
  if (!game.canPlay) refuse('That game cannot be played now.');
  if (!game.needsPerson) return celebrateIfOver(playThrows(state, game, []));
  const asksFor = recordOf(state, 'tournament').setup.scores ? 'score' : 'winner';
  const cleared = patchTournament(state, { typed: '', winKeys: undefined });
  return openScreen(cleared, { name: 'match', ...placeOf(game), asksFor, typed: '' });
}

/** The referee is typing a score, whose 1s and 2s were taken as wins. Undoes those, and reads on. */
export function switchToScore(state: AppState, game: GamePlace, text: string): AppState {
  const digits = screenNamed(state, 'tournament').winKeys?.digits ?? '';
  const undone = [...digits].reduce((current) => travel(current, 'undo'), state);
  const typed = digits + printable(text).slice(0, LONGEST_SCORE);
  const cleared = patchTournament(undone, AFTER_A_MOVE);
  return openScreen(cleared, { name: 'match', ...game, asksFor: 'rest-of-score', typed });
}

/** Of two people's throws, the first is held back, so that both are revealed together. */
export function makeThrow(state: AppState, thrown: Throw): AppState {
  const screen = screenNamed(state, 'match');
  const game = gameOfMatch(state);
  const throws = compact([screen.firstThrow, thrown]);
  if (throws.length < humansIn(viewOf(state), game).length) {
    return patchScreen(state, screen, { firstThrow: thrown });
  }
  const played = playThrows(patchScreen(state, screen, { firstThrow: undefined }), game, throws);
  return { ...played, animation: { name: 'countdown', frame: 0 } };
}

export function playAgain(state: AppState): AppState {
  return startGame(state, sameAgain(recordOf(state, 'tournament'), freshSeed(state)));
}

function playThrows(state: AppState, game: GameView, humanThrows: readonly Throw[]): AppState {
  const { randomSeed } = recordOf(state, 'tournament').setup;
  return commitMove(state, ({ psr }) =>
    psr.round(game.round)!.playGame(game.seeds[0], randomSeed, humanThrows),
  );
}

/** Records the referee's ruling, and leaves the match if that decides it. */
function rule(state: AppState, ruling: Ruling): AppState {
  const move = rulingAsMove(idOf(gameOfMatch(state)), ruling);
  const ruled = commitMove(state, (tournament) => tournament.make(move).move);
  return gameOfMatch(ruled).isDecided ? celebrateIfOver(closeScreen(ruled)) : ruled;
}

/** A move that ends a knockout's round, other than the last, brings up the round's winners. A referee has no time for that. */
function commitMove(state: AppState, makeMove: (tournament: Tournament) => GameMove): AppState {
  const record = recordOf(state, 'tournament');
  const move = withTournament(record, makeMove);
  const next = commit({ ...state, animation: undefined }, record, move);
  const { id, stage, isFinished } = roundOf(viewOf(next), move.round);
  const showsWinners =
    !record.setup.referee && isFinished && stage === 'knockout' && !isOver(viewOf(next));
  return pointAtOldestGame(
    patchTournament(next, { ...AFTER_A_MOVE, winnersOf: showsWinners ? id : undefined }),
  );
}

function celebrateIfOver(state: AppState): AppState {
  return isOver(viewOf(state)) ? celebrate({ ...state, isAutoplaying: false }) : state;
}
