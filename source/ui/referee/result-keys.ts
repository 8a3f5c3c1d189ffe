import type { Ruling } from '../../engine/formats/moves';
import { otherSide } from '../../engine/tournament/moves';
import type { AppState } from '../../state/core/app-state';
import { lastMove } from '../../state/core/history';
import type { ActionOf } from '../../state/core/screens';
import { recordOf } from '../../state/core/session';
import { viewOf } from '../../state/formats/panels';
import { canBeDrawn } from '../../state/formats/view';
import { gameOfResult, LONGEST_SCORE } from '../../state/referee/result';
import {
  digitKeys,
  DIGITS,
  keysFor,
  not,
  only,
  type Binding,
  type Press,
  type Test,
} from '../binding';
import { back } from '../common-keys';

const { key, screen, leftAndRight } = keysFor('result');

const asksForWinner: Test = (state) => screen(state).asksFor === 'winner';
const rule = (ruling: Ruling): ActionOf<'result'> => ({ type: 'rule', ruling });

// Nobody is chosen at first, so that Enter pressed twice cannot decide a game.
const whyNot = (state: AppState): string | undefined => {
  if (screen(state).side !== undefined) return undefined;
  return `Choose a player with ← or → first${asksForWinner(state) ? ', or press 1 or 2' : ''}.`;
};

// No result goes on from a 2, so the key that finds the next game can end it as Enter does.
const hasTypedTwo: Test = (state) =>
  screen(state).asksFor === 'written-result' &&
  screen(state).typed === '2' &&
  recordOf(state, 'tournament').setup.bestOf === 1;
const canDraw: Test = (state) =>
  screen(state).asksFor !== 'score' && canBeDrawn(viewOf(state), gameOfResult(state));
const hasPoint: Test = (state) =>
  viewOf(state).lastGame === gameOfResult(state) &&
  lastMove(recordOf(state, 'tournament'))?.type === 'point';

type Send = (press: Press, state: AppState) => ActionOf<'result'>;
const win: Send = (_, state) => rule({ type: 'point', winner: screen(state).side! });
const forfeit: Send = (_, state) =>
  rule({ type: 'forfeit', winner: otherSide(screen(state).side!) });
const winByKey: Send = ({ key }) => ({ type: 'win-by-key', side: key === '1' ? 0 : 1 });

const SCORE = { keys: `${DIGITS} - : , / ( ) ½ space`, dropped: /\t/g, longest: LONGEST_SCORE };

export const RESULT_KEYS: readonly Binding[] = [
  key('/', '', '', 'record-and-find', hasTypedTwo),
  ...only(not(asksForWinner), [
    ...digitKeys('score', 'Type one, such as 21-17, 1-1 (4-3) or several sets', SCORE),
    key('enter', 'record', 'Record it', 'record-typed'),
  ]),
  leftAndRight('choose', 'Choose a player', (by) => ({ type: 'point-at', side: by < 0 ? 0 : 1 })),
  ...only(asksForWinner, [
    key('enter', 'wins', 'That player wins the throw', win, { whyNot }),
    key('1 2', 'wins', 'The left or the right player wins it', winByKey, { label: '1 2' }),
    key(`${DIGITS} - : ½ paste`, '', '', ({ text }) => ({ type: 'switch-to-score', text })),
    key('s', 'score', 'Type a score instead', 'start-score'),
  ]),
  key('d', 'draw', 'The game is drawn', rule({ type: 'draw' }), canDraw),
  key('x', 'forfeits', 'The chosen player forfeits the game', forfeit, { whyNot }),
  key(
    'b',
    'both forfeit',
    'Both players forfeit the game, after a question',
    'ask-to-forfeit-both',
  ),
  key('u', 'undo', 'Take back a point', 'take-back-point', hasPoint),
  back(),
];
