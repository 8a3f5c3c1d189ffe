import { type AppState, celebrate, patchScreen } from '../app-state';
import type { ActionOf, ScreenOf } from '../screens';
import { commit, freshSeed, recordOf, startGame, travel } from '../session';
import { type BingoRecord, drawBalls, type DrawUntil, isBingoFinished } from './record';
import { newBingo } from './setup';
import { bingoView } from './view';

type BingoScreen = ScreenOf<'bingo'>;

export function showsResults(record: BingoRecord, screen: BingoScreen): boolean {
  return isBingoFinished(record) && !screen.lingers;
}

/** The page of cards that is showing: the latest winner's, until the user turns one. */
export function pageInView(record: BingoRecord, screen: BingoScreen, pageSize: number): number {
  return Math.floor((screen.card ?? bingoView(record).latestWinningCard ?? 0) / pageSize);
}

export function reduceBingo(
  state: AppState,
  screen: BingoScreen,
  action: ActionOf<'bingo'>,
): AppState {
  const record = recordOf(state, 'bingo');
  switch (action.type) {
    case 'draw':
      return draw(state, screen, action.until);
    case 'autoplay':
      return draw(state, screen, 'ball');
    case 'show-results':
      return showResults(state, screen);
    case 'travel':
      return patchScreen(travel(state, action.direction), screen, {
        lingers: action.direction !== 'skip-to-end',
        scroll: 0,
      });
    case 'play-again':
      return playAgain(state, record);
    case 'toggle-board':
      return patchScreen(state, screen, { showsBoard: !screen.showsBoard });
    case 'turn-page': {
      const pages = Math.ceil(bingoView(record).cardCount / action.pageSize);
      const page = pageInView(record, screen, action.pageSize) + action.by;
      return patchScreen(state, screen, { card: ((page + pages) % pages) * action.pageSize });
    }
    case 'scroll-to':
      return patchScreen(state, screen, { scroll: action.row });
  }
}

function draw(state: AppState, screen: BingoScreen, until: DrawUntil): AppState {
  const record = recordOf(state, 'bingo');
  if (isBingoFinished(record)) return showResults(state, screen);
  return patchScreen(commit(state, record, drawBalls(record, until)), screen, {
    lingers: true,
    scroll: 0,
  });
}

function showResults(state: AppState, screen: BingoScreen): AppState {
  return celebrate(
    patchScreen({ ...state, isAutoplaying: false }, screen, { lingers: false, scroll: 0 }),
  );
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
