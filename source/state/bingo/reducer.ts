import { refuse } from '../../text/input-error';
import { moved } from '../../text/numbers';
import {
  animating,
  celebrate,
  patchScreen,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import { lastMove } from '../core/history';
import type { ScreenOf } from '../core/screens';
import { commit, recordOf, travel } from '../core/session';
import { markMove, nextMove } from './daubing';
import {
  cardsEachIn,
  isBingoFinished,
  variantIn,
  type BingoMove,
  type BingoRecord,
} from './record';
import type { Place } from './screens';
import { bingoView, cardViews, type CardView } from './view';

type BingoScreen = ScreenOf<'bingo'>;

/** How long clean cards are shown at the start of a game, before its first ball. */
const FRESH_CARDS_MS = 650;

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

export const reduceBingo: ScreenReducer<'bingo'> = (state, screen, action) => {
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

    case 'toggle-flashboard':
      return patchScreen(state, screen, { showsFlashboard: !screen.showsFlashboard });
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
};

function play(state: AppState, screen: BingoScreen, move: BingoMove): AppState {
  const record = recordOf(state, 'bingo');
  const played = patchScreen(commit(state, record, move), screen, { lingers: true, scroll: 0 });
  const hasOwnWin =
    move.marks && bingoView(recordOf(played, 'bingo')).wins > bingoView(record).wins;
  if (move.winners || hasOwnWin) return celebrate(played);
  return lastMove(record)?.winners
    ? animating(played, 'fresh-cards', [FRESH_CARDS_MS])
    : { ...played, animation: undefined };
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

/** The cards of one page. A person who marks by hand sees only their own. */
export function cardsInView(
  record: BingoRecord,
  screen: BingoScreen,
  pageSize: number,
): CardView[] {
  return cardViews(record, firstInView(record, screen, pageSize), pageSize).filter(
    ({ player }) => player === (record.setup.human ?? player),
  );
}
