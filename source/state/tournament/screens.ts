import type { Decision, RoundId, Side, Throw, TournamentMove } from '../../engine/tournament/moves';
import type { GameAction, Highlight, ScrollTo, TypeNumber } from '../common-actions';
import type { Career } from './careers';

/** What can be put right afterwards: a result, a name, or a bye that a latecomer takes. */
export type Subject = 'result' | 'name' | 'bye';

export type TournamentScreens = {
  tournament: {
    state: {
      index: number;
      typed: string;
      scroll: number;
      winnersOf: RoundId | undefined;
      isWide: boolean;
      look: { round: RoundId; seed: number } | undefined;
    };
    action:
      | GameAction
      | Highlight
      | ScrollTo
      | TypeNumber
      | {
          type:
            | 'play-game'
            | 'next-round'
            | 'toggle-wide'
            | 'print-bracket'
            | 'play-again'
            | 'open-careers';
        }
      | { type: 'look-around'; across: number; down: number }
      | { type: 'throw'; throw: Throw }
      | { type: 'put-right'; subject: Subject }
      | { type: 'amend'; move: TournamentMove };
  };
  match: {
    state: {
      round: RoundId;
      seed: number;
      side: Side | undefined;
      /** The first of two people's throws, unseen until the second is made. */
      held: Throw | undefined;
    };
    action:
      | { type: 'decide'; decision: Decision }
      | { type: 'point-at'; side: Side }
      | { type: 'throw'; throw: Throw }
      | { type: 'take-back-point' | 'leave-match' | 'watch-the-rest' | 'play-again' };
  };
  careers: {
    state: { careers: readonly Career[]; scroll: number };
    action: ScrollTo | { type: 'show-careers'; careers: readonly Career[] };
  };
  picker: {
    state: { subject: Subject; index: number };
    action: Highlight | { type: 'pick-candidate' } | { type: 'give-name'; text: string };
  };
};
