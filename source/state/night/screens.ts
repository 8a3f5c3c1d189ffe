import type { Pattern } from '../../engine/bingo/variant';
import type { Programme } from '../../engine/night/moves';
import type { GameAction } from '../core/history';

/** The place where a pattern that is picked will go. */
export type PatternPurpose = 'odds' | 'stage' | 'new-stage' | 'new-game';

/** A claim on a shop-bought card: the stage, if several are open, and the balls that were read out. */
export type NamedClaim = { stage?: number; read: readonly number[]; overruled: boolean };

export type NightScreens = {
  night: {
    state: { typed: string; lastCallKeyAt?: number; tally?: 'counts' | 'names'; scroll: number };
    action:
      | GameAction
      | { type: 'press-call-key'; at: number }
      | { type: 'call-next' | 'reveal' | 'next-game' | 'ask-to-reopen' | 'reopen' }
      | { type: 'ask-to-close-stage' | 'close-stage' | 'ask-to-finish' | 'finish' }
      | { type: 'toggle-tally' | 'toggle-mute' | 'say-again' }
      | { type: 'open-claim' | 'open-history' | 'open-programme' }
      | {
          type:
            | 'call-ball'
            | 'set-price'
            | 'set-cards-in-play'
            | 'set-books-in-play'
            | 'start-interval';
          text: string;
        }
      | { type: 'name-winners'; texts: readonly string[] }
      | ({ type: 'award-name'; text: string } & NamedClaim)
      | { type: 'ask-to-correct-call' | 'correct-call'; call: number; text: string }
      | { type: 'award-card'; card: number; overruled: boolean }
      | { type: 'set-programme'; programme: Programme }
      | { type: 'host-automatically'; until: 'call' | 'game' };
  };
  claim: {
    /** With `showsAll`, the card has the marks of the clues that are still unanswered too. */
    state: { typed: string; card: number | undefined; showsAll?: boolean };
    action:
      | {
          type: 'check-card' | 'admit-card' | 'allow-late' | 'take-win-back' | 'show-all';
        }
      | { type: 'check-holder'; text: string }
      | { type: 'type-card'; typed: string };
  };
  /** A claim on a shop-bought card, which is read out. `prize` is an index in the open stages. */
  'read-back': {
    /**
     * The claim so far. `draft` is the text of the `field` in focus, and `winner` the name while
     * the balls have the focus.
     */
    state: {
      field: 'balls' | 'winner';
      draft: string;
      winner: string;
      heard: readonly number[];
      prize: number;
    };
    action:
      | { type: 'take-balls' | 'switch-field' | 'ask-to-record' | 'record-win' }
      | { type: 'choose-prize'; by: number };
  };
  history: { state: { index: number }; action: never };
  /** The programme's editor. `isLive` edits the night being hosted, and not the one being set up. */
  programme: {
    state: { index: number; isLive: boolean };
    action:
      | { type: 'change-pattern' | 'add-game' | 'add-stage' | 'remove-stage' | 'copy-game' }
      | { type: 'set-prize'; texts: readonly string[] }
      | { type: 'name-game' | 'read-file' | 'write-file'; text: string }
      | { type: 'take-programme'; programme: Programme; notes: readonly string[] };
  };
  patterns: {
    state: { index: number; typed: string; purpose: PatternPurpose };
    action:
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
