import type { AppState } from '../../state/app-state';
import { lastMove } from '../../state/games/history';
import { recordOf } from '../../state/games/session';
import type { ActionOf } from '../../state/screens';
import { gameOfMatch, LONGEST_SCORE, viewOf } from '../../state/tournament/match';
import { THROW_IS_FINAL } from '../../state/tournament/rules';
import { canBeDrawn, type Ruling } from '../../state/tournament/view';
import { type Binding, digitKeys, DIGITS, Keys, not, only, type Test } from './binding';
import { warning } from './common';
import { isOut, isRefereed, THROWING } from './tournament-keys';

const match = new Keys('match');
const { key, screen } = match;

const isUndecided: Test = (state) => gameOfMatch(state).canPlay;
const asksForWinner: Test = (state) => screen(state).asksFor === 'winner';
const rule = (ruling: Ruling): ActionOf<'match'> => ({ type: 'rule', ruling });

// Nobody is chosen at first, so that Enter pressed twice cannot decide a game.
const whyNot = (state: AppState): string | undefined => {
  if (screen(state).side !== undefined) return undefined;
  return `Choose a player with ← or → first${asksForWinner(state) ? ', or press 1 or 2' : ''}.`;
};

export const MATCH_KEYS: readonly Binding[] = [
  ...only(isRefereed, [
    ...only(not(asksForWinner), [
      ...digitKeys({
        footer: 'score',
        help: 'Scores: type one, such as 21-17, 1-1 (4-3) or several sets',
        keys: `${DIGITS} - : , / ( ) ½ space`,
        dropped: /\t/g,
        longest: LONGEST_SCORE,
      }),
      key({ keys: 'enter', footer: 'record', help: 'Scores: record it', action: 'record-score' }),
    ]),
    match.leftAndRight({
      footer: 'choose',
      help: 'Refereeing: choose a player',
      step: (by) => ({ type: 'point-at', side: by < 0 ? 0 : 1 }),
    }),
    ...only(asksForWinner, [
      key({
        keys: 'enter',
        footer: 'wins',
        help: 'Refereeing: that player wins the throw',
        whyNot,
        action: (_, state) => rule({ type: 'point', winner: screen(state).side! }),
      }),
      key({
        keys: '1 2',
        footer: 'wins',
        help: 'Refereeing: the left or the right player wins it',
        label: '1 2',
        action: ({ key }) => ({ type: 'win-by-key', side: key === '1' ? 0 : 1 }),
      }),
      key({
        keys: `${DIGITS} - : ½ paste`,
        action: ({ text }) => ({ type: 'switch-to-score', text }),
      }),
      key({
        keys: 's',
        footer: 'score',
        help: 'Refereeing: type a score instead',
        action: 'start-score',
      }),
      key({
        keys: 'd',
        footer: 'draw',
        help: 'Refereeing: the game is drawn',
        when: (state) => canBeDrawn(viewOf(state), gameOfMatch(state)),
        action: rule({ type: 'draw' }),
      }),
    ]),
    key({
      keys: 'x',
      footer: 'forfeits',
      help: 'Refereeing: the chosen player forfeits the game',
      whyNot,
      action: (_, state) => rule({ type: 'forfeit', winner: screen(state).side === 0 ? 1 : 0 }),
    }),
    key({
      keys: 'b',
      footer: 'both forfeit',
      help: 'Refereeing: both players forfeit the game, after a question',
      action: 'ask-to-forfeit-both',
    }),
    key({
      keys: 'u',
      footer: 'undo',
      help: 'Refereeing: take back a point',
      when: (state) =>
        viewOf(state).lastGame === gameOfMatch(state) &&
        lastMove(recordOf(state, 'tournament'))?.type === 'point',
      action: 'take-back-point',
    }),
  ]),
  ...only(not(isRefereed), [
    key({ ...THROWING, when: isUndecided }),
    key({
      keys: 'enter space',
      footer: 'go on',
      help: 'Playing: go on once the game is decided',
      when: not(isUndecided),
      action: 'leave-match',
    }),
    ...only(isOut, [
      key({
        keys: 'w',
        footer: 'watch the rest',
        help: 'Once you are out: watch the rest',
        action: 'watch-the-rest',
      }),
      key({
        keys: 'y',
        footer: 'play again',
        help: 'Once you are out: play again',
        action: 'play-again',
      }),
    ]),
    warning('u', THROW_IS_FINAL),
  ]),
  key({ keys: 'esc', footer: 'back', help: 'Go back', action: 'leave-match' }),
];
