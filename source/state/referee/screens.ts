import type { AttendanceChange, Ruling, TournamentMove } from '../../engine/formats/moves';
import type { Side } from '../../engine/tournament/moves';
import type { Travel } from '../core/history';
import type { GamePlace } from '../formats/game-view';
import type { Focus } from '../formats/screens';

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

export type RefereeScreens = {
  /** The games to be played, beside the standings or the bracket. */
  referee: {
    state: Focus & {
      /** The number that is being typed: a table's where games have tables, and otherwise a seed. */
      typed: string;
      /** The row that was highlighted before a typed number moved the highlight. */
      indexBeforeTyping?: number;
      scroll: number;
      /** The 1s and 2s that have just given wins, in case they turn out to be the start of a score. */
      winKeys: { game: GamePlace; digits: string } | undefined;
    };
    action:
      | Travel
      | { type: 'find'; text: string }
      | { type: 'choose-game'; index: number }
      | { type: 'type-number'; typed: string }
      | { type: 'open-game'; game?: GamePlace }
      | { type: 'ask-to-finish' | 'show-overview' | 'next-panel' }
      | { type: 'switch-to-score'; text: string }
      | { type: 'start-amendment'; amendment: Amendment; game?: GamePlace }
      | { type: 'change-result' | 'put-on-table'; game: GamePlace; text: string }
      | { type: 'rename'; entrant: number; text: string }
      | { type: 'admit'; text: string }
      | { type: 'ask-for-delay' | 'ask-to-pair-again' }
      | { type: 'delay'; texts: readonly string[] }
      | { type: 'amend'; move: TournamentMove };
  };
  /** The question of who won a game. */
  result: {
    state: GamePlace & {
      /** The player whom the referee is pointing at. */
      side?: Side;
      /** A `written-result` is a chess player's: `1-0`, or the winner's number. */
      asksFor: 'winner' | 'score' | 'written-result';
      typed: string;
    };
    action:
      | { type: 'rule'; ruling: Ruling }
      | { type: 'win-by-key' | 'point-at'; side: Side }
      | { type: 'switch-to-score'; text: string }
      | {
          type:
            | 'start-score'
            | 'record-typed'
            | 'record-and-find'
            | 'take-back-point'
            | 'ask-to-forfeit-both';
        };
  };
  /** A list of games or people, for an amendment. */
  picker: {
    state: {
      amendment: Amendment;
      index: number;
      typed: string;
      /** The player who was picked a step before, or the name of the latecomer who needs a bye. */
      chosen?: number;
      latecomer?: string;
      /** The absences marked since it opened. They are one move, so that together they change the fewest boards. */
      marked?: readonly AttendanceChange[];
    };
    action: { type: 'pick-candidate' | 'retype-result' };
  };
};

/** The referee's screen at the start, and again after every move. */
export const AFTER_A_MOVE = {
  index: 0,
  typed: '',
  scroll: 0,
  panel: undefined,
  winKeys: undefined,
};
