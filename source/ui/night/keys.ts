import type { Claim } from '../../engine/night/night';
import type { AppState } from '../../state/core/app-state';
import type { Action, ActionOf, Question } from '../../state/core/screens';
import { recordOf } from '../../state/core/session';
import { priceOf } from '../../state/night/accounts';
import { isSoldInBooks, writeBooks } from '../../state/night/books';
import { hasJustWon } from '../../state/night/claims';
import { firstToName, holderNames, nameableWinners } from '../../state/night/holders';
import { nightViewOf } from '../../state/night/moves';
import { USUAL_INTERVAL } from '../../state/night/reducer';
import { claimOn, isHidden, plannedNext } from '../../state/night/view';
import { describeProof } from '../../state/night/wording';
import { worded } from '../../state/setup/wording';
import { withinList } from '../../text/numbers';
import {
  appKey,
  asking,
  digitKeys,
  DIGITS,
  keysFor,
  leftAndRight,
  not,
  only,
  scrollKeys,
  textKeys,
  upAndDown,
  type Binding,
  type Press,
  type Test,
} from '../binding';
import {
  AGAIN,
  autoplay,
  back,
  BACK_TO_MENU,
  CONTRAST,
  isReplay,
  isRewound,
  REDO,
  REPLAY,
  SAVE_RESULTS,
  UNDO,
  warning,
  WATCH,
} from '../common-keys';
import type { Area } from '../display';
import { callsInHistoryRow } from './layout';
import { summaryLayout } from './summary';

const { key, screen } = keysFor('night');

const BALL = { keys: `${DIGITS} b i n g o`, dropped: /[^\da-z]/gi, longest: 4 };

const hasCage: Test = (state) => recordOf(state, 'night').setup.cage;
const hasPack: Test = (state) => recordOf(state, 'night').setup.pack !== undefined;

const hasHolders: Test = (state) => nightViewOf(state).holders.size > 0;

const isOver: Test = (state) => nightViewOf(state).isOver;
const isLive: Test = (state) => !isOver(state) && !isReplay(state);
const isInGame: Test = (state) => isLive(state) && nightViewOf(state).stage !== undefined;
const hasVoice: Test = (state) => isLive(state) && recordOf(state, 'night').setup.voice;
const isBetweenGames: Test = (state) => isLive(state) && !isInGame(state);
const hasCalls: Test = (state) => nightViewOf(state).game.balls.length > 0;
const typesDigits: Test = (state) =>
  hasCage(state) && nightViewOf(state).variant.typedAs === 'digits';
const typesText: Test = (state) => hasCage(state) && !typesDigits(state);
const awaitsAnswer: Test = (state) => {
  const view = nightViewOf(state);
  return view.game.balls.slice(-1).some((ball) => isHidden(view, ball));
};
const isWon: Test = (state) => isInGame(state) && nightViewOf(state).stage!.winners.length > 0;

function whyNoCall(state: AppState): string | undefined {
  if (isWon(state)) {
    return 'This stage has been won. Press c for the next prize, or v to check another claim.';
  }
  const { game, ballsInGame, variant } = nightViewOf(state);
  return game.balls.length >= ballsInGame.length && !hasCage(state)
    ? `All ${ballsInGame.length} ${variant.nouns.ball}s have been called.`
    : undefined;
}

function askWhichInPlay(state: AppState): Question {
  const books = nightViewOf(state);
  const latecomers = 'For latecomers, add a comma and their numbers.';
  return {
    ...(isSoldInBooks(books.variant)
      ? { question: `Books in play, such as 70 or 1-16,18-60. ${latecomers}` }
      : { question: `Cards in play, such as 1-16,18-60. ${latecomers}`, appends: true }),
    value: writeBooks(books),
    answer: { screen: 'night', type: 'set-books-in-play' },
  };
}

function askWhichWord(state: AppState, value = ''): Question {
  const { variant } = nightViewOf(state);
  return {
    question: 'Which word came out?',
    value,
    appends: true,
    choices: variant.balls.map(variant.nameOf),
    answer: { screen: 'night', type: 'call-ball' },
  };
}

function askWhoWon(state: AppState): Question {
  const winners = nameableWinners(nightViewOf(state));
  return {
    question: 'Who won?',
    fields: winners.map(({ label, name }) => ({ label, value: name })),
    focus: firstToName(winners),
    answer: { screen: 'night', type: 'name-winners' },
  };
}

const askForPrice = (state: AppState): Question => ({
  question: 'What does a book cost?',
  value: priceOf(recordOf(state, 'night')),
  answer: { screen: 'night', type: 'set-price' },
});

const HOW_LONG: Question = {
  question: `How many minutes is the interval? Enter alone is ${USUAL_INTERVAL}, and 0 ends it.`,
  answer: { screen: 'night', type: 'start-interval' },
};

const whyNoGame: Binding['whyNot'] = (state) =>
  nightViewOf(state).nextStages
    ? undefined
    : 'The books have no more games. Press f to finish the night.';

function hiddenInSummary(body: Area, state: AppState): number {
  const record = recordOf(state, 'night');
  const { rows, mostRows } = summaryLayout(record, describeProof(record), body);
  return rows.length - mostRows;
}

const call = ({ at }: Press): ActionOf<'night'> => ({ type: 'press-call-key', at });
const callTyped = (_: Press, state: AppState): ActionOf<'night'> => ({
  type: 'call-ball',
  text: screen(state).typed,
});
const startWord = (text: string, state: AppState): Action => ({
  type: 'ask',
  question: askWhichWord(state, text),
});

const CALLING = { whyNot: whyNoCall };
const THE_NIGHT = { group: 'The night' };
const WITH_PACK = { ...THE_NIGHT, when: hasPack };
const CLOSE = key('c', 'next prize', 'Go to the next prize, or end the game', 'ask-to-close-stage');

const TALLY = key(
  't',
  'tally',
  'Count the winners and near misses. Again names them',
  'toggle-tally',
  hasPack,
);

const FINISH = key('f', 'finish the night', 'Finish the night', 'ask-to-finish', THE_NIGHT);
const PROGRAMME = key(
  'e',
  'programme',
  'Edit the programme from here on',
  'open-programme',
  THE_NIGHT,
);
const PRICE = appKey(
  'p',
  'price',
  'Give or change the price of a book',
  asking(askForPrice),
  WITH_PACK,
);
const NAME_WINNER = appKey('n', 'name', "Give or correct the winners' names", asking(askWhoWon), {
  when: (state) => nameableWinners(nightViewOf(state)).length > 0,
});

export const NIGHT_KEYS: readonly Binding[] = [
  ...REPLAY,
  key('R', 'reopen', 'Open the night again, and go on from here', 'ask-to-reopen', isRewound),
  ...only(isWon, [CLOSE, NAME_WINNER]),
  ...only(isInGame, [
    key('enter', 'answer', 'Give the answer to the clue', 'reveal', awaitsAnswer),
    ...only(typesText, [
      appKey('space', '', '', asking(askWhichWord), CALLING),
      textKeys(
        'call a word',
        'Type the word. Other letter keys need Tab first',
        startWord,
        not(isWon),
      ),
    ]),
    ...only(typesDigits, [
      ...digitKeys('ball', 'Type the ball, as 42 or n42', BALL),
      warning('space', 'Type the ball that came out of the cage, and press Enter.'),
      key('enter', 'call', 'Call the typed ball', callTyped, CALLING),
    ]),
    ...only(not(hasCage), [
      key('space pagedown', 'call', 'Call the next ball. A clicker does too', call, CALLING),
    ]),
    key('v', 'check a claim', 'Check a claim by its card number', 'open-claim', hasPack),
    key('v', 'check a claim', 'Check the numbers, and record a winner by name', 'open-claim'),
    ...only(hasHolders, [TALLY]),
    ...only(not(hasCage), autoplay(whyNoCall)),
  ]),
  ...only(isBetweenGames, [
    { ...FINISH, when: (state) => !plannedNext(nightViewOf(state)) },
    key('space pagedown', 'next game', 'Start the next', call, { whyNot: whyNoGame }),
    FINISH,
    appKey('i', 'interval', 'Start an interval, with a clock', asking(HOW_LONG)),
    PROGRAMME,
  ]),
  key('h', 'history', "Show this game's calls in order", 'open-history', not(isOver)),
  key('r', 'again', 'Say the call again', 'say-again', hasVoice),
  key('m', 'mute', 'Mute the voice, or bring it back', 'toggle-mute', hasVoice),
  ...only(isOver, [
    AGAIN,
    SAVE_RESULTS,
    ...only(not(isRewound), [NAME_WINNER, PRICE]),
    scrollKeys('scroll', 'Scroll', hiddenInSummary),
  ]),
  UNDO,
  ...only(isInGame, [CLOSE, TALLY]),
  BACK_TO_MENU,
  ...only(isLive, [
    appKey(
      'l',
      'cards in play',
      'Change the cards in play, for latecomers',
      asking(askWhichInPlay),
      WITH_PACK,
    ),
    PROGRAMME,
    FINISH,
    NAME_WINNER,
    PRICE,
  ]),
  ...only(not(hasPack), [
    warning('p', 'Takings are counted only with a printed pack, whose books are numbered.'),
  ]),
  REDO,
  WATCH,
  CONTRAST,
];

const claim = keysFor('claim');

const verdictIs =
  (outcome: Claim['outcome'] | 'not-in-play' | 'unchecked'): Test =>
  (state) => {
    const { card } = claim.screen(state);
    if (card === undefined) return outcome === 'unchecked';
    return outcome === (claimOn(recordOf(state, 'night'), card)?.outcome ?? 'not-in-play');
  };

const isNewWin: Test = (state) => hasJustWon(recordOf(state, 'night'), claim.screen(state).card);
const hidesMarks: Test = (state) =>
  verdictIs('not-yet')(state) &&
  !state.isWatched &&
  nightViewOf(state).game.balls.some((ball) => isHidden(nightViewOf(state), ball));
const typeCard = (typed: string): Action => ({ screen: 'claim', type: 'type-card', typed });

const startName = (text: string, state: AppState): Action => ({
  type: 'ask',
  question: {
    question: 'Who is claiming?',
    value: text.replace('/', ''),
    appends: true,
    choices: holderNames(nightViewOf(state)),
    answer: { screen: 'claim', type: 'check-holder' },
  },
});

export const CLAIM_KEYS: readonly Binding[] = [
  claim.key('enter', 'check', 'Check the card', 'check-card', {
    when: verdictIs('unchecked'),
    whyNot: (state) =>
      claim.screen(state).typed ? undefined : worded(state, "Type the card's number first."),
  }),
  appKey('enter', 'done', '', 'go-back', verdictIs('recorded')),
  claim.key(
    'a y l',
    'add it',
    "Put a latecomer's card in play",
    'admit-card',
    verdictIs('not-in-play'),
  ),
  appKey('enter', 'keep calling', 'After the verdict, go back to calling', 'go-back'),
  claim.key('!', 'overrule', 'Allow a late claim, on the record', 'allow-late', verdictIs('late')),
  claim.key('!', 'show every mark', 'Mark the answers not yet given too', 'show-all', hidesMarks),
  ...digitKeys('card number', 'Type a card number', { longest: 5, onTyped: typeCard }),
  appKey('v', '', 'Start again with another card', () => typeCard(''), not(verdictIs('unchecked'))),
  textKeys('by name', "Find the card by its holder's name", startName, hasHolders),
  claim.key('n u', 'no win', 'Say no to the win just recorded', 'take-win-back', isNewWin),
  back(),
];

const readBack = keysFor('read-back');

const hasSeveralPrizes: Test = (state) => nightViewOf(state).game.openStages.length > 1;

const isOnBalls: Test = (state) => readBack.screen(state).field === 'balls';

export const READ_BACK_KEYS: readonly Binding[] = [
  readBack.key('enter', 'check', 'Check the numbers that are typed', 'take-balls', isOnBalls),
  readBack.key('enter', 'record the win', 'Record the win for that name', 'ask-to-record'),
  readBack.key('tab shift+tab', 'other field', 'Go to the other field', 'switch-field'),
  readBack.upAndDown(
    'prize',
    'Choose one',
    (by) => ({ type: 'choose-prize', by }),
    hasSeveralPrizes,
  ),
  readBack.key('up down', '', '', 'switch-field'),
  back(),
];

const history = keysFor('history');
const pointAtCall = (state: AppState, by: number): Action => ({
  type: 'highlight',
  index: withinList(history.screen(state).index + by, nightViewOf(state).game.balls.length),
});

function askForCall(state: AppState): Question {
  const { variant, game } = nightViewOf(state);
  const { index } = history.screen(state);
  return {
    question: `Call ${index + 1} was typed as ${variant.nameOf(game.balls[index]!)}. What was it really?`,
    answer: { screen: 'night', type: 'ask-to-correct-call', call: index + 1 },
  };
}

export const HISTORY_KEYS: readonly Binding[] = [
  ...only(hasCalls, [
    leftAndRight('choose', 'Choose a call', (by, _, state) => pointAtCall(state, by), hasCage),
    ...only(hasCage, [
      appKey('e enter', 'correct', 'Correct that call', asking(askForCall), isLive),
    ]),
    upAndDown('', 'Go up or down a row', (by, body, state) =>
      pointAtCall(state, by * callsInHistoryRow(body, nightViewOf(state).variant)),
    ),
  ]),
  back('back', 'esc h'),
];
