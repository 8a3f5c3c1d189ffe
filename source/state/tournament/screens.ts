import type { Throw } from '../../engine/tournament/moves';
import type { GameAction } from '../core/history';
import type { GamePlace } from '../formats/game-view';

export type TournamentScreens = {
  /** The unplayed seeds, beside the bracket. */
  tournament: {
    state: {
      /** The highlighted row of the unplayed seeds. */
      index: number;
      /** The seed number that is being typed. */
      typed: string;
      scroll: number;
      /** Whether the round that has just ended has its winners on show. */
      showsWinners: boolean;
    };
    action:
      | GameAction
      | { type: 'choose-seed'; index: number }
      | { type: 'type-seed'; typed: string }
      | { type: 'play-game'; seed?: number }
      | { type: 'throw'; throw: Throw }
      | { type: 'next-round' | 'show-overview' };
  };
  /** A game that a person throws in. `firstThrow` is the first of two people's, unseen until the second is made. */
  match: {
    state: GamePlace & { firstThrow?: Throw };
    action: { type: 'throw'; throw: Throw } | { type: 'leave-match' | 'watch-the-rest' };
  };
};

/** The tournament's screen at the start, and again after every move. */
export const BEFORE_A_GAME = { index: 0, typed: '', scroll: 0, showsWinners: false };
