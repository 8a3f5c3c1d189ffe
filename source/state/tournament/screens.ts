import type { RoundId, Ruling, Side, Throw, TournamentMove } from '../../engine/tournament/moves';
import type { GameAction } from '../games/history';
import type { GamePlace } from './game-view';
import type { Series } from './series';

/** What can be put right, or changed, once a tournament has started. */
export type Amendment =
  | 'result'
  | 'name'
  | 'latecomer'
  | 'withdrawal'
  | 'absence'
  | 'attendance'
  | 'swap'
  | 'swap-with'
  | 'presence'
  | 'away'
  | 'back'
  | 'table';

type Find = { type: 'find'; text: string };

export type TournamentScreens = {
  tournament: {
    state: {
      index: number;
      typed: string;
      /** Where the highlight was before a typed seed moved it. */
      indexBeforeTyping?: number;
      scroll: number;
      /** The round that has just ended, while its winners are shown. */
      winnersOf: RoundId | undefined;
      isWholeScreen: boolean;
      /** The game that the arrows have moved to, in a bracket that has the whole screen. */
      browsed: GamePlace | undefined;
      /** Which of `boardsOf` to show, if the user has chosen one. */
      board: number | undefined;
      /** The 1s and 2s that have just given wins, in case they turn out to be the start of a score. */
      winKeys: { game: GamePlace; digits: string } | undefined;
    };
    action:
      | GameAction
      | Find
      | { type: 'choose-game'; index: number }
      | { type: 'type-seed'; typed: string }
      | { type: 'play-game' | 'ask-to-finish' | 'next-round' | 'play-again' }
      | { type: 'toggle-whole-screen' | 'next-board' | 'open-series' }
      | { type: 'browse'; across: number; down: number }
      | { type: 'throw'; throw: Throw }
      | { type: 'switch-to-score'; text: string }
      | { type: 'start-amendment'; amendment: Amendment }
      | { type: 'change-result' | 'put-on-table'; game: GamePlace; text: string }
      | { type: 'rename'; entrant: number; text: string }
      | { type: 'admit'; opponent?: number; text: string }
      | { type: 'amend'; move: TournamentMove };
  };
  match: {
    state: GamePlace & {
      /** The player whom the referee is pointing at. */
      side?: Side;
      /** The first of two people's throws, unseen until the second is made. */
      firstThrow?: Throw;
      /** `rest-of-score` is for a score that was begun when a winner was asked for. */
      asksFor: 'winner' | 'score' | 'rest-of-score';
      typed: string;
    };
    action:
      | { type: 'rule'; ruling: Ruling }
      | { type: 'win-by-key' | 'point-at'; side: Side }
      | { type: 'throw'; throw: Throw }
      | { type: 'switch-to-score'; text: string }
      | { type: 'start-score' | 'record-score' | 'take-back-point' | 'ask-to-forfeit-both' }
      | { type: 'leave-match' | 'watch-the-rest' | 'play-again' };
  };
  series: {
    state: { series: Series; scroll: number };
    action: { type: 'show-series'; series: Series };
  };
  picker: {
    /** `chosen` is the player who was picked a step before. */
    state: { amendment: Amendment; index: number; chosen?: number };
    action: Find | { type: 'pick-candidate' | 'retype-result' };
  };
  draw: {
    state: { index: number };
    action: { type: 'shuffle' } | { type: 'reorder'; by: number };
  };
};

/** The tournament's screen at the start, and again after every move. */
export const AFTER_A_MOVE = {
  index: 0,
  typed: '',
  scroll: 0,
  winnersOf: undefined,
  browsed: undefined,
  board: undefined,
  winKeys: undefined,
};
