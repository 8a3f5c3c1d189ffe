import type { Programme } from '../../engine/bingo/night-moves';
import type { Pattern } from '../../engine/bingo/patterns';
import type { GameAction, Highlight, ScrollTo, TypeNumber } from '../common-actions';

export type NightScreens = {
  night: {
    state: {
      typed: string;
      lastCallKeyAt: number | undefined;
      showsTally: boolean;
      scroll: number;
    };
    action:
      | GameAction
      | ScrollTo
      | TypeNumber
      | { type: 'press-call-key'; at: number }
      | { type: 'call-next' | 'next-game' | 'close-stage' | 'finish' | 'reopen' | 'toggle-tally' }
      | { type: 'ask-to-close-stage' | 'ask-to-finish' | 'ask-for-cards-in-play' }
      | { type: 'open-claim' | 'open-history' | 'open-programme' }
      | { type: 'call-ball' | 'award-name' | 'set-cards-in-play'; text: string }
      | { type: 'correct-call'; call: number; text: string }
      | { type: 'award-card'; card: number; overruled: boolean }
      | { type: 'set-programme'; programme: Programme }
      | { type: 'host-automatically'; until: 'call' | 'game' };
  };
  claim: {
    state: { typed: string; card: number | undefined };
    action:
      | TypeNumber
      | { type: 'check-card' | 'start-again' }
      | { type: 'record-win'; overruled: boolean };
  };
  history: {
    state: { index: number };
    action: { type: 'move-focus'; by: number } | { type: 'ask-for-ball' };
  };
  programme: {
    state: { index: number; isLive: boolean };
    action:
      | Highlight
      | { type: 'change-pattern' | 'add-game' | 'add-stage' | 'remove-stage' }
      | { type: 'ask-for-prize' | 'ask-to-read-file' | 'ask-to-write-file' }
      | { type: 'set-prize' | 'read-file' | 'write-file'; text: string }
      | { type: 'take-programme'; programme: Programme };
  };
  patterns: {
    state: { index: number };
    action:
      | Highlight
      | { type: 'pick-pattern' | 'ask-for-file' }
      | { type: 'read-pattern'; text: string }
      | { type: 'use-pattern'; pattern: Pattern };
  };
};
