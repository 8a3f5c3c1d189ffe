import type { AppState } from '../../state/app-state';
import { recordOf } from '../../state/games/session';
import { payoutsOf } from '../../state/night/payouts';
import { type Claim, claimOn, isHidden, nightView, type NightView } from '../../state/night/view';
import type { ActionOf } from '../../state/screens';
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
import {
  autoplay,
  back,
  CONTRAST,
  EXPORT,
  isReplay,
  isRewound,
  PRINT,
  REDO,
  REPLAY,
  SHARE,
  UNDO,
  warning,
  WATCH,
} from './common';

const night = new Keys('night');
const { key } = night;

const BALL_KEYS = `${DIGITS} b i n g o`;

const viewOf = (state: AppState): NightView => nightView(recordOf(state, 'night'));
const hasCage: Test = (state) => recordOf(state, 'night').setup.cage;
const hasPack: Test = (state) => recordOf(state, 'night').setup.pack !== undefined;
const isOver: Test = (state) => viewOf(state).isOver;
const isLive: Test = (state) => !isOver(state) && !isReplay(state);
const isInGame: Test = (state) => isLive(state) && viewOf(state).stage !== undefined;
const hasVoice: Test = (state) => isLive(state) && recordOf(state, 'night').setup.voice;
const hasAnswer: Test = (state) =>
  viewOf(state)
    .game.balls.slice(-1)
    .some((ball) => isHidden(viewOf(state), ball));
const isWon: Test = (state) => isInGame(state) && viewOf(state).stage!.winners.length > 0;

function whyNoCall(state: AppState): string | undefined {
  if (isWon(state)) {
    return 'This stage has been won. Press c to carry on, or v to check another claim.';
  }
  const { game, ballCount, variant } = viewOf(state);
  return game.balls.length >= ballCount && !hasCage(state)
    ? `All ${ballCount} ${variant.nouns.ball}s have been called.`
    : undefined;
}

const pressCallKey = ({ at }: Press): ActionOf<'night'> => ({ type: 'press-call-key', at });
const CLOSE = key('c', 'carry on', 'Carry on to the next prize, or end the game', {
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
    key(
      'enter',
      'answer',
      'Words: give the answer to the clue',
      { type: 'reveal' },
      { when: hasAnswer },
    ),
    key(
      'space',
      'call',
      'Words from a hat: type the one that came out',
      { type: 'ask-for-word' },
      { when: (state) => hasCage(state) && !viewOf(state).variant.isNumeric, whyNot: whyNoCall },
    ),
    ...only(
      (state) => hasCage(state) && viewOf(state).variant.isNumeric,
      [
        ...digitKeys('night', 'ball', 'Real cage: type the ball, as 42 or n42', BALL_KEYS),
        warning('space', 'Type the ball that came out of the cage, and press Enter.'),
        key(
          'enter',
          'call',
          'Real cage: call the typed ball',
          (_, state) => ({ type: 'call-ball', text: night.screen(state).typed }),
          { whyNot: whyNoCall },
        ),
      ],
    ),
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
    key('v', 'check a claim', 'Shop-bought cards: check the numbers, and record a winner by name', {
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
      key('i', 'interval', 'Between games: start an interval, with a clock', {
        type: 'ask-for-interval',
      }),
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
  ...only(hasVoice, [
    key('r', 'again', 'Say the call again', { type: 'say-again' }),
    key('m', 'mute', 'Mute the voice, or bring it back', { type: 'toggle-mute' }),
  ]),
  ...only(isOver, [
    PRINT,
    SHARE,
    scrollKeys(
      'night',
      'scroll',
      'Summary: scroll',
      (_, state) => payoutsOf(viewOf(state)).length - 1,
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
  WATCH,
  CONTRAST,
];

const claim = new Keys('claim');

const verdictIs =
  (outcome: Claim['outcome'] | 'not-in-play' | undefined): Test =>
  (state) => {
    const { card } = claim.screen(state);
    return (
      outcome ===
      (card === undefined
        ? undefined
        : (claimOn(recordOf(state, 'night'), card)?.outcome ?? 'not-in-play'))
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
  claim.key(
    'a y l',
    'add it',
    "Add a latecomer's card to those in play",
    { type: 'admit-card' },
    { when: verdictIs('not-in-play') },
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

const readBack = new Keys('read-back');

export const READ_BACK_KEYS: readonly Binding[] = [
  readBack.key(
    'enter',
    'check or record',
    'Check typed numbers (Backspace takes one back), or record a name',
    { type: 'take-line' },
  ),
  {
    ...readBack.upAndDown('prize', 'With several prizes open: choose one', (by) => ({
      type: 'choose-prize',
      by,
    })),
    when: (state) => viewOf(state).game.openStages.length > 1,
  },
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
      history.upAndDown('', 'Go up or down a row', (by, body, state) => ({
        type: 'move-focus',
        by: by * callsInHistoryRow(body, viewOf(state).variant),
      })),
    ],
  ),
  back('back', 'esc h'),
];
