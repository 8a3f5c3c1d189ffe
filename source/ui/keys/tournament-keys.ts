import type { AppState } from '../../state/app-state';
import { recordOf } from '../../state/games/session';
import { candidatesFor } from '../../state/tournament/amendments';
import { boardInView, boardsOf } from '../../state/tournament/boards';
import { plannedTournament } from '../../state/tournament/draw-screen';
import { humansGame } from '../../state/tournament/reducer';
import { afterwordOfLastGame } from '../../state/tournament/scouting';
import type { Subject } from '../../state/tournament/screens';
import { isEveryoneOut } from '../../state/tournament/standings';
import {
  isOver,
  type Throw,
  tournamentView,
  type TournamentView,
  wonGames,
} from '../../state/tournament/view';
import { moved } from '../../text/numbers';
import { type Area, insideBorder } from '../display';
import { careerRows } from '../screens/tournament/careers-screen';
import { tournamentLayout, type TournamentLayout } from '../screens/tournament/layout';
import { tablesHeight } from '../screens/tournament/tables-layout';
import {
  type Binding,
  digitKeys,
  DIGITS,
  Keys,
  listKeys,
  not,
  only,
  scrollKeys,
  selectKey,
  type Test,
} from './binding';
import {
  autoplay,
  back,
  CONTRAST,
  EXPORT,
  isRewound,
  PRINT,
  REDO,
  REPLAY,
  SHARE,
  UNDO,
  warning,
  WATCH,
} from './common';

const tournament = new Keys('tournament');
const { key, screen } = tournament;

export const THROW_KEYS: Record<string, Throw> = { r: 'rock', p: 'paper', s: 'scissors' };

export const viewOf = (state: AppState): TournamentView =>
  tournamentView(recordOf(state, 'tournament'));
export const isRefereed: Test = (state) => viewOf(state).isRefereed;
export const isOut: Test = (state) => isEveryoneOut(viewOf(state));
const isWide: Test = (state) => screen(state).isWide;
const showsWinners: Test = (state) => screen(state).winnersOf !== undefined;
const showsTables: Test = (state) => boardInView(viewOf(state), screen(state)) === 'tables';
const hasEnded: Test = (state) => isOver(viewOf(state));
const isUnderWay: Test = (state) => !hasEnded(state) && !isRewound(state);
const isChoosing: Test = (state) => isUnderWay(state) && !showsWinners(state);

const layoutOf = (body: Area, state: AppState): TournamentLayout =>
  tournamentLayout(
    body,
    recordOf(state, 'tournament'),
    afterwordOfLastGame(recordOf(state, 'tournament')),
  );
const catchingScore = (keys: string, when: Test): Binding =>
  key(keys, '', '', ({ text }) => ({ type: 'catch-score', text }), { when });
const puttingRight = (
  keys: string,
  word: string,
  help: string,
  subject: Subject,
  when: Test,
): Binding => key(keys, word, help, { type: 'put-right', subject }, { when });

export const TOURNAMENT_KEYS: readonly Binding[] = [
  ...REPLAY,
  // Straight after a win by 1 or 2, these can only be the rest of a score.
  ...only(
    (state) => screen(state).keyed !== undefined,
    [
      catchingScore('- :', () => true),
      catchingScore('space', (state) => screen(state).typed !== ''),
      catchingScore(DIGITS, not(isChoosing)),
    ],
  ),
  ...only(isWide, [
    ...only(showsTables, [
      scrollKeys(
        'tournament',
        'scroll',
        'Whole screen: scroll the tables',
        (body, state) => tablesHeight(viewOf(state), body.width) - body.height,
      ),
    ]),
    ...only(not(showsTables), [
      tournament.upAndDown('game', 'Whole screen: go up or down the bracket', (down) => ({
        type: 'look-around',
        across: 0,
        down,
      })),
      tournament.leftAndRight('round', 'Whole screen: go to another round', (across) => ({
        type: 'look-around',
        across,
        down: 0,
      })),
    ]),
    key('b esc', 'list', 'Whole screen: bring the list back', { type: 'toggle-wide' }),
  ]),
  ...only(showsWinners, [
    key('enter space', 'next round', "Go on from a round's winners", { type: 'next-round' }),
    scrollKeys(
      'tournament',
      '',
      'Scroll the winners',
      (body, state) =>
        wonGames(viewOf(state), screen(state).winnersOf!).length -
        insideBorder(layoutOf(body, state).list).height,
    ),
  ]),
  ...only(hasEnded, [
    scrollKeys(
      'tournament',
      'scroll',
      'At the end: scroll the standings',
      (body, state) =>
        (showsTables(state)
          ? tablesHeight(viewOf(state), layoutOf(body, state).board.width)
          : viewOf(state).names.length + 2) - layoutOf(body, state).side.height,
    ),
  ]),
  key(
    'y',
    'play again',
    'At the end, or once you are out: play again',
    { type: 'play-again' },
    { when: (state) => !isRefereed(state) && (hasEnded(state) || isOut(state)) },
  ),
  ...only(isChoosing, [
    ...only(
      (state) => !isWide(state) && !isRefereed(state),
      [
        listKeys(
          'tournament',
          'choose',
          'Choose a player',
          (state) => viewOf(state).choices.length,
        ),
        ...digitKeys('tournament', 'seed', 'Type a seed number'),
        selectKey('play', 'Play that game'),
      ],
    ),
    ...only(
      (state) => !isWide(state) && isRefereed(state),
      [
        tournament.upAndDown('choose', 'Refereeing: choose a game', (by, _, state) => ({
          type: 'highlight',
          index: moved(screen(state).index, by, viewOf(state).choices.length),
        })),
        ...digitKeys('tournament', '', 'Type a seed number'),
        catchingScore('- :', (state) => screen(state).typed !== ''),
        key('enter space', 'result', 'Refereeing: open that game, to record its result', {
          type: 'play-game',
        }),
        key('/', 'find', "Refereeing: find somebody's game by their name", { type: 'ask-to-find' }),
      ],
    ),
    key('enter space', 'play', 'Play that game', { type: 'play-game' }),
    key(
      'r p s',
      'throw',
      'Playing: throw rock, paper or scissors',
      ({ key }) => ({ type: 'throw', throw: THROW_KEYS[key]! }),
      {
        label: 'r p s',
        when: (state) => humansGame(viewOf(state), screen(state)) !== undefined,
      },
    ),
  ]),
  ...only(isRefereed, [
    warning('a', "Autoplay never decides a person's game."),
    puttingRight('e', 'correct', 'Refereeing: correct an earlier result', 'result', not(isRewound)),
  ]),
  ...only((state) => isUnderWay(state) && !isRefereed(state), autoplay()),
  UNDO,
  key(
    'v',
    'view',
    'Show the other bracket, or the tables',
    { type: 'next-board' },
    { when: (state) => boardsOf(viewOf(state)).length > 1 },
  ),
  EXPORT,
  back('menu'),
  key('b', 'whole screen', 'Give the bracket or the tables the whole screen', {
    type: 'toggle-wide',
  }),
  PRINT,
  SHARE,
  puttingRight('n', 'rename', 'Correct a name', 'name', not(isRewound)),
  ...only(isRefereed, [
    puttingRight('l', 'latecomer', 'Refereeing: let a latecomer in', 'latecomer', isUnderWay),
    puttingRight('x', 'withdraw', 'Refereeing: withdraw a player', 'withdrawal', isUnderWay),
  ]),
  key('h', 'titles', "Show each person's titles and games", { type: 'open-careers' }),
  REDO,
  WATCH,
  CONTRAST,
];

const picker = new Keys('picker');

export const PICKER_KEYS: readonly Binding[] = [
  listKeys(
    'picker',
    'choose',
    'Choose a row',
    (state) => candidatesFor(recordOf(state, 'tournament'), picker.screen(state).subject).length,
  ),
  selectKey('pick', 'Pick it'),
  picker.key(
    's',
    'score or forfeit',
    'Type a score, a draw or a forfeit for that game',
    { type: 'retype-result' },
    { when: (state) => picker.screen(state).subject === 'result' },
  ),
  picker.key('/', 'find', 'Find a row by a name', { type: 'ask-to-find' }),
  back(),
];

const careers = new Keys('careers');

export const CAREERS_KEYS: readonly Binding[] = [
  scrollKeys(
    'careers',
    'scroll',
    'Scroll',
    (body, state) => careers.screen(state).careers.length - careerRows(body),
  ),
  back('back', 'esc enter'),
];

const draw = new Keys('draw');

export const DRAW_KEYS: readonly Binding[] = [
  draw.upAndDown('choose', 'Choose a player', (by, _, state) => ({
    type: 'highlight',
    index: moved(draw.screen(state).index, by, plannedTournament(state).setup.entrants.length),
  })),
  draw.key(
    '[ ]',
    'move',
    'Move that player up or down the seeds',
    ({ key }) => ({ type: 'reorder', by: key === '[' ? -1 : 1 }),
    { label: '[]' },
  ),
  draw.key('s', 'shuffle', 'Draw again at random', { type: 'shuffle' }),
  back('done', 'enter esc'),
];
