import { refuse } from '../../text/input-error';
import { moved } from '../../text/numbers';
import { type AppState, celebrate, patchScreen } from '../app-state';
import { lastMove } from '../games/history';
import { commit, freshSeed, recordOf, startGame, travel } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import { markMove, nextMove } from './daubing';
import {
  type BingoMove,
  type BingoRecord,
  cardsEachIn,
  isBingoFinished,
  variantIn,
} from './record';
import type { Place } from './screens';
import { type BingoSettings, bingoSettingsOf, newBingo } from './settings';
import { bingoView, type CardView, cardViews } from './view';

type BingoScreen = ScreenOf<'bingo'>;

export function showsResults(record: BingoRecord, screen: BingoScreen): boolean {
  return isBingoFinished(record) && !screen.lingers;
}

/** The first card in view. The page follows the dauber, or else the latest winner until the user turns it. */
export function firstInView(
  record: BingoRecord,
  { card, dauber }: BingoScreen,
  pageSize: number,
): number {
  const { human } = record.setup;
  const followed =
    human === undefined ? (card ?? bingoView(record).latestWinningCard) : dauber?.card;
  const pageStart = Math.floor((followed ?? 0) / pageSize) * pageSize;
  return (human ?? 0) * cardsEachIn(record) + pageStart;
}

export function startBingo(state: AppState, settings: BingoSettings, randomSeed: string): AppState {
  const started = startGame(state, newBingo(settings, randomSeed));
  return { ...started, isAutoplaying: settings.msPerBall !== undefined };
}

export function reduceBingo(
  state: AppState,
  screen: BingoScreen,
  action: ActionOf<'bingo'>,
): AppState {
  const record = recordOf(state, 'bingo');

  switch (action.type) {
    case 'draw':
      return play(state, screen, nextMove(record, action.until));
    case 'autoplay':
      return isBingoFinished(record)
        ? showResults(state, screen)
        : play(state, screen, nextMove(record, 'ball'));
    case 'show-results':
      return showResults(state, screen);
    case 'travel':
      return patchScreen(travel(state, action.direction), screen, {
        lingers: action.direction !== 'skip-to-end',
        scroll: 0,
      });
    case 'play-again':
      return startBingo(state, bingoSettingsOf(record.setup), freshSeed(state));
    case 'toggle-board':
      return patchScreen(state, screen, { showsBoard: !screen.showsBoard });
    case 'turn-page': {
      const { by, pageSize } = action;
      const pages = Math.ceil(bingoView(record).cardCount / pageSize);
      const page = moved(firstInView(record, screen, pageSize) / pageSize, by, pages);
      return patchScreen(state, screen, { card: page * pageSize });
    }
    case 'move-dauber':
      return patchScreen(state, screen, {
        typed: '',
        dauber: screen.dauber ? movedDauber(record, screen.dauber, action) : { card: 0, spot: 0 },
      });
    case 'mark-spot': {
      const { card, spot } = action.place;
      const ball = record.setup.players[record.setup.human ?? 0]!.cards[card]![spot];
      const move = markMove(record, ball || refuse('The free spot needs no mark.'), card);
      const dauber = screen.dauber && action.place;
      return play(patchScreen(state, screen, { dauber }), screen, move);
    }
    case 'mark-typed': {
      const move = markMove(record, variantIn(record).readBall(action.text));
      return play(patchScreen(state, screen, { typed: '' }), screen, move);
    }
  }
}

function play(state: AppState, screen: BingoScreen, move: BingoMove): AppState {
  const record = recordOf(state, 'bingo');
  const played = patchScreen(commit(state, record, move), screen, { lingers: true, scroll: 0 });
  const hasOwnWin =
    move.marks && bingoView(recordOf(played, 'bingo')).wins > bingoView(record).wins;
  if (move.winners || hasOwnWin) return celebrate(played);
  return {
    ...played,
    animation: lastMove(record)?.winners ? { name: 'fresh-cards', frame: 0 } : undefined,
  };
}

function showResults(state: AppState, screen: BingoScreen): AppState {
  return celebrate(
    patchScreen({ ...state, isAutoplaying: false }, screen, { lingers: false, scroll: 0 }),
  );
}

/** Moving off the side of one card goes on to the next. */
function movedDauber(
  record: BingoRecord,
  { card, spot }: Place,
  by: { across: number; down: number },
): Place {
  const { rows, columns } = variantIn(record);
  const across = moved(card * columns + (spot % columns), by.across, cardsEachIn(record) * columns);
  return {
    card: Math.floor(across / columns),
    spot: moved(Math.floor(spot / columns), by.down, rows) * columns + (across % columns),
  };
}

/** One page of cards. A person who marks by hand sees only their own. */
export function cardsInView(
  record: BingoRecord,
  screen: BingoScreen,
  pageSize: number,
): CardView[] {
  return cardViews(record, firstInView(record, screen, pageSize), pageSize).filter(
    ({ player }) => player === (record.setup.human ?? player),
  );
}
