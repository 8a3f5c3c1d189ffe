import { readCardNumber } from '../../engine/bingo/card-ranges';
import type { Action } from '../actions';
import { type AppState, celebrate, closeScreen, patchScreen } from '../app-state';
import type { ScreenOf } from '../screens';
import { recordOf } from '../session';
import { makeMove } from './make-move';
import { outcomeFor } from './view';

const CARD_DIGITS = 5;

export function reduceClaim(state: AppState, screen: ScreenOf<'claim'>, action: Action): AppState {
  const record = recordOf(state, 'night');
  const award = (overruled: boolean): AppState =>
    celebrate(closeScreen(makeMove(state, { type: 'award-card', card: screen.card!, overruled })));
  switch (action.type) {
    case 'type':
      return patchScreen(state, screen, {
        typed: (screen.typed + action.text.replace(/\D/g, '')).slice(0, CARD_DIGITS),
        card: undefined,
      });
    case 'erase':
      return patchScreen(state, screen, { typed: screen.typed.slice(0, -1) });
    case 'open-claim':
      return patchScreen(state, screen, { typed: '', card: undefined });
    case 'choose': {
      const card = screen.card ?? readCardNumber(screen.typed);
      const isWin = outcomeFor(record, card) === 'win';
      if (screen.card !== undefined) return isWin ? award(false) : closeScreen(state);
      const shown = patchScreen(state, screen, { typed: '', card });
      return isWin ? celebrate(shown) : shown;
    }
    case 'overrule':
      return award(true);
    default:
      return state;
  }
}
