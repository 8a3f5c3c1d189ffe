import { screenNamed, type AppState } from '../../state/core/app-state';
import type { Action, ActionOf } from '../../state/core/screens';
import { recordOf } from '../../state/core/session';
import { placeOf } from '../../state/formats/game-view';
import { viewOf } from '../../state/formats/panels';
import { isOver } from '../../state/formats/view';
import { titleOf } from '../../state/games/games';
import { candidatesFor } from '../../state/referee/picker';
import { WHOSE_GAME } from '../../state/referee/result';
import type { Amendment } from '../../state/referee/screens';
import {
  appKey,
  asking,
  digitKeys,
  DIGITS,
  inGroup,
  keysFor,
  listKeys,
  NARROWING_KEYS,
  not,
  only,
  pointerKeys,
  selectKey,
  type Binding,
  type Press,
  type Test,
} from '../binding';
import {
  AGAIN,
  back,
  BACK_TO_MENU,
  CONTRAST,
  isRewound,
  REDO,
  REPLAY,
  SAVE_RESULTS,
  SHOWING,
  UNDO,
  warning,
  WATCH,
} from '../common-keys';
import {
  endingScrollKeys,
  gameInOverview,
  IF_SEVERAL_PANELS,
  NEXT_PANEL,
  SHOW_OVERVIEW,
} from '../formats/keys';
import { refereeLayout } from './layout';

const { key, screen } = keysFor('referee');

const hasEnded: Test = (state) => isOver(viewOf(state));
const isUnderWay: Test = (state) => !hasEnded(state) && !isRewound(state);

const isTypingNumber: Test = (state) => screen(state).typed !== '';
const hasJustKeyedWin: Test = (state) => screen(state).winKeys !== undefined;

const isInSwiss: Test = (state) => viewOf(state).currentRound?.stage === 'swiss';
const hasTimetable: Test = (state) => viewOf(state).timetable !== undefined;
const hasTables: Test = (state) => recordOf(state, 'tournament').setup.venueTables !== undefined;
const gameCount = (state: AppState): number => viewOf(state).choices.length;

const scoreKeys = (keys: string, when?: Test): Binding =>
  key(keys, '', '', ({ text }) => ({ type: 'switch-to-score', text }), when);
const chooseGame = (index: number): Action => ({ screen: 'referee', type: 'choose-game', index });
const typeNumber = (typed: string): Action => ({ screen: 'referee', type: 'type-number', typed });
const amending = (amendment: Amendment): ActionOf<'referee'> => ({
  type: 'start-amendment',
  amendment,
});

const CORRECT = ['e', 'correct', 'Correct an earlier result'] as const;
const OPEN_GAME = ['enter space', 'result', 'Open that game, to record its result'] as const;
const A_CORRECTION = { group: 'Changes', when: not(isRewound) };

const openSeason: Binding['action'] = (_, { session }) => ({
  type: 'open-series',
  title: titleOf(session!.record),
});
const SEASON = appKey(
  'h',
  'season',
  'Show the season of the events with this title',
  openSeason,
  SHOWING,
);
const changes = (...bindings: Binding[]): Binding[] =>
  only(isUnderWay, inGroup('Changes', bindings));

export const REFEREE_KEYS: readonly Binding[] = [
  ...REPLAY,
  // Straight after a win by 1 or 2, these can only be the rest of a score.
  ...only(hasJustKeyedWin, [
    scoreKeys('- :'),
    scoreKeys('space', isTypingNumber),
    scoreKeys(DIGITS, not(isUnderWay)),
  ]),
  ...only(hasEnded, [
    endingScrollKeys((body, state) => refereeLayout(body, viewOf(state)), screen),
    { ...SEASON, keys: ['enter', 'h'], label: 'enter' },
    AGAIN,
    SAVE_RESULTS,
  ]),
  ...only(isUnderWay, [
    pointerKeys('choose', 'Choose a game', gameCount, chooseGame),
    ...digitKeys('', "Type its table's number or, without tables, a seed", {
      longest: 4,
      onTyped: typeNumber,
    }),
    scoreKeys('- :', isTypingNumber),
    key(...OPEN_GAME, 'open-game'),
    appKey('/', 'find', "Find somebody's game by their name", asking(WHOSE_GAME)),
  ]),
  warning('a', "Autoplay never decides a person's game."),
  key(...CORRECT, amending('result'), A_CORRECTION),
  ...changes(
    key(
      'o z',
      'not here',
      'Mark players as absent, gone for good or back',
      amending('absence'),
      isInSwiss,
    ),
    key('=', 'swap', 'Swap two players in this round', amending('swap'), isInSwiss),
    key('p', '', 'Pair this round afresh', 'ask-to-pair-again', isInSwiss),
    key('r', 'delay', 'Put the timetable back, say for rain', 'ask-for-delay', hasTimetable),
  ),
  UNDO,
  key(...NEXT_PANEL, 'next-panel', IF_SEVERAL_PANELS),
  BACK_TO_MENU,
  ...changes(
    key('z', 'away', 'Mark a player as away, or as back', amending('presence')),
    key('t', 'move game', 'Put a game on a table of your choice', amending('table'), hasTables),
    key('l', 'latecomer', 'Let a latecomer in', amending('latecomer')),
    key('x', 'withdraw', 'Withdraw a player', amending('withdrawal')),
    key('f', 'finish', 'Finish early, as things stand', 'ask-to-finish'),
  ),
  key(...SHOW_OVERVIEW, 'show-overview', SHOWING),
  SAVE_RESULTS,
  key('n', 'rename', 'Correct a name', amending('name'), A_CORRECTION),
  ...only(isUnderWay, [
    warning('o', "z holds somebody's games while they are away, and x withdraws them for good."),
  ]),
  SEASON,
  REDO,
  WATCH,
  CONTRAST,
];

const openMarked = (_: Press, state: AppState): ActionOf<'referee'> => ({
  type: 'open-game',
  game: placeOf(gameInOverview(state)),
});
const correctMarked = (_: Press, state: AppState): ActionOf<'referee'> => ({
  type: 'start-amendment',
  amendment: 'result',
  game: screenNamed(state, 'overview').browsed,
});

/** What a referee can do to the game that is marked in the overview. */
export const REFEREE_OVERVIEW_KEYS = only(
  (state) => viewOf(state).isRefereed,
  [key(...OPEN_GAME, openMarked, isUnderWay), key(...CORRECT, correctMarked, A_CORRECTION), UNDO],
);

const picker = keysFor('picker');

const candidateCount = (state: AppState): number =>
  candidatesFor(recordOf(state, 'tournament'), picker.screen(state)).length;

const hasCandidates: Test = (state) => candidateCount(state) > 0;
const picksResult: Test = (state) => picker.screen(state).amendment === 'result';

export const PICKER_KEYS: readonly Binding[] = [
  // `/` finds a name on the screen below, so it may be pressed here too.
  appKey('/', '', '', () => undefined),
  ...NARROWING_KEYS,
  ...only(hasCandidates, [
    listKeys('choose', 'Choose a row', candidateCount),
    selectKey('pick', 'Pick it'),
    picker.key(
      's',
      'score or forfeit',
      'Type a score, draw or forfeit',
      'retype-result',
      picksResult,
    ),
  ]),
  back(),
];
