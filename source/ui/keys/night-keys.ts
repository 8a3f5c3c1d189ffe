import { type AppState, screenNamed } from '../../state/app-state';
import { BALL_COUNT, LETTERS } from '../../state/bingo/geometry';
import { nightView, type NightView, outcomeFor } from '../../state/night/view';
import { recordOf } from '../../state/session';
import { callsInHistoryRow } from '../screens/night/layout';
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
import { autoplay, back, EXPORT, isReplay, isRewound, REDO, REPLAY, UNDO } from './common';

const BALL_KEYS = [...DIGITS, ...LETTERS, ...LETTERS.map((letter) => letter.toLowerCase())];

const viewOf = (state: AppState): NightView => nightView(recordOf(state, 'night'));
const hasCage: Test = (state) => recordOf(state, 'night').setup.cage;
const hasPack: Test = (state) => recordOf(state, 'night').setup.pack !== undefined;
const isOver: Test = (state) => viewOf(state).isOver;
const isLive: Test = (state) => !isOver(state) && !isReplay(state);
const isInGame: Test = (state) => isLive(state) && viewOf(state).stage !== undefined;
const isWon: Test = (state) => isInGame(state) && viewOf(state).stage!.winners.length > 0;

function whyNoCall(state: AppState): string | undefined {
  if (isWon(state)) {
    return 'This stage has been won. Press c to close it, or v to check another claim.';
  }
  return viewOf(state).game.balls.length === BALL_COUNT
    ? `All ${BALL_COUNT} balls have been called.`
    : undefined;
}

const call: Binding['action'] = ({ at }) => ({ type: 'call', at });
const CLOSE = key('c', 'close the stage', 'Close the stage. With no winner, it asks first', {
  type: 'close-stage',
});
const FINISH = key('f', 'finish the night', 'Finish the night and show the summary', {
  type: 'end-night',
});
const PROGRAMME = key('e', 'programme', 'Edit the programme for the games to come', {
  type: 'edit',
});

export const NIGHT_KEYS: readonly Binding[] = [
  ...only(isRewound, [
    ...REPLAY,
    key('R', 'reopen', 'Replay: open the night again, and go on hosting from here', {
      type: 'reopen',
    }),
  ]),
  ...only(isWon, [CLOSE]),
  ...only(isInGame, [
    key('space', 'call', 'Call the next ball (so does a clicker, or Page Down)', call, {
      keys: ['space', 'pagedown'],
      when: not(hasCage),
      whyNot: whyNoCall,
    }),
    ...only(hasCage, [
      ...typing('0-9', 'ball', 'Real cage: type the ball, as 42 or n42', BALL_KEYS),
      key('space', undefined, 'Real cage: Space calls nothing', {
        type: 'warn',
        text: 'Type the ball that came out of the cage, and press Enter.',
      }),
      key('enter', 'call', 'Real cage: call the typed ball', CHOOSE, { whyNot: whyNoCall }),
    ]),
    key(
      'v',
      'check a claim',
      'Check a claim by its card number',
      { type: 'open-claim' },
      { when: hasPack },
    ),
    key(
      'v',
      'record a winner',
      'Shop-bought cards: record a winner by name',
      { type: 'open-claim' },
      { when: not(hasPack) },
    ),
    ...only(not(hasCage), autoplay(whyNoCall)),
  ]),
  ...only(
    (state) => isLive(state) && !isInGame(state),
    [
      key('space', 'next game', 'Between games: start the next', call, {
        keys: ['space', 'pagedown'],
        whyNot: (state) =>
          viewOf(state).nextStages
            ? undefined
            : 'The books have no card for another game. Press f to finish the night.',
      }),
      FINISH,
      PROGRAMME,
    ],
  ),
  key(
    'h',
    'history',
    "Show this game's calls in order",
    { type: 'show-history' },
    { when: not(isOver) },
  ),
  {
    ...upAndDown('scroll', 'Summary: scroll'),
    when: isOver,
  },
  UNDO,
  EXPORT,
  ...only(isInGame, [
    CLOSE,
    key(
      't',
      'tally',
      'Show or hide how many cards are one away',
      { type: 'toggle-tally' },
      { when: hasPack },
    ),
  ]),
  back('menu'),
  ...only(isLive, [
    key(
      'l',
      'cards in play',
      'Change the cards in play, for latecomers',
      { type: 'latecomers' },
      { when: hasPack },
    ),
    PROGRAMME,
    FINISH,
  ]),
  REDO,
];

const verdictIs =
  (outcome: string | undefined): Test =>
  (state) => {
    const { card } = screenNamed(state, 'claim');
    return (
      outcome === (card === undefined ? undefined : outcomeFor(recordOf(state, 'night'), card))
    );
  };

export const CLAIM_KEYS: readonly Binding[] = [
  key('enter', 'check', 'Check the card', CHOOSE, { when: verdictIs(undefined) }),
  key('enter', 'record the win', 'Record a win', CHOOSE, { when: verdictIs('win') }),
  key('enter', 'play on', 'After any other verdict, play on', CHOOSE),
  key(
    '!',
    'overrule',
    'Allow a late claim, on the record',
    { type: 'overrule' },
    { when: verdictIs('late') },
  ),
  ...typing('0-9', 'card number', 'Type a card number', DIGITS),
  key('v', undefined, 'Start again with another card', { type: 'open-claim' }),
  back(),
];

export const HISTORY_KEYS: readonly Binding[] = [
  ...only(
    (state) => viewOf(state).game.balls.length > 0,
    [
      ...only(hasCage, [
        leftAndRight('choose', 'Real cage: choose a call', (by) => ({ type: 'move', by })),
      ]),
      upAndDown(undefined, 'Go up or down a row', (by, { body }) => ({
        type: 'move',
        by: by * callsInHistoryRow(body),
      })),
      key(
        'e',
        'correct',
        'Real cage: correct that call (Enter does too)',
        { type: 'edit' },
        { keys: ['e', 'enter'], when: (state) => hasCage(state) && isLive(state) },
      ),
    ],
  ),
  { ...back(), keys: ['esc', 'h'] },
];
