import type { AppState } from '../../state/app-state';
import { cardsInView, showsResults } from '../../state/bingo/reducer';
import { bingoView, type BingoView } from '../../state/bingo/view';
import { winLog } from '../../state/bingo/win-log';
import type { ScrollTo } from '../../state/games/actions';
import { isFinished } from '../../state/games/games';
import { recordOf } from '../../state/games/session';
import type { Action } from '../../state/screens';
import { type Area, insideBorder } from '../display';
import { spotAt } from '../drawing/card';
import { bingoLayout, type BingoLayout, resultRows } from '../screens/bingo/layout';
import {
  appKey,
  type Binding,
  clickIn,
  digitKeys,
  Keys,
  not,
  only,
  type Press,
  scrollKeys,
  type Test,
} from './binding';
import { autoplay, back, EXPORT, isReplay, isRewound, REDO, REPLAY, UNDO, warning } from './common';

const bingo = new Keys('bingo');
const { key, screen } = bingo;

const viewOf = (state: AppState): BingoView => bingoView(recordOf(state, 'bingo'));
const isOver: Test = (state) => isFinished(recordOf(state, 'bingo'));
const isOnResults: Test = (state) => showsResults(recordOf(state, 'bingo'), screen(state));
const layoutOf = (body: Area, state: AppState): BingoLayout =>
  bingoLayout(body, recordOf(state, 'bingo'));
const isWatching: Test = (state) => recordOf(state, 'bingo').setup.human === undefined;
const isMarking: Test = (state) =>
  !isWatching(state) && !isOver(state) && !isReplay(state) && !screen(state).showsBoard;

function markClicked({ text, body }: Press, state: AppState): Action | undefined {
  const record = recordOf(state, 'bingo');
  const { card, cell, across, pageSize } = layoutOf(body, state);
  const [x, y] = [clickIn(text)!.x, clickIn(text)!.y - 1];
  const column = Math.floor(x / card.width);
  const clicked =
    column < across
      ? cardsInView(record, screen(state), pageSize)[Math.floor(y / card.height) * across + column]
      : undefined;
  const spot =
    clicked &&
    spotAt(
      viewOf(state).variant,
      clicked.numbers,
      cell,
      (x % card.width) - 1,
      (y % card.height) - 1,
    );
  return spot === undefined
    ? undefined
    : { screen: 'bingo', type: 'mark-spot', place: { card: clicked!.ordinal - 1, spot } };
}

const MARKING_KEYS = only(isMarking, [
  key(
    'enter',
    'mark',
    'Playing: mark the number that is typed or pointed at',
    (_, state) => ({ type: 'mark-typed', text: screen(state).typed }),
    { when: (state) => screen(state).typed !== '' },
  ),
  key(
    'enter',
    'mark',
    'Playing: mark the number that is typed or pointed at',
    (_, state) => ({ type: 'mark-spot', place: screen(state).dauber! }),
    { when: (state) => screen(state).dauber !== undefined },
  ),
  appKey(
    'click',
    'mark',
    'Playing: mark a spot with the mouse',
    (press, state) => clickIn(press.text) && markClicked(press, state),
  ),
  ...only(
    (state) => viewOf(state).variant.isNumeric,
    digitKeys('bingo', 'number', 'Playing: type a number to mark'),
  ),
  bingo.leftAndRight('point', 'Playing: move the dauber left or right', (across) => ({
    type: 'move-dauber',
    across,
    down: 0,
  })),
  key(
    'up down k j',
    '',
    'Playing: move the dauber up or down',
    ({ key }) => ({ type: 'move-dauber', across: 0, down: ['up', 'k'].includes(key) ? -1 : 1 }),
    { label: '↑↓' },
  ),
  warning('w g', 'You mark your own cards, so the balls come one at a time.'),
  warning('enter', 'Type a number or point with the arrows, and then Enter marks it. Space draws.'),
]);

/** The log scrolls back from its end, and only as much of it is worked out as is asked for. */
function scrollLog(by: number, body: Area, state: AppState): ScrollTo {
  const visible = insideBorder(layoutOf(body, state).log).height;
  const wanted = Math.max(0, screen(state).scroll - by);
  return {
    type: 'scroll-to',
    row: Math.max(0, winLog(recordOf(state, 'bingo'), visible + wanted).length - visible),
  };
}

export const BINGO_KEYS: readonly Binding[] = [
  ...REPLAY,
  ...only(isMarking, [key('space', 'ball', 'Draw one ball', { type: 'draw', until: 'ball' })]),
  ...MARKING_KEYS,
  ...only(
    (state) => !isOver(state) && !isRewound(state),
    [
      key('space enter', 'ball', 'Draw one ball', { type: 'draw', until: 'ball' }),
      key(
        'pagedown',
        '',
        'Draw one ball, with a clicker',
        { type: 'draw', until: 'ball' },
        { when: (state) => screen(state).scroll === 0 },
      ),
      key(
        'w',
        'next win',
        'Draw until the next win',
        { type: 'draw', until: 'win' },
        { when: isWatching },
      ),
      key(
        'g',
        'end game',
        'Draw until the game ends',
        { type: 'draw', until: 'game' },
        { when: isWatching },
      ),
      ...autoplay(),
    ],
  ),
  ...only(isOnResults, [
    key('y enter', 'play again', 'Results: play again with new cards', { type: 'play-again' }),
    scrollKeys(
      'bingo',
      '',
      'Results: scroll',
      (body, state) => viewOf(state).standings.length - resultRows(body),
    ),
  ]),
  ...only(not(isOnResults), [
    key(
      'space enter w g',
      'results',
      'After the last game: show the results',
      { type: 'show-results' },
      { when: isOver },
    ),
    key('b', 'board', 'Show the called board in place of the cards, or the cards again', {
      type: 'toggle-board',
    }),
  ]),
  UNDO,
  EXPORT,
  back('menu'),
  ...only(
    (state) => !isOnResults(state) && isWatching(state),
    [
      bingo.leftAndRight('cards', 'Page through the cards', (by, body, state) => ({
        type: 'turn-page',
        by,
        pageSize: layoutOf(body, state).pageSize,
      })),
    ],
  ),
  ...only(not(isOnResults), [
    { ...bingo.upAndDown('log', 'Scroll the win log', scrollLog), when: not(isMarking) },
  ]),
  REDO,
];
