import { moved } from '../../text/numbers';
import { type AppState, notify, patchScreen } from '../app-state';
import { titleOf } from '../games/games';
import { recordOf, travel } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import {
  admit,
  amend,
  askToFinish,
  changeResult,
  correct,
  isCorrectable,
  rename,
} from './amendments';
import { boardInView, boardsOf, gameInFocus, nextGame, stepInBracket } from './boards';
import { catchUp } from './catch-up';
import { type GameView, placeOf, seedOf } from './game-view';
import { makeThrow, playAgain, playGame, pointAtOldestGame, switchToScore, viewOf } from './match';
import { startAmendment } from './picker';
import { askForTable, putOnTable } from './placing-games';
import { gamesToPlay } from './queue';
import { withTournament } from './record';
import { AFTER_A_MOVE } from './screens';
import { openSeries } from './series-screen';
import { findGame } from './typed-answers';
import { gameAt, humansGame, humansIn, type TournamentView } from './view';
import { describeChoice } from './words';

type TournamentScreen = ScreenOf<'tournament'>;

export function reduceTournament(
  state: AppState,
  screen: TournamentScreen,
  action: ActionOf<'tournament'>,
): AppState {
  const view = viewOf(state);
  const patch = (changes: Partial<TournamentScreen>): AppState =>
    patchScreen(state, screen, changes);

  switch (action.type) {
    case 'choose-game':
      return patch({ ...AFTER_A_MOVE, index: action.index });
    case 'type-seed':
      return patch(afterTyping(view, screen, action.typed));
    case 'find': {
      const choice = findGame(view, action.text);
      const index = view.choices.indexOf(choice);
      return notify(patch({ ...AFTER_A_MOVE, index }), describeChoice(choice, view));
    }
    case 'browse': {
      const board = boardInView(view, screen);
      if (board === 'tables') return state;
      return patch({ browsed: stepInBracket(board, gameInFocus(view, screen), action) });
    }
    case 'next-board': {
      const boards = boardsOf(view);
      const board = moved(boards.indexOf(boardInView(view, screen)), 1, boards.length);
      return patch({ board, browsed: undefined });
    }
    case 'toggle-whole-screen':
      return patch({
        isWholeScreen: !screen.isWholeScreen,
        browsed: undefined,
        typed: '',
        scroll: 0,
      });
    case 'open-series':
      return openSeries(state, titleOf(recordOf(state, 'tournament')));

    case 'play-game':
      return playGame(
        state,
        screen.typed === '' ? gameInFocus(view, screen) : gameOfSeed(state, screen.typed),
      );
    case 'autoplay': {
      const game = view.choices.find(({ game }) => !game.needsPerson)?.game ?? nextGame(view);
      const next = screen.winnersOf === undefined ? playGame(state, game) : patch(AFTER_A_MOVE);
      return state.catchUpMs === undefined ? next : catchUp(next);
    }
    case 'throw': {
      const game = humansGame(view, gameInFocus(view, screen))!;
      const opened = playGame(state, game);
      // Between two people it is not yet clear whose throw this is, so the key only opens their game.
      return humansIn(view, game).length === 2 ? opened : makeThrow(opened, action.throw);
    }
    case 'switch-to-score': {
      const game = screen.winKeys?.game ?? placeOf(nextGame(view, screen.indexBeforeTyping));
      return switchToScore(state, game, screen.typed + action.text);
    }
    case 'next-round':
      return patch(AFTER_A_MOVE);
    case 'play-again':
      return playAgain(state);
    case 'travel':
      return pointAtOldestGame(patchScreen(travel(state, action.direction), screen, AFTER_A_MOVE));

    case 'start-amendment': {
      const game = gameInFocus(view, screen);
      const isWaiting = gamesToPlay(view).waiting.some((choice) => choice.game === game);
      if (action.amendment === 'table' && isWaiting && screen.index > 0) {
        return askForTable(state, game);
      }
      const isPointedAt = action.amendment === 'result' && screen.browsed && isCorrectable(game);
      return isPointedAt ? correct(state, game) : startAmendment(state, action.amendment);
    }
    case 'change-result':
      return changeResult(state, gameAt(view, action.game), action.text);
    case 'ask-to-finish':
      return askToFinish(state);
    case 'rename':
      return rename(state, action.entrant, action.text);
    case 'put-on-table':
      return putOnTable(state, gameAt(view, action.game), action.text);
    case 'admit':
      return admit(state, action.text, action.opponent);
    case 'amend':
      return amend(state, action.move);
  }
}

/** It refuses a seed that cannot play. */
function gameOfSeed(state: AppState, typed: string): GameView {
  const place = withTournament(recordOf(state, 'tournament'), ({ psr }) =>
    placeOf(psr.currentRound!.pick(Number(typed))),
  );
  return gameAt(viewOf(state), place);
}

/** The highlight follows a seed as it is typed. */
function afterTyping(
  { choices, currentRound, isRefereed }: TournamentView,
  screen: TournamentScreen,
  typed: string,
): Partial<TournamentScreen> {
  const match = choices.findIndex(
    (choice) =>
      typed !== '' &&
      choice.game.round === currentRound?.id &&
      (isRefereed ? choice.game.seeds : [seedOf(choice)]).includes(Number(typed)),
  );
  return {
    typed,
    indexBeforeTyping: screen.typed === '' ? screen.index : screen.indexBeforeTyping,
    browsed: undefined,
    index: match === -1 ? screen.index : match,
  };
}
