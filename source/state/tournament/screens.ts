import type { RoundId, Ruling, Side, Throw, TournamentMove } from '../../engine/tournament/moves';
import type { GameAction } from '../games/history';
import type { Career } from './careers';
import type { GamePlace } from './view';

/** What can be put right afterwards. */
export type Subject = 'result' | 'name' | 'latecomer' | 'withdrawal';

type Find = { type: 'find'; text: string };

export type TournamentScreens = {
  tournament: {
    state: {
      index: number;
      typed: string;
      /** Where the highlight was before a typed seed moved it. */
      indexBeforeTyping?: number;
      scroll: number;
      winnersOf: RoundId | undefined;
      isWide: boolean;
      look: GamePlace | undefined;
      board: number | undefined;
      /** The 1s and 2s that have just given wins, in case they turn out to be the start of a score. */
      keyed: { game: GamePlace; digits: string } | undefined;
    };
    action:
      | GameAction
      | Find
      | { type: 'choose-game'; index: number }
      | { type: 'type-seed'; typed: string }
      | { type: 'play-game' | 'next-round' | 'play-again' }
      | { type: 'toggle-wide' | 'next-board' | 'open-careers' }
      | { type: 'look-around'; across: number; down: number }
      | { type: 'throw'; throw: Throw }
      | { type: 'catch-score' | 'admit'; text: string }
      | { type: 'put-right'; subject: Subject }
      | { type: 'give-result'; game: GamePlace; text: string }
      | { type: 'amend'; move: TournamentMove };
  };
  match: {
    state: GamePlace & {
      side: Side | undefined;
      /** The first of two people's throws, unseen until the second is made. */
      held: Throw | undefined;
      asksFor: 'winner' | 'score' | 'caught-score';
      typed: string;
    };
    action:
      | { type: 'decide'; decision: Ruling }
      | { type: 'key-winner'; winner: Side }
      | { type: 'point-at'; side: Side }
      | { type: 'throw'; throw: Throw }
      | { type: 'catch-score'; text: string }
      | { type: 'start-score' | 'record-score' | 'take-back-point' }
      | { type: 'leave-match' | 'watch-the-rest' | 'play-again' };
  };
  careers: {
    state: { careers: readonly Career[]; scroll: number };
    action: { type: 'show-careers'; careers: readonly Career[] };
  };
  picker: {
    state: { subject: Subject; index: number };
    action:
      Find | { type: 'pick-candidate' | 'retype-result' } | { type: 'give-name'; text: string };
  };
  draw: {
    state: { index: number };
    action: { type: 'shuffle' } | { type: 'reorder'; by: number };
  };
};
