import { clamp } from '../../text/numbers';
import type { Action } from '../actions';
import { type AppState, celebrate, patchScreen } from '../app-state';
import type { ScreenOf } from '../screens';
import { commit, freshSeed, recordOf, startGame, travel } from '../session';
import { type BingoRecord, drawBalls, type DrawUntil, isBingoFinished } from './record';
import { newBingo } from './setup';
import { bingoView } from './view';
import { winLog } from './win-log';

type BingoScreen = ScreenOf<'bingo'>;

export function showsResults(record: BingoRecord, screen: BingoScreen): boolean {
  return isBingoFinished(record) && !screen.lingers;
}

/** The page of cards that is showing: the latest winner's, until the user turns one. */
export function pageInView(record: BingoRecord, screen: BingoScreen, pageSize: number): number {
  return Math.floor((screen.card ?? bingoView(record).latestWinningCard ?? 0) / pageSize);
}

export function reduceBingo(state: AppState, screen: BingoScreen, action: Action): AppState {
  const record = recordOf(state, 'bingo');
  switch (action.type) {
    case 'draw':
      return draw(state, screen, action.until);
    case 'tick':
      return draw(state, screen, 'ball');
    case 'undo':
    case 'redo':
      return patchScreen(travel(state, action.type), screen, { lingers: true, scroll: 0 });
    case 'skip-to-end':
      return patchScreen(travel(state, action.type), screen, { lingers: false, scroll: 0 });
    case 'choose':
      return playAgain(state, record);
    case 'toggle-board':
      return patchScreen(state, screen, { showsBoard: !screen.showsBoard });
    case 'turn-page': {
      const pages = Math.ceil(bingoView(record).cardCount / action.pageSize);
      const page = pageInView(record, screen, action.pageSize) + action.by;
      return patchScreen(state, screen, { card: ((page + pages) % pages) * action.pageSize });
    }
    case 'scroll': {
      const { by, visible } = action;
      const isResults = showsResults(record, screen);
      // The results scroll down from the top, and the log back from its end.
      const wanted = screen.scroll + (isResults ? by : -by);
      const lines = isResults
        ? record.setup.players.length
        : winLog(record, visible + Math.max(1, wanted)).length;
      return patchScreen(state, screen, { scroll: clamp(wanted, 0, lines - visible) });
    }
    default:
      return state;
  }
}

function draw(state: AppState, screen: BingoScreen, until: DrawUntil): AppState {
  const record = recordOf(state, 'bingo');
  if (isBingoFinished(record)) {
    return celebrate(
      patchScreen({ ...state, isAutoplaying: false }, screen, { lingers: false, scroll: 0 }),
    );
  }
  const drawn = state.session?.isReplay
    ? travel(state, 'redo')
    : commit(state, record, drawBalls(record, until));
  return patchScreen(drawn, screen, { lingers: true, scroll: 0 });
}

function playAgain(
  state: AppState,
  { setup: { players, games, winsPerGame } }: BingoRecord,
): AppState {
  const options = {
    names: players.map(({ name }) => name),
    cardsEach: players[0]!.cards.length,
    games,
    winsPerGame,
  };
  return startGame(state, newBingo(options, freshSeed(state)));
}
