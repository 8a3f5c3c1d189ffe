import { readCardNumber } from '../../engine/bingo/card-ranges';
import { type AppState, celebrate, closeScreen, patchScreen } from '../app-state';
import type { ActionOf, ScreenOf } from '../screens';
import { recordOf } from '../session';
import { makeMove } from './make-move';
import { outcomeFor } from './view';

const CARD_DIGITS = 5;

export function reduceClaim(
  state: AppState,
  screen: ScreenOf<'claim'>,
  action: ActionOf<'claim'>,
): AppState {
  switch (action.type) {
    case 'type-digits':
      return patchScreen(state, screen, {
        typed: (screen.typed + action.text.replace(/\D/g, '')).slice(0, CARD_DIGITS),
        card: undefined,
      });
    case 'erase-digit':
      return patchScreen(state, screen, { typed: screen.typed.slice(0, -1) });
    case 'start-again':
      return patchScreen(state, screen, { typed: '', card: undefined });
    case 'check-card': {
      const card = readCardNumber(screen.typed);
      const shown = patchScreen(state, screen, { typed: '', card });
      return outcomeFor(recordOf(state, 'night'), card) === 'win' ? celebrate(shown) : shown;
    }
    case 'record-win':
      return celebrate(
        closeScreen(
          makeMove(state, { type: 'award-card', card: screen.card!, overruled: action.overruled }),
        ),
      );
  }
}
