import type { AppState } from '../../state/app-state';
import { showsResults } from '../../state/bingo/reducer';
import { bingoView, type BingoView } from '../../state/bingo/view';
import { winLog } from '../../state/bingo/win-log';
import type { ScrollTo } from '../../state/common-actions';
import { isFinished } from '../../state/games';
import { recordOf } from '../../state/session';
import { type Area, insideBorder } from '../display';
import { bingoLayout, type BingoLayout, resultRows } from '../screens/bingo/layout';
import { type Binding, Keys, not, only, scrollKeys, type Test } from './binding';
import { autoplay, back, EXPORT, isRewound, REDO, REPLAY, UNDO } from './common';

const bingo = new Keys('bingo');
const { key, screen } = bingo;

const viewOf = (state: AppState): BingoView => bingoView(recordOf(state, 'bingo'));
const isOver: Test = (state) => isFinished(recordOf(state, 'bingo'));
const isOnResults: Test = (state) => showsResults(recordOf(state, 'bingo'), screen(state));
const layoutOf = (body: Area, state: AppState): BingoLayout =>
  bingoLayout(body, viewOf(state).cardCount);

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
      key('w', 'next win', 'Draw until the next win', { type: 'draw', until: 'win' }),
      key('g', 'end game', 'Draw until the game ends', { type: 'draw', until: 'game' }),
      ...autoplay(),
    ],
  ),
  ...only(isOnResults, [
    key('enter', 'play again', 'Results: play again with new cards', { type: 'play-again' }),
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
  ...only(not(isOnResults), [
    bingo.leftAndRight('cards', 'Page through the cards', (by, body, state) => ({
      type: 'turn-page',
      by,
      pageSize: layoutOf(body, state).pageSize,
    })),
    bingo.upAndDown('log', 'Scroll the win log', scrollLog),
  ]),
  REDO,
];
