import type { GameAction } from '../core/history';
import type { DrawUntil } from './record';

/** A spot on one of the person's own cards. */
export type Place = { card: number; spot: number };

export type BingoScreens = {
  bingo: {
    state: {
      /** A card on the page that the user has turned to. */
      card: number | undefined;
      scroll: number;
      showsFlashboard: boolean;
      /** Keeps the last game on screen until a key asks for the results. */
      lingers: boolean;
      typed: string;
      dauber: Place | undefined;
    };
    action:
      | GameAction
      | { type: 'draw'; until: DrawUntil }
      | { type: 'show-results' | 'toggle-flashboard' }
      | { type: 'turn-page'; by: number; pageSize: number }
      | { type: 'move-dauber'; across: number; down: number }
      | { type: 'mark-spot'; place: Place }
      | { type: 'mark-typed'; text: string };
  };
};
