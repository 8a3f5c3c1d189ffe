import { type AppState, screenNamed } from '../../state/app-state';
import { lastMove } from '../../state/history';
import { recordOf, THROW_IS_FINAL } from '../../state/session';
import { humansGame } from '../../state/tournament/reducer';
import {
  gamesOf,
  type Throw,
  tournamentView,
  type TournamentView,
} from '../../state/tournament/view';
import { tournamentLayout } from '../screens/tournament/layout';
import {
  type Binding,
  CHOOSE,
  DIGITS,
  key,
  leftAndRight,
  not,
  only,
  type Test,
  typing,
  upAndDown,
} from './binding';
import { autoplay, back, EXPORT, isRewound, REDO, REPLAY, UNDO } from './common';

const THROW_KEYS: Record<string, Throw> = { r: 'rock', p: 'paper', s: 'scissors' };

const viewOf = (state: AppState): TournamentView => tournamentView(recordOf(state, 'tournament'));
const isRefereed: Test = (state) => recordOf(state, 'tournament').setup.referee;
const isWide: Test = (state) => screenNamed(state, 'tournament').isWide;
const showsWinners: Test = (state) => screenNamed(state, 'tournament').winnersOf !== undefined;
const isUnderWay: Test = (state) => viewOf(state).champion === undefined && !isRewound(state);
const isPicking: Test = (state) => isUnderWay(state) && !showsWinners(state);

const THROW = key(
  'r p s',
  'throw',
  'Playing: throw rock, paper or scissors',
  (press) => ({ type: 'throw', throw: THROW_KEYS[press.key]! }),
  {
    keys: Object.keys(THROW_KEYS),
  },
);

export const TOURNAMENT_KEYS: readonly Binding[] = [
  ...only(isRewound, REPLAY),
  ...only(isWide, [
    upAndDown('game', 'Whole screen: go up or down the bracket', (down) => ({
      type: 'look',
      across: 0,
      down,
    })),
    leftAndRight('round', 'Whole screen: go to another round', (across) => ({
      type: 'look',
      across,
      down: 0,
    })),
    key(
      'b',
      'list',
      'Whole screen: bring the list back (Esc does too)',
      { type: 'toggle-board' },
      { keys: ['b', 'esc'] },
    ),
  ]),
  ...only(showsWinners, [
    key('enter', 'next round', "Go on from a round's winners", CHOOSE, {
      keys: ['enter', 'space'],
    }),
    upAndDown(undefined, 'Scroll the winners', (by, { body }, state) => ({
      type: 'scroll',
      by,
      visible: tournamentLayout(body, viewOf(state)).listRows,
    })),
  ]),
  ...only(isPicking, [
    ...only(not(isWide), [
      upAndDown('choose', 'Choose a player'),
      ...typing('0-9', 'seed', 'Type a seed number', DIGITS),
    ]),
    key('enter', 'play', 'Play that game (Space does too)', CHOOSE, { keys: ['enter', 'space'] }),
    { ...THROW, when: (state) => humansGame(recordOf(state, 'tournament')) !== undefined },
  ]),
  ...only((state) => isUnderWay(state) && !isRefereed(state), autoplay()),
  key(
    'a',
    undefined,
    'Refereeing: there is no autoplay',
    { type: 'warn', text: "Autoplay never decides a person's game." },
    { when: isRefereed },
  ),
  key(
    'e',
    'correct',
    'Refereeing: correct an earlier result',
    { type: 'edit' },
    { when: (state) => isRefereed(state) && !isRewound(state) },
  ),
  UNDO,
  EXPORT,
  back('menu'),
  key('b', 'bracket', 'Give the bracket the whole screen', { type: 'toggle-board' }),
  key('P', 'PDF', 'Write the bracket as a printable PDF', { type: 'write-file' }),
  ...only(not(isRewound), [
    key('n', 'rename', 'Correct a name', { type: 'rename' }),
    key(
      'l',
      'latecomer',
      'Refereeing: give a bye to a latecomer',
      { type: 'latecomers' },
      { when: (state) => isRefereed(state) && isUnderWay(state) },
    ),
  ]),
  REDO,
];

const isUndecided: Test = (state) => {
  const { round, seed } = screenNamed(state, 'match');
  return gamesOf(viewOf(state), round)[seed]!.canPlay;
};

// Nobody is chosen at first, so that Enter pressed twice cannot decide a game.
const whyNobodyIsChosen: Binding['whyNot'] = (state) =>
  screenNamed(state, 'match').side === undefined
    ? 'Choose a player with ← or → first, or press 1 or 2.'
    : undefined;

const LEAVE_MATCH = { type: 'leave-match' } as const;
const ESCAPE_MATCH: Binding = { ...back(), action: () => LEAVE_MATCH };

export const MATCH_KEYS: readonly Binding[] = [
  ...only(isRefereed, [
    leftAndRight('choose', 'Refereeing: choose a player', (by) => ({ type: 'shift', by })),
    key('enter', 'wins', 'Refereeing: that player wins the throw', CHOOSE, {
      whyNot: whyNobodyIsChosen,
    }),
    key(
      '1 2',
      'left or right wins',
      'Refereeing: the left or the right player wins it',
      (press) => ({ type: 'pick', index: Number(press.key) - 1 }),
      {
        keys: ['1', '2'],
      },
    ),
    key(
      'x',
      'forfeits',
      'Refereeing: the chosen player forfeits the game',
      { type: 'remove' },
      { whyNot: whyNobodyIsChosen },
    ),
    ESCAPE_MATCH,
    {
      ...UNDO,
      help: 'Refereeing: take back a point',
      when: (state) => {
        const { round, seed } = screenNamed(state, 'match');
        const { lastGame } = viewOf(state);
        return (
          lastGame?.round === round &&
          lastGame.seeds[0] === seed &&
          lastMove(recordOf(state, 'tournament'))?.type === 'point'
        );
      },
    },
  ]),
  ...only(not(isRefereed), [
    { ...THROW, when: isUndecided },
    key('enter', 'go on', 'Playing: go on once the game is decided', LEAVE_MATCH, {
      keys: ['enter', 'space'],
      when: not(isUndecided),
    }),
    {
      ...UNDO,
      word: undefined,
      whyNot: () => THROW_IS_FINAL,
    },
    ESCAPE_MATCH,
  ]),
];

export const PICKER_KEYS: readonly Binding[] = [
  upAndDown('choose', 'Choose a row'),
  key('enter', 'change', 'Change it', CHOOSE),
  back(),
];
