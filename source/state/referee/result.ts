import { rulingAsMove, type Ruling } from '../../engine/formats/moves';
import { otherSide } from '../../engine/tournament/moves';
import { printable } from '../../text/clean';
import { refuse } from '../../text/input-error';
import {
  ask,
  celebrate,
  closeScreen,
  confirm,
  openScreen,
  patchOpen,
  patchScreen,
  screenNamed,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import type { Question, ScreenOf } from '../core/screens';
import { commit, recordOf, travel } from '../core/session';
import { idOf, namesIn, placeOf, type GameView } from '../formats/game-view';
import { viewOf } from '../formats/panels';
import { completedMove, withTournament } from '../formats/record';
import { gameAt, isOver } from '../formats/view';
import { AFTER_A_MOVE } from './screens';
import { readRuling, readScore, writesResults } from './typed-answers';

/** The most digits that the first number of a score usually has. */
const SCORE_DIGITS = 2;
export const LONGEST_SCORE = 70;

export const WHOSE_GAME: Question = {
  question: 'Whose game?',
  answer: { screen: 'referee', type: 'find' },
};

export const gameOfResult = (state: AppState): GameView =>
  gameAt(viewOf(state), screenNamed(state, 'result'));

const rowOf = (state: AppState, game: GameView): number =>
  Math.max(
    0,
    viewOf(state).choices.findIndex((choice) => choice.game === game),
  );

/** Points at the game that has been on longest, since its result is the likeliest to come next. */
export function pointAtOldestGame(state: AppState): AppState {
  const table = withTournament(recordOf(state, 'tournament'), ({ venue }) => venue?.longestInUse);
  if (table === undefined) return state;
  const index = viewOf(state).choices.findIndex((choice) => choice.table === table + 1);
  return patchOpen(state, 'referee', { index: Math.max(0, index) });
}

export const reduceResult: ScreenReducer<'result'> = (state, screen, action) => {
  const game = gameOfResult(state);
  switch (action.type) {
    case 'point-at':
      return patchScreen(state, screen, { side: action.side });
    case 'rule':
      return rule(state, action.ruling);
    case 'ask-to-forfeit-both': {
      const names = namesIn(game, viewOf(state).names).join(' and ');
      return confirm(state, [`Do ${names} both forfeit this game?`], {
        screen: 'result',
        type: 'rule',
        ruling: { type: 'double-forfeit' },
      });
    }
    case 'win-by-key': {
      const earlier = screenNamed(state, 'referee').winKeys?.digits ?? '';
      const digits = `${earlier}${action.side + 1}`.slice(-SCORE_DIGITS);
      const ruled = rule(state, { type: 'point', winner: action.side });
      return patchOpen(ruled, 'referee', { winKeys: { game: placeOf(game), digits } });
    }
    case 'start-score':
      return patchScreen(state, screen, { asksFor: 'score' });
    case 'switch-to-score':
      return patchScreen(state, screen, {
        asksFor: 'score',
        typed: scoreBegun(state, action.text),
      });
    case 'record-typed':
      return recordTyped(state, screen);
    case 'record-and-find':
      return ask(recordTyped(state, screen), WHOSE_GAME);

    case 'take-back-point':
      return patchOpen(travel(state, 'undo'), 'referee', { winKeys: undefined });
  }
};

export function openResult(state: AppState, game: GameView): AppState {
  if (!game.canPlay) refuse('That game cannot be played now.');
  const { setup } = recordOf(state, 'tournament');
  const asksFor = setup.scores ? 'score' : writesResults(setup) ? 'written-result' : 'winner';
  const cleared = patchOpen(state, 'referee', {
    typed: '',
    winKeys: undefined,
    index: rowOf(state, game),
  });
  return openScreen(cleared, { name: 'result', ...placeOf(game), asksFor, typed: '' });
}

/** The start of a score, with any 1s and 2s before it that were taken as wins. */
export function scoreBegun(state: AppState, text: string): string {
  const digits = screenNamed(state, 'referee').winKeys?.digits ?? '';
  return digits + printable(text).slice(0, LONGEST_SCORE);
}

/** Records what was typed, unless it is a loss for the player who has been chosen as the winner. */
function recordTyped(state: AppState, screen: ScreenOf<'result'>): AppState {
  const ruled = rule(state, typedRuling(state, screen));
  const game = gameAt(viewOf(ruled), screen);
  if (screen.side === undefined || game.winner !== otherSide(screen.side)) return ruled;
  const names = namesIn(game, viewOf(state).names);
  return refuse(
    `You chose ${names[screen.side]}, but ${screen.typed} is a win for ${names[game.winner]}. A score has ${names[0]} first.`,
  );
}

function typedRuling(state: AppState, { asksFor, typed, side }: ScreenOf<'result'>): Ruling {
  const { setup } = recordOf(state, 'tournament');
  if (asksFor === 'score') return readScore(typed, setup);
  if (typed !== '') {
    return readRuling(typed, namesIn(gameOfResult(state), viewOf(state).names), setup);
  }
  return {
    type: 'point',
    winner: side ?? refuse('Type 1 or 2 for the winner, and then press Enter.'),
  };
}

/** Records the referee's ruling, and closes the question if that decides the game. */
function rule(state: AppState, ruling: Ruling): AppState {
  const record = recordOf(state, 'tournament');
  const move = completedMove(record, rulingAsMove(idOf(gameOfResult(state)), ruling));
  const ruled = pointAtOldestGame(patchOpen(commit(state, record, move), 'referee', AFTER_A_MOVE));
  if (!gameOfResult(ruled).isDecided) {
    const stayed = patchOpen(ruled, 'referee', { index: rowOf(ruled, gameOfResult(ruled)) });
    return patchOpen(stayed, 'result', { typed: '' });
  }
  return isOver(viewOf(ruled)) ? celebrate(closeScreen(ruled)) : closeScreen(ruled);
}
