import type { DrawUntil } from '../../state/bingo/record';
import { cardsInView, showsResults } from '../../state/bingo/reducer';
import { bingoView, type BingoView } from '../../state/bingo/view';
import type { AppState } from '../../state/core/app-state';
import type { Action, ActionOf } from '../../state/core/screens';
import { recordOf } from '../../state/core/session';
import { isFinished } from '../../state/games/games';
import {
  appKey,
  clickIn,
  digitKeys,
  keysFor,
  not,
  only,
  scrollKeys,
  upAndDown,
  type Binding,
  type Press,
  type Test,
} from '../binding';
import {
  autoplay,
  BACK_TO_MENU,
  isReplay,
  isRewound,
  REDO,
  REPLAY,
  SAVE_RESULTS,
  UNDO,
  warning,
} from '../common-keys';
import { insideBorder, type Area } from '../display';
import { spotAt } from '../drawing/card';
import { bingoLayout, type BingoLayout } from './layout';
import { resultRows } from './results';
import { logRows } from './win-log';

const { key, screen, leftAndRight } = keysFor('bingo');

const viewOf = (state: AppState): BingoView => bingoView(recordOf(state, 'bingo'));
const isOver: Test = (state) => isFinished(recordOf(state, 'bingo'));
const isOnResults: Test = (state) => showsResults(recordOf(state, 'bingo'), screen(state));
const layoutOf = (body: Area, state: AppState): BingoLayout =>
  bingoLayout(body, recordOf(state, 'bingo'));
const isWatching: Test = (state) => recordOf(state, 'bingo').setup.human === undefined;
const canDraw: Test = (state) => !isOver(state) && !isRewound(state);
const isMarking: Test = (state) =>
  !isWatching(state) && !isOver(state) && !isReplay(state) && !screen(state).showsFlashboard;

function markClicked({ text, body }: Press, state: AppState): Action | undefined {
  const click = clickIn(text);
  if (!click) return undefined;
  const { card, cell, drawing, across, pageSize } = layoutOf(body, state);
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
    (x % card.width) - 1 - Math.floor((card.width - 2 - drawing.width) / 2),
    (y % card.height) - 1,
  );
  if (spot === undefined) return undefined;
  return { screen: 'bingo', type: 'mark-spot', place: { card: clicked.ordinal - 1, spot } };
}

const draw = (until: DrawUntil): ActionOf<'bingo'> => ({ type: 'draw', until });
const move = (across: number, down: number): ActionOf<'bingo'> => ({
  type: 'move-dauber',
  across,
  down,
});
const moveUpOrDown = ({ key }: Press): ActionOf<'bingo'> =>
  move(0, ['up', 'k'].includes(key) ? -1 : 1);
const hasChosen: Test = (state) => screen(state).typed !== '' || screen(state).dauber !== undefined;
const typesDigits: Test = (state) => viewOf(state).variant.typedAs === 'digits';
const isAtEndOfLog: Test = (state) => screen(state).scroll === 0;

function markChosen(_: Press, state: AppState): ActionOf<'bingo'> {
  const { typed, dauber } = screen(state);
  return dauber && !typed
    ? { type: 'mark-spot', place: dauber }
    : { type: 'mark-typed', text: typed };
}

function turnPage(by: number, body: Area, state: AppState): ActionOf<'bingo'> {
  return { type: 'turn-page', by, pageSize: layoutOf(body, state).pageSize };
}

/** The log scrolls back from its end, and only as much of it is worked out as is asked for. */
function scrollLog(by: number, body: Area, state: AppState): Action {
  const { width, height: visible } = insideBorder(layoutOf(body, state).log);
  const wanted = Math.max(0, screen(state).scroll - by);
  const { length } = logRows(recordOf(state, 'bingo'), visible + wanted, width);
  return { type: 'scroll-to', row: Math.max(0, length - visible) };
}

export const BINGO_KEYS: readonly Binding[] = [
  ...REPLAY,
  ...only(isMarking, [
    key('space', 'ball', 'Draw one ball', draw('ball')),
    key('enter', 'mark', 'Mark the number that is typed or pointed at', markChosen, hasChosen),
    appKey('click', 'mark', 'Mark a spot with the mouse', markClicked, ({ hasMouse }) => hasMouse),
    ...only(typesDigits, digitKeys('number', 'Type a number to mark', { longest: 2 })),
    leftAndRight('point', 'Move the dauber left or right', (across) => move(across, 0)),
    key('up down k j', '', 'Move the dauber up or down', moveUpOrDown, { label: '↑↓' }),
    warning('w g', 'You do your own marking, so the balls come one at a time.'),
    warning(
      'enter',
      'Type a number or point with the arrows, and then Enter marks it. Space draws.',
    ),
  ]),
  ...only(canDraw, [
    key('space enter', 'ball', 'Draw one ball', draw('ball')),
    key('pagedown', '', 'Draw one ball, with a clicker', draw('ball'), isAtEndOfLog),
    key('w', 'to a win', 'Draw until the next win', draw('win'), isWatching),
    key('g', 'to the end', 'Draw until the game ends', draw('game'), isWatching),
    ...autoplay(),
  ]),
  ...only(isOnResults, [
    appKey('y enter', 'play again', 'Play again with new cards', 'play-again'),
    scrollKeys('', 'Scroll', (body, state) => viewOf(state).standings.length - resultRows(body)),
  ]),
  ...only(not(isOnResults), [
    key('space enter w g', 'results', 'Show the results', 'show-results', isOver),
  ]),
  UNDO,
  { ...SAVE_RESULTS, when: isOver },
  BACK_TO_MENU,
  ...only(not(isOnResults), [
    key(
      'b',
      'board',
      'Show the called board in place of the cards, or go back',
      'toggle-flashboard',
    ),
    leftAndRight('cards', 'Page through the cards', turnPage, isWatching),
    upAndDown('log', 'Scroll the win log', scrollLog, not(isMarking)),
  ]),
  REDO,
];
