import type { GameAction, ScrollTo } from '../common-actions';
import type { DrawUntil } from './record';

export type BingoScreens = {
  bingo: {
    state: {
      /** A card on the page that the user has turned to. */
      card: number | undefined;
      scroll: number;
      showsBoard: boolean;
      /** Keeps the last game on screen until a key asks for the results. */
      lingers: boolean;
    };
    action:
      | GameAction
      | ScrollTo
      | { type: 'draw'; until: DrawUntil }
      | { type: 'show-results' | 'play-again' | 'toggle-board' }
      | { type: 'turn-page'; by: number; pageSize: number };
  };
};
