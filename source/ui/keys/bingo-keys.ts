import type { AppState } from '../../state/app-state';
import { cardsInView, showsResults } from '../../state/bingo/reducer';
import { bingoView, type BingoView } from '../../state/bingo/view';
import { winLog } from '../../state/bingo/win-log';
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
  upAndDown,
} from './binding';
import {
  autoplay,
  back,
  EXPORT,
  isReplay,
  isRewound,
  REDO,
  REPLAY,
  SAVE_RESULTS,
  UNDO,
  warning,
} from './common';

const bingo = new Keys('bingo');
const { key, screen } = bingo;

const viewOf = (state: AppState): BingoView => bingoView(recordOf(state, 'bingo'));
const isOver: Test = (state) => isFinished(recordOf(state, 'bingo'));
const isOnResults: Test = (state) => showsResults(recordOf(state, 'bingo'), screen(state));
const layoutOf = (body: Area, state: AppState): BingoLayout =>
  bingoLayout(body, recordOf(state, 'bingo'), screen(state).showsBoard);
const isWatching: Test = (state) => recordOf(state, 'bingo').setup.human === undefined;
const canDraw: Test = (state) => !isOver(state) && !isRewound(state);
const isMarking: Test = (state) =>
  !isWatching(state) && !isOver(state) && !isReplay(state) && !screen(state).showsBoard;

function markClicked({ text, body }: Press, state: AppState): Action | undefined {
  const click = clickIn(text);
  if (!click) return undefined;
  const { card, cell, inset, across, pageSize } = layoutOf(body, state);
  // The cards start below the header, and each has a border.
  const [x, y] = [click.x, click.y - 1];
  const [column, row] = [Math.floor(x / card.width), Math.floor(y / card.height)];
  const cards = cardsInView(recordOf(state, 'bingo'), screen(state), pageSize);
  const clicked = cards[row * across + column];
  if (!clicked || column >= across) return undefined;
  const { variant } = viewOf(state);
  const spot = spotAt(
    variant,
    clicked.numbers,
    cell,
    (x % card.width) - 1,
    (y % card.height) - inset,
  );
  if (spot === undefined) return undefined;
  return { screen: 'bingo', type: 'mark-spot', place: { card: clicked.ordinal - 1, spot } };
}

const DRAW_BALL = { help: 'Draw one ball', action: { type: 'draw', until: 'ball' } } as const;

const MARKING_KEYS = only(isMarking, [
  key({ keys: 'space', footer: 'ball', ...DRAW_BALL }),
  key({
    keys: 'enter',
    footer: 'mark',
    help: 'Playing: mark the number that is typed or pointed at',
    when: (state) => screen(state).typed !== '' || screen(state).dauber !== undefined,
    action(_, state) {
      const { typed, dauber } = screen(state);
      return dauber && !typed
        ? { type: 'mark-spot', place: dauber }
        : { type: 'mark-typed', text: typed };
    },
  }),
  appKey({
    keys: 'click',
    when: ({ hasMouse }) => hasMouse,
    footer: 'mark',
    help: 'Playing: mark a spot with the mouse',
    action: markClicked,
  }),
  ...only(
    (state) => viewOf(state).variant.typedAs === 'digits',
    digitKeys({ footer: 'number', help: 'Playing: type a number to mark', longest: 2 }),
  ),
  bingo.leftAndRight({
    footer: 'point',
    help: 'Playing: move the dauber left or right',
    step: (across) => ({ type: 'move-dauber', across, down: 0 }),
  }),
  key({
    keys: 'up down k j',
    help: 'Playing: move the dauber up or down',
    label: '↑↓',
    action: ({ key }) => ({
      type: 'move-dauber',
      across: 0,
      down: ['up', 'k'].includes(key) ? -1 : 1,
    }),
  }),
  warning('w g', 'You do your own marking, so the balls come one at a time.'),
  warning('enter', 'Type a number or point with the arrows, and then Enter marks it. Space draws.'),
]);

/** The log scrolls back from its end, and only as much of it is worked out as is asked for. */
function scrollLog(by: number, body: Area, state: AppState): Action {
  const visible = insideBorder(layoutOf(body, state).log ?? body).height;
  const wanted = Math.max(0, screen(state).scroll - by);
  const { length } = winLog(recordOf(state, 'bingo'), visible + wanted);
  return { type: 'scroll-to', row: Math.max(0, length - visible) };
}

export const BINGO_KEYS: readonly Binding[] = [
  ...REPLAY,
  ...MARKING_KEYS,
  ...only(canDraw, [
    key({ keys: 'space enter', footer: 'ball', ...DRAW_BALL }),
    key({
      keys: 'pagedown',
      help: 'Draw one ball, with a clicker',
      when: (state) => screen(state).scroll === 0,
      action: { type: 'draw', until: 'ball' },
    }),
    key({
      keys: 'w',
      footer: 'next win',
      help: 'Draw until the next win',
      when: isWatching,
      action: { type: 'draw', until: 'win' },
    }),
    key({
      keys: 'g',
      footer: 'end game',
      help: 'Draw until the game ends',
      when: isWatching,
      action: { type: 'draw', until: 'game' },
    }),
    ...autoplay(),
  ]),
  ...only(isOnResults, [
    key({
      keys: 'y enter',
      footer: 'play again',
      help: 'Results: play again with new cards',
      action: 'play-again',
    }),
    scrollKeys({
      help: 'Results: scroll',
      hiddenRows: (body, state) => viewOf(state).standings.length - resultRows(body),
    }),
  ]),
  ...only(not(isOnResults), [
    key({
      keys: 'space enter w g',
      footer: 'results',
      help: 'After the last game: show the results',
      when: isOver,
      action: 'show-results',
    }),
    key({
      keys: 'b',
      footer: 'board',
      help: 'Show the called board in place of the cards, or the cards again',
      action: 'toggle-board',
    }),
  ]),
  UNDO,
  ...only(isOver, [SAVE_RESULTS]),
  EXPORT,
  back('menu'),
  ...only(not(isOnResults), [
    bingo.leftAndRight({
      footer: 'cards',
      help: 'Page through the cards',
      when: isWatching,
      step: (by, body, state) => ({
        type: 'turn-page',
        by,
        pageSize: layoutOf(body, state).pageSize,
      }),
    }),
    upAndDown({ footer: 'log', help: 'Scroll the win log', when: not(isMarking), step: scrollLog }),
  ]),
  REDO,
];
