import { type AppState, screenNamed } from '../../state/app-state';
import { isBingoFinished } from '../../state/bingo/record';
import { showsResults } from '../../state/bingo/reducer';
import { bingoView } from '../../state/bingo/view';
import { recordOf } from '../../state/session';
import type { Area } from '../display';
import { bingoLayout, type BingoLayout, resultRows } from '../screens/bingo/layout';
import {
  type Binding,
  CHOOSE,
  key,
  leftAndRight,
  not,
  only,
  type Test,
  upAndDown,
} from './binding';
import { autoplay, back, EXPORT, isRewound, REDO, REPLAY, UNDO } from './common';

const isOver: Test = (state) => isBingoFinished(recordOf(state, 'bingo'));
const isOnResults: Test = (state) =>
  showsResults(recordOf(state, 'bingo'), screenNamed(state, 'bingo'));
const layoutOf = (body: Area, state: AppState): BingoLayout =>
  bingoLayout(body, bingoView(recordOf(state, 'bingo')).cardCount);

export const BINGO_KEYS: readonly Binding[] = [
  ...only(isRewound, REPLAY),
  ...only(
    (state) => !isOver(state) && !isRewound(state),
    [
      key(
        'space',
        'ball',
        'Draw one ball (Enter does too)',
        { type: 'draw', until: 'ball' },
        { keys: ['space', 'enter'] },
      ),
      key(
        'pagedown',
        undefined,
        'Draw one ball, with a clicker',
        { type: 'draw', until: 'ball' },
        { when: (state) => screenNamed(state, 'bingo').scroll === 0 },
      ),
      key('w', 'next win', 'Draw until the next win', { type: 'draw', until: 'win' }),
      key('g', 'end game', 'Draw until the game ends', { type: 'draw', until: 'game' }),
      ...autoplay(),
    ],
  ),
  key(
    'space',
    'results',
    'After the last game: show the results',
    { type: 'draw', until: 'ball' },
    {
      keys: ['space', 'enter', 'w', 'g'],
      when: (state) => isOver(state) && !isOnResults(state),
    },
  ),
  ...only(isOnResults, [
    key('enter', 'play again', 'Results: play again with new cards', CHOOSE),
    upAndDown(undefined, 'Results: scroll', (by, { body }, state) => ({
      type: 'scroll',
      by,
      visible: resultRows(body, recordOf(state, 'bingo').setup.players.length),
    })),
  ]),
  key(
    'b',
    'board',
    'Show the called board in place of the cards, or the cards again',
    { type: 'toggle-board' },
    { when: not(isOnResults) },
  ),
  UNDO,
  EXPORT,
  back('menu'),
  ...only(not(isOnResults), [
    leftAndRight('cards', 'Page through the cards', (by, { body }, state) => ({
      type: 'turn-page',
      by,
      pageSize: layoutOf(body, state).pageSize,
    })),
    upAndDown('log', 'Scroll the win log', (by, { body }, state) => ({
      type: 'scroll',
      by,
      visible: layoutOf(body, state).log.height - 2,
    })),
  ]),
  REDO,
];
