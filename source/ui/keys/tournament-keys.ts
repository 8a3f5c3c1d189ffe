import type { AppState } from '../../state/app-state';
import { lastMove } from '../../state/history';
import type { ActionOf } from '../../state/screens';
import { recordOf } from '../../state/session';
import { candidatesFor } from '../../state/tournament/amendments';
import { gameOfMatch } from '../../state/tournament/match';
import { humansGame } from '../../state/tournament/reducer';
import { THROW_IS_FINAL } from '../../state/tournament/rules';
import { isEveryoneOut } from '../../state/tournament/standings';
import {
  gamesOf,
  type Throw,
  tournamentView,
  type TournamentView,
} from '../../state/tournament/view';
import { type Area, insideBorder } from '../display';
import { careerRows } from '../screens/tournament/careers-screen';
import { tournamentLayout } from '../screens/tournament/layout';
import {
  type Binding,
  digitKeys,
  Keys,
  listKeys,
  not,
  only,
  scrollKeys,
  selectKey,
  type Test,
} from './binding';
import { autoplay, back, EXPORT, isRewound, REDO, REPLAY, UNDO, warning } from './common';

const tournament = new Keys('tournament');
const { key, screen } = tournament;

const THROW_KEYS: Record<string, Throw> = { r: 'rock', p: 'paper', s: 'scissors' };

const viewOf = (state: AppState): TournamentView => tournamentView(recordOf(state, 'tournament'));
const isRefereed: Test = (state) => viewOf(state).isRefereed;
const isWide: Test = (state) => screen(state).isWide;
const showsWinners: Test = (state) => screen(state).winnersOf !== undefined;
const isUnderWay: Test = (state) => viewOf(state).champion === undefined && !isRewound(state);

const isOut: Test = (state) => isEveryoneOut(viewOf(state));
const listRows = (body: Area, state: AppState): number =>
  insideBorder(tournamentLayout(body, recordOf(state, 'tournament')).list).height;

export const TOURNAMENT_KEYS: readonly Binding[] = [
  ...REPLAY,
  ...only(isWide, [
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
    key('b esc', 'list', 'Whole screen: bring the list back', { type: 'toggle-wide' }),
  ]),
  ...only(showsWinners, [
    key('enter space', 'next round', "Go on from a round's winners", { type: 'next-round' }),
    scrollKeys(
      'tournament',
      '',
      'Scroll the winners',
      (body, state) =>
        gamesOf(viewOf(state), screen(state).winnersOf!).length - listRows(body, state),
    ),
  ]),
  ...only(
    (state) => viewOf(state).champion !== undefined,
    [
      scrollKeys(
        'tournament',
        'scroll',
        'At the end: scroll the standings',
        (body, state) => viewOf(state).names.length - listRows(body, state),
      ),
    ],
  ),
  key(
    'g',
    'play again',
    'At the end, or once you are out: play again',
    { type: 'play-again' },
    {
      when: (state) => !isRefereed(state) && (viewOf(state).champion !== undefined || isOut(state)),
    },
  ),
  ...only(
    (state) => isUnderWay(state) && !showsWinners(state),
    [
      ...only(not(isWide), [
        listKeys(
          'tournament',
          'choose',
          'Choose a player',
          (state) => viewOf(state).choices.length,
        ),
        ...digitKeys('tournament', 'seed', 'Type a seed number'),
        selectKey('play', 'Play that game'),
      ]),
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
    ],
  ),
  ...only(isRefereed, [
    warning('a', "Autoplay never decides a person's game."),
    key(
      'e',
      'correct',
      'Refereeing: correct an earlier result',
      { type: 'put-right', subject: 'result' },
      { when: not(isRewound) },
    ),
  ]),
  ...only((state) => isUnderWay(state) && !isRefereed(state), autoplay()),
  UNDO,
  EXPORT,
  back('menu'),
  key('b', 'bracket', 'Give the bracket the whole screen', { type: 'toggle-wide' }),
  key('P', 'PDF', 'Write the bracket as a printable PDF', { type: 'print-bracket' }),
  key(
    'n',
    'rename',
    'Correct a name',
    { type: 'put-right', subject: 'name' },
    { when: not(isRewound) },
  ),
  key(
    'l',
    'latecomer',
    'Refereeing: give a bye to a latecomer',
    { type: 'put-right', subject: 'bye' },
    { when: (state) => isRefereed(state) && isUnderWay(state) },
  ),
  key('h', 'titles', "Show each person's titles and games", { type: 'open-careers' }),
  REDO,
];

const match = new Keys('match');
const isUndecided: Test = (state) => gameOfMatch(state).canPlay;
const deciding = (type: 'point' | 'forfeit', isLeft: boolean): ActionOf<'match'> => ({
  type: 'decide',
  decision: { type, winner: isLeft ? 0 : 1 },
});

// Nobody is chosen at first, so that Enter pressed twice cannot decide a game.
const whyNot = (state: AppState): string | undefined =>
  match.screen(state).side === undefined
    ? 'Choose a player with ← or → first, or press 1 or 2.'
    : undefined;

export const MATCH_KEYS: readonly Binding[] = [
  ...only(isRefereed, [
    match.leftAndRight('choose', 'Refereeing: choose a player', (by) => ({
      type: 'point-at',
      side: by < 0 ? 0 : 1,
    })),
    match.key(
      'enter',
      'wins',
      'Refereeing: that player wins the throw',
      (_, state) => deciding('point', match.screen(state).side === 0),
      { whyNot },
    ),
    match.key(
      '1 2',
      'left or right wins',
      'Refereeing: the left or the right player wins it',
      ({ key }) => deciding('point', key === '1'),
      { label: '1 2' },
    ),
    match.key(
      'x',
      'forfeits',
      'Refereeing: the chosen player forfeits the game',
      (_, state) => deciding('forfeit', match.screen(state).side === 1),
      { whyNot },
    ),
    match.key(
      'u',
      'undo',
      'Refereeing: take back a point',
      { type: 'take-back-point' },
      {
        when: (state) =>
          viewOf(state).lastGame === gameOfMatch(state) &&
          lastMove(recordOf(state, 'tournament'))?.type === 'point',
      },
    ),
  ]),
  ...only(not(isRefereed), [
    match.key(
      'r p s',
      'throw',
      'Playing: throw rock, paper or scissors',
      ({ key }) => ({ type: 'throw', throw: THROW_KEYS[key]! }),
      { label: 'r p s', when: isUndecided },
    ),
    match.key(
      'enter space',
      'go on',
      'Playing: go on once the game is decided',
      { type: 'leave-match' },
      { when: not(isUndecided) },
    ),
    ...only(isOut, [
      match.key('w', 'watch the rest', 'Once you are out: watch the rest', {
        type: 'watch-the-rest',
      }),
      match.key('g', 'play again', 'Once you are out: play again', { type: 'play-again' }),
    ]),
    warning('u', THROW_IS_FINAL),
  ]),
  match.key('esc', 'back', 'Go back', { type: 'leave-match' }),
];

const picker = new Keys('picker');

export const PICKER_KEYS: readonly Binding[] = [
  listKeys(
    'picker',
    'choose',
    'Choose a row',
    (state) => candidatesFor(recordOf(state, 'tournament'), picker.screen(state).subject).length,
  ),
  selectKey('change', 'Change it'),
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
