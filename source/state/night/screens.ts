import type { Pattern } from '../../engine/bingo/variant';
import type { Programme } from '../../engine/night/moves';
import type { GameAction } from '../games/history';

/** Where the pattern that is picked will go. */
export type PatternPurpose = 'odds' | 'stage' | 'new-stage' | 'new-game';

export type NightScreens = {
  night: {
    state: { typed: string; lastCallKeyAt?: number; showsTally: boolean; scroll: number };
    action:
      | GameAction
      | { type: 'press-call-key'; at: number }
      | { type: 'call-next' | 'reveal' | 'next-game' | 'reopen' }
      | { type: 'ask-to-close-stage' | 'close-stage' | 'ask-to-finish' | 'finish' }
      | { type: 'toggle-tally' | 'toggle-mute' | 'say-again' }
      | { type: 'open-claim' | 'open-history' | 'open-programme' }
      | {
          type:
            | 'call-ball'
            | 'name-winner'
            | 'set-cards-in-play'
            | 'set-books-in-play'
            | 'start-interval';
          text: string;
        }
      | { type: 'award-name'; text: string; stage?: number; read: readonly number[] }
      | { type: 'correct-call'; call: number; text: string }
      | { type: 'award-card'; card: number; overruled: boolean }
      | { type: 'set-programme'; programme: Programme }
      | { type: 'host-automatically'; until: 'call' | 'game' };
  };
  claim: {
    state: { typed: string; card: number | undefined };
    action:
      | { type: 'check-card' | 'admit-card' }
      | { type: 'check-holder'; text: string }
      | { type: 'type-card'; typed: string }
      | { type: 'record-win'; overruled: boolean };
  };
  /** A claim on a shop-bought card, which is read out. `prize` is an index in the open stages. */
  'read-back': {
    state: { draft: string; heard: readonly number[]; prize: number };
    action: { type: 'take-line' | 'record-win' } | { type: 'choose-prize'; by: number };
  };
  history: { state: { index: number }; action: never };
  /** `isLive` edits the night being hosted, and not the one being set up. */
  programme: {
    state: { index: number; isLive: boolean };
    action:
      | { type: 'change-pattern' | 'add-game' | 'add-stage' | 'remove-stage' | 'copy-game' }
      | { type: 'set-prize' | 'name-game' | 'read-file' | 'write-file'; text: string }
      | { type: 'take-programme'; programme: Programme; notes: readonly string[] };
  };
  patterns: {
    state: { index: number; filter: string; purpose: PatternPurpose };
    action:
      | { type: 'narrow'; filter: string }
      | { type: 'pick-pattern' | 'draw-pattern' }
      | { type: 'read-pattern'; text: string }
      | { type: 'use-pattern'; pattern: Pattern };
  };
  drawing: {
    state: { mask: number; spot: number; turns: boolean };
    action:
      | { type: 'move-pen'; across: number; down: number }
      | { type: 'toggle-spot' | 'toggle-turns' | 'ask-for-name' }
      | { type: 'keep'; text: string };
  };
};
