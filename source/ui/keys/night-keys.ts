import type { AppState } from '../../state/app-state';
import { BALL_COUNT, LETTERS } from '../../state/bingo/geometry';
import {
  type ClaimOutcome,
  nightView,
  type NightView,
  outcomeFor,
  playedGames,
  playedStages,
} from '../../state/night/view';
import type { ActionOf } from '../../state/screens';
import { recordOf } from '../../state/session';
import { callsInHistoryRow } from '../screens/night/layout';
import {
  appKey,
  type Binding,
  digitKeys,
  DIGITS,
  Keys,
  not,
  only,
  type Press,
  scrollKeys,
  type Test,
} from './binding';
import { autoplay, back, EXPORT, isReplay, isRewound, REDO, REPLAY, UNDO, warning } from './common';

const night = new Keys('night');
const { key } = night;

const BALL_KEYS = `${DIGITS} ${LETTERS.join(' ').toLowerCase()}`;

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

const pressCallKey = ({ at }: Press): ActionOf<'night'> => ({ type: 'press-call-key', at });
const CLOSE = key('c', 'close the stage', 'Close the stage. With no winner, it asks first', {
  type: 'ask-to-close-stage',
});
const FINISH = key('f', 'finish the night', 'Finish the night and show the summary', {
  type: 'ask-to-finish',
});
const PROGRAMME = key('e', 'programme', 'Edit the programme for the games to come', {
  type: 'open-programme',
});

export const NIGHT_KEYS: readonly Binding[] = [
  ...REPLAY,
  key(
    'R',
    'reopen',
    'Replay: open the night again, and go on hosting from here',
    { type: 'reopen' },
    { when: isRewound },
  ),
  ...only(isWon, [CLOSE]),
  ...only(isInGame, [
    ...only(hasCage, [
      ...digitKeys('night', 'ball', 'Real cage: type the ball, as 42 or n42', BALL_KEYS),
      warning('space', 'Type the ball that came out of the cage, and press Enter.'),
      key(
        'enter',
        'call',
        'Real cage: call the typed ball',
        (_, state) => ({ type: 'call-ball', text: night.screen(state).typed }),
        { whyNot: whyNoCall },
      ),
    ]),
    key(
      'space pagedown',
      'call',
      'Call the next ball (so does a clicker, or Page Down)',
      pressCallKey,
      { when: not(hasCage), whyNot: whyNoCall },
    ),
    key(
      'v',
      'check a claim',
      'Check a claim by its card number',
      { type: 'open-claim' },
      { when: hasPack },
    ),
    key('v', 'record a winner', 'Shop-bought cards: record a winner by name', {
      type: 'open-claim',
    }),
    ...only(not(hasCage), autoplay(whyNoCall)),
  ]),
  ...only(
    (state) => isLive(state) && !isInGame(state),
    [
      key('space pagedown', 'next game', 'Between games: start the next', pressCallKey, {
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
    { type: 'open-history' },
    { when: not(isOver) },
  ),
  ...only(isOver, [
    scrollKeys(
      'night',
      'scroll',
      'Summary: scroll',
      (_, state) => playedGames(viewOf(state)).flatMap(playedStages).length - 1,
    ),
  ]),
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
      { type: 'ask-for-cards-in-play' },
      { when: hasPack },
    ),
    PROGRAMME,
    FINISH,
  ]),
  REDO,
];

const claim = new Keys('claim');

const verdictIs =
  (outcome: ClaimOutcome | undefined): Test =>
  (state) => {
    const { card } = claim.screen(state);
    return (
      outcome === (card === undefined ? undefined : outcomeFor(recordOf(state, 'night'), card))
    );
  };

export const CLAIM_KEYS: readonly Binding[] = [
  claim.key(
    'enter',
    'check',
    'Check the card',
    { type: 'check-card' },
    { when: verdictIs(undefined) },
  ),
  claim.key(
    'enter',
    'record the win',
    'Record a win',
    { type: 'record-win', overruled: false },
    { when: verdictIs('win') },
  ),
  appKey('enter', 'play on', 'After any other verdict, play on', { type: 'go-back' }),
  claim.key(
    '!',
    'overrule',
    'Allow a late claim, on the record',
    { type: 'record-win', overruled: true },
    { when: verdictIs('late') },
  ),
  ...digitKeys('claim', 'card number', 'Type a card number'),
  claim.key('v', '', 'Start again with another card', { type: 'start-again' }),
  back(),
];

const history = new Keys('history');

export const HISTORY_KEYS: readonly Binding[] = [
  ...only(
    (state) => viewOf(state).game.balls.length > 0,
    [
      ...only(hasCage, [
        history.leftAndRight('choose', 'Real cage: choose a call', (by) => ({
          type: 'move-focus',
          by,
        })),
        history.key(
          'e enter',
          'correct',
          'Real cage: correct that call',
          { type: 'ask-for-ball' },
          { when: isLive },
        ),
      ]),
      history.upAndDown('', 'Go up or down a row', (by, body) => ({
        type: 'move-focus',
        by: by * callsInHistoryRow(body),
      })),
    ],
  ),
  back('back', 'esc h'),
];
