import type { AppState } from '../../state/app-state';
import { lastMove } from '../../state/games/history';
import { recordOf } from '../../state/games/session';
import type { ActionOf } from '../../state/screens';
import { gameOfMatch } from '../../state/tournament/match';
import { THROW_IS_FINAL } from '../../state/tournament/rules';
import { isDrawable, type Ruling } from '../../state/tournament/view';
import { type Binding, digitKeys, DIGITS, Keys, not, only, type Test } from './binding';
import { warning } from './common';
import { isOut, isRefereed, THROW_KEYS, viewOf } from './tournament-keys';

const match = new Keys('match');
const { key, screen } = match;

const isUndecided: Test = (state) => gameOfMatch(state).canPlay;
const asksForWinner: Test = (state) => screen(state).asksFor === 'winner';
const deciding = (decision: Ruling): ActionOf<'match'> => ({ type: 'decide', decision });

// Nobody is chosen at first, so that Enter pressed twice cannot decide a game.
const whyNot = (state: AppState): string | undefined => {
  if (screen(state).side !== undefined) return undefined;
  return `Choose a player with ← or → first${asksForWinner(state) ? ', or press 1 or 2' : ''}.`;
};

export const MATCH_KEYS: readonly Binding[] = [
  ...only(isRefereed, [
    ...only(not(asksForWinner), [
      ...digitKeys(
        'match',
        'score',
        'Scores: type one, such as 21-17, or several sets',
        `${DIGITS} - : ,`,
      ),
      key('space', '', '', { type: 'type-digits', text: ' ' }),
      key('enter', 'record', 'Scores: record it', { type: 'record-score' }),
    ]),
    match.leftAndRight('choose', 'Refereeing: choose a player', (by) => ({
      type: 'point-at',
      side: by < 0 ? 0 : 1,
    })),
    ...only(asksForWinner, [
      key(
        'enter',
        'wins',
        'Refereeing: that player wins the throw',
        (_, state) => deciding({ type: 'point', winner: screen(state).side! }),
        { whyNot },
      ),
      key(
        '1 2',
        'wins',
        'Refereeing: the left or the right player wins it',
        ({ key }) => ({ type: 'key-winner', winner: key === '1' ? 0 : 1 }),
        { label: '1 2' },
      ),
      key(`${DIGITS} - : paste`, '', '', ({ text }) => ({ type: 'catch-score', text })),
      key('s', 'score', 'Refereeing: type a score instead', { type: 'start-score' }),
      key('d', 'draw', 'Refereeing: the game is drawn', deciding({ type: 'draw' }), {
        when: (state) => isDrawable(viewOf(state), gameOfMatch(state)),
      }),
    ]),
    key(
      'x',
      'forfeits',
      'Refereeing: the chosen player forfeits the game',
      (_, state) => deciding({ type: 'forfeit', winner: screen(state).side === 0 ? 1 : 0 }),
      { whyNot },
    ),
    key(
      'b',
      'both forfeit',
      'Refereeing: both players forfeit the game',
      deciding({ type: 'double-forfeit' }),
    ),
    key(
      'u',
      'undo',
      'Refereeing: take back a point',
      { type: 'take-back-point' },
      {
        when: (state) =>
          viewOf(state).lastGame === gameOfMatch(state) &&
          lastMove(recordOf(state, 'tournament'))?.type === 'point',
      },
    ),
  ]),
  ...only(not(isRefereed), [
    key(
      'r p s',
      'throw',
      'Playing: throw rock, paper or scissors',
      ({ key }) => ({ type: 'throw', throw: THROW_KEYS[key]! }),
      { label: 'r p s', when: isUndecided },
    ),
    key(
      'enter space',
      'go on',
      'Playing: go on once the game is decided',
      { type: 'leave-match' },
      { when: not(isUndecided) },
    ),
    ...only(isOut, [
      key('w', 'watch the rest', 'Once you are out: watch the rest', { type: 'watch-the-rest' }),
      key('y', 'play again', 'Once you are out: play again', { type: 'play-again' }),
    ]),
    warning('u', THROW_IS_FINAL),
  ]),
  key('esc', 'back', 'Go back', { type: 'leave-match' }),
];
