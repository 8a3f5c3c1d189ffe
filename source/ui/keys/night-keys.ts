import type { AppState } from '../../state/app-state';
import { recordOf } from '../../state/games/session';
import { type Books, isSoldInBooks, writeBooks } from '../../state/night/books';
import { holderNames } from '../../state/night/holders';
import { USUAL_INTERVAL } from '../../state/night/reducer';
import { type Claim, claimOn, isHidden, nightView, type NightView } from '../../state/night/view';
import { cardToName } from '../../state/night/winner-names';
import { describeProof } from '../../state/night/wording';
import type { Action, ActionOf, Question } from '../../state/screens';
import { withinList } from '../../text/numbers';
import { callsInHistoryRow } from '../screens/night/layout';
import { summaryLayout } from '../screens/night/summary';
import {
  appKey,
  type Binding,
  digitKeys,
  DIGITS,
  Keys,
  leftAndRight,
  not,
  only,
  type Press,
  promptKey,
  scrollKeys,
  type Test,
  upAndDown,
} from './binding';
import {
  AGAIN,
  autoplay,
  back,
  CONTRAST,
  EXPORT,
  isReplay,
  isRewound,
  PRINT,
  REDO,
  REPLAY,
  SAVE_RESULTS,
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
const isBetweenGames: Test = (state) => isLive(state) && !isInGame(state);
const hasCalls: Test = (state) => viewOf(state).game.balls.length > 0;
const typesDigits: Test = (state) => hasCage(state) && viewOf(state).variant.typedAs === 'digits';
const typesText: Test = (state) => hasCage(state) && !typesDigits(state);
const awaitsAnswer: Test = (state) => {
  const view = viewOf(state);
  return view.game.balls.slice(-1).some((ball) => isHidden(view, ball));
};
const isWon: Test = (state) => isInGame(state) && viewOf(state).stage!.winners.length > 0;

function whyNoCall(state: AppState): string | undefined {
  if (isWon(state)) {
    return 'This stage has been won. Press c for the next prize, or v to check another claim.';
  }
  const { game, ballsInGame, variant } = viewOf(state);
  return game.balls.length >= ballsInGame.length && !hasCage(state)
    ? `All ${ballsInGame.length} ${variant.nouns.ball}s have been called.`
    : undefined;
}

function askWhichInPlay(books: Books): Question {
  const latecomers = 'For latecomers, add a comma and their numbers.';
  return {
    ...(isSoldInBooks(books.variant)
      ? { question: `Books in play, such as 70 or 1-16,18-60. ${latecomers}` }
      : { question: `Cards in play, such as 1-16,18-60. ${latecomers}`, appends: true }),
    value: writeBooks(books),
    answer: { screen: 'night', type: 'set-books-in-play' },
  };
}

const pressCallKey = ({ at }: Press): ActionOf<'night'> => ({ type: 'press-call-key', at });
const CLOSE = key({
  keys: 'c',
  footer: 'next prize',
  help: 'Go to the next prize, or end the game',
  action: 'ask-to-close-stage',
});
const FINISH = key({
  keys: 'f',
  footer: 'finish the night',
  help: 'Finish the night and show the summary',
  action: 'ask-to-finish',
});
const PROGRAMME = key({
  keys: 'e',
  footer: 'programme',
  help: 'Edit the programme for the games to come',
  action: 'open-programme',
});

const NAME_WINNER = promptKey({
  keys: 'n',
  footer: 'name',
  help: 'Name the winner on an unnamed book',
  when: (state) => cardToName(viewOf(state)) !== undefined,
  prompt: (state) => ({
    question: `Who holds ${viewOf(state).variant.nouns.card} ${cardToName(viewOf(state))}? For another winner, type the number and then the name.`,
    answer: { screen: 'night', type: 'name-winner' },
  }),
});

export const NIGHT_KEYS: readonly Binding[] = [
  ...REPLAY,
  key({
    keys: 'R',
    footer: 'reopen',
    help: 'Replay: open the night again, and go on hosting from here',
    when: isRewound,
    action: 'reopen',
  }),
  ...only(isWon, [CLOSE, NAME_WINNER]),
  ...only(isInGame, [
    key({
      keys: 'enter',
      footer: 'answer',
      help: 'Words: give the answer to the clue',
      when: awaitsAnswer,
      action: 'reveal',
    }),
    promptKey({
      keys: 'space',
      footer: 'call',
      help: 'Words from a hat: type the one that came out',
      when: typesText,
      whyNot: whyNoCall,
      prompt: (state) => {
        const { variant } = viewOf(state);
        return {
          question: 'Which word came out?',
          choices: variant.balls.map(variant.nameOf),
          answer: { screen: 'night', type: 'call-ball' },
        };
      },
    }),
    ...only(typesDigits, [
      ...digitKeys({
        footer: 'ball',
        help: 'Real cage: type the ball, as 42 or n42',
        keys: BALL_KEYS,
        dropped: /[^\da-z]/gi,
        longest: 4,
      }),
      warning('space', 'Type the ball that came out of the cage, and press Enter.'),
      key({
        keys: 'enter',
        footer: 'call',
        help: 'Real cage: call the typed ball',
        whyNot: whyNoCall,
        action: (_, state) => ({ type: 'call-ball', text: night.screen(state).typed }),
      }),
    ]),
    key({
      keys: 'space pagedown',
      footer: 'call',
      help: 'Call the next ball (so does a clicker, or Page Down)',
      when: not(hasCage),
      whyNot: whyNoCall,
      action: pressCallKey,
    }),
    key({
      keys: 'v',
      footer: 'check a claim',
      help: 'Check a claim by its card number',
      when: hasPack,
      action: 'open-claim',
    }),
    key({
      keys: 'v',
      footer: 'check a claim',
      help: 'Shop-bought cards: check the numbers, and record a winner by name',
      action: 'open-claim',
    }),
    ...only(not(hasCage), autoplay(whyNoCall)),
  ]),
  ...only(isBetweenGames, [
    key({
      keys: 'space pagedown',
      footer: 'next game',
      help: 'Between games: start the next',
      whyNot: (state) =>
        viewOf(state).nextStages
          ? undefined
          : 'The books have no more games. Press f to finish the night.',
      action: pressCallKey,
    }),
    FINISH,
    promptKey({
      keys: 'i',
      footer: 'interval',
      help: 'Between games: start an interval, with a clock',
      prompt: {
        question: `How many minutes is the interval? Enter alone is ${USUAL_INTERVAL}, and 0 ends it.`,
        answer: { screen: 'night', type: 'start-interval' },
      },
    }),
    PROGRAMME,
  ]),
  key({
    keys: 'h',
    footer: 'history',
    help: "Show this game's calls in order",
    when: not(isOver),
    action: 'open-history',
  }),
  ...only(hasVoice, [
    key({ keys: 'r', footer: 'again', help: 'Say the call again', action: 'say-again' }),
    key({
      keys: 'm',
      footer: 'mute',
      help: 'Mute the voice, or bring it back',
      action: 'toggle-mute',
    }),
  ]),
  ...only(isOver, [
    AGAIN,
    SAVE_RESULTS,
    PRINT,
    SHARE,
    scrollKeys({
      footer: 'scroll',
      help: 'Summary: scroll',
      hiddenRows(body, state) {
        const record = recordOf(state, 'night');
        const { rows, mostRows } = summaryLayout(record, describeProof(record), body);
        return rows.length - mostRows;
      },
    }),
  ]),
  UNDO,
  EXPORT,
  ...only(isInGame, [
    CLOSE,
    key({
      keys: 't',
      footer: 'tally',
      help: 'Show or hide how many cards are one away',
      when: hasPack,
      action: 'toggle-tally',
    }),
  ]),
  back('menu'),
  ...only(isLive, [
    promptKey({
      keys: 'l',
      footer: 'cards in play',
      help: 'Change the cards in play, for latecomers',
      when: hasPack,
      prompt: (state) => askWhichInPlay(viewOf(state)),
    }),
    PROGRAMME,
    FINISH,
    NAME_WINNER,
  ]),
  REDO,
  WATCH,
  CONTRAST,
];

const claim = new Keys('claim');

const verdictIs =
  (outcome: Claim['outcome'] | 'not-in-play' | 'unchecked'): Test =>
  (state) => {
    const { card } = claim.screen(state);
    if (card === undefined) return outcome === 'unchecked';
    return outcome === (claimOn(recordOf(state, 'night'), card)?.outcome ?? 'not-in-play');
  };

export const CLAIM_KEYS: readonly Binding[] = [
  claim.key({
    keys: 'enter',
    footer: 'check',
    help: 'Check the card',
    when: verdictIs('unchecked'),
    action: 'check-card',
  }),
  claim.key({
    keys: 'enter',
    footer: 'record the win',
    help: 'Record a win',
    when: verdictIs('win'),
    action: { type: 'record-win', overruled: false },
  }),
  claim.key({
    keys: 'a y l',
    footer: 'add it',
    help: "Add a latecomer's card to those in play",
    when: verdictIs('not-in-play'),
    action: 'admit-card',
  }),
  appKey({
    keys: 'enter',
    footer: 'keep calling',
    help: 'After any other verdict, keep calling',
    action: 'go-back',
  }),
  claim.key({
    keys: '!',
    footer: 'overrule',
    help: 'Allow a late claim, on the record',
    when: verdictIs('late'),
    action: { type: 'record-win', overruled: true },
  }),
  ...digitKeys({
    footer: 'card number',
    help: 'Type a card number',
    longest: 5,
    onTyped: (typed) => ({ screen: 'claim', type: 'type-card', typed }),
  }),
  promptKey({
    keys: '/',
    footer: 'by name',
    help: "Find the card by its holder's name",
    when: (state) => viewOf(state).holders.size > 0,
    prompt: (state) => ({
      question: 'Who is claiming?',
      choices: holderNames(viewOf(state)),
      answer: { screen: 'claim', type: 'check-holder' },
    }),
  }),
  claim.key({
    keys: 'v',
    help: 'Start again with another card',
    action: { type: 'type-card', typed: '' },
  }),
  back(),
];

const readBack = new Keys('read-back');

export const READ_BACK_KEYS: readonly Binding[] = [
  readBack.key({
    keys: 'enter',
    footer: 'check or record',
    help: 'Check typed numbers (Backspace takes one back), or record a name',
    action: 'take-line',
  }),
  readBack.upAndDown({
    footer: 'prize',
    help: 'With several prizes open: choose one',
    when: (state) => viewOf(state).game.openStages.length > 1,
    step: (by) => ({ type: 'choose-prize', by }),
  }),
  back(),
];

const history = new Keys('history');
const pointAtCall = (state: AppState, by: number): Action => ({
  type: 'highlight',
  index: withinList(history.screen(state).index + by, viewOf(state).game.balls.length),
});

export const HISTORY_KEYS: readonly Binding[] = [
  ...only(hasCalls, [
    ...only(hasCage, [
      leftAndRight({
        footer: 'choose',
        help: 'Real cage: choose a call',
        step: (by, _, state) => pointAtCall(state, by),
      }),
      promptKey({
        keys: 'e enter',
        footer: 'correct',
        help: 'Real cage: correct that call',
        when: isLive,
        prompt: (state) => {
          const { variant, game } = viewOf(state);
          const { index } = history.screen(state);
          return {
            question: `Call ${index + 1} was typed as ${variant.nameOf(game.balls[index]!)}. What was it really?`,
            answer: { screen: 'night', type: 'correct-call', call: index + 1 },
          };
        },
      }),
    ]),
    upAndDown({
      help: 'Go up or down a row',
      step: (by, body, state) =>
        pointAtCall(state, by * callsInHistoryRow(body, viewOf(state).variant)),
    }),
  ]),
  back('back', 'esc h'),
];
