import { type AppState, screenNamed } from '../../state/app-state';
import { recordOf } from '../../state/games/session';
import type { Action } from '../../state/screens';
import { plannedTournament } from '../../state/setup/draw';
import { candidatesFor } from '../../state/tournament/amendments';
import { boardInView, boardsOf } from '../../state/tournament/boards';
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
  pointerKeys,
  promptKey,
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
const CHOICES = {
  count: (state: AppState) => viewOf(state).choices.length,
  highlight: (index: number): Action => ({ screen: 'tournament', type: 'choose-game', index }),
};
const SEED_TYPING = {
  longest: 4,
  onTyped: (typed: string): Action => ({ screen: 'tournament', type: 'type-seed', typed }),
};

const catchingScore = (keys: string, when: Test): Binding =>
  key({ keys, when, action: ({ text }) => ({ type: 'catch-score', text }) });
const puttingRight = (
  keys: string,
  footer: string,
  help: string,
  subject: Subject,
  when: Test,
): Binding => key({ keys, footer, help, when, action: { type: 'put-right', subject } });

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
      scrollKeys({
        footer: 'scroll',
        help: 'Whole screen: scroll the tables',
        hiddenRows: (body, state) => tablesHeight(viewOf(state), body.width) - body.height,
      }),
    ]),
    ...only(not(showsTables), [
      tournament.upAndDown({
        footer: 'game',
        help: 'Whole screen: go up or down the bracket',
        step: (down) => ({
          type: 'look-around',
          across: 0,
          down,
        }),
      }),
      tournament.leftAndRight({
        footer: 'round',
        help: 'Whole screen: go to another round',
        step: (across) => ({
          type: 'look-around',
          across,
          down: 0,
        }),
      }),
    ]),
    key({
      keys: 'b esc',
      footer: 'list',
      help: 'Whole screen: bring the list back',
      action: 'toggle-wide',
    }),
  ]),
  ...only(showsWinners, [
    key({
      keys: 'enter space',
      footer: 'next round',
      help: "Go on from a round's winners",
      action: 'next-round',
    }),
    scrollKeys({
      help: 'Scroll the winners',
      hiddenRows: (body, state) =>
        wonGames(viewOf(state), screen(state).winnersOf!).length -
        insideBorder(layoutOf(body, state).list).height,
    }),
  ]),
  ...only(hasEnded, [
    scrollKeys({
      footer: 'scroll',
      help: 'At the end: scroll the standings',
      hiddenRows: (body, state) =>
        (showsTables(state)
          ? tablesHeight(viewOf(state), layoutOf(body, state).board.width)
          : viewOf(state).names.length + 2) - layoutOf(body, state).side.height,
    }),
  ]),
  key({
    keys: 'y',
    footer: 'play again',
    help: 'At the end, or once you are out: play again',
    when: (state) => !isRefereed(state) && (hasEnded(state) || isOut(state)),
    action: 'play-again',
  }),
  ...only(isChoosing, [
    ...only(
      (state) => !isWide(state) && !isRefereed(state),
      [
        listKeys({
          footer: 'choose',
          help: 'Choose a player',
          ...CHOICES,
        }),
        ...digitKeys({ footer: 'seed', help: 'Type a seed number', ...SEED_TYPING }),
        selectKey({ footer: 'play', help: 'Play that game' }),
      ],
    ),
    ...only(
      (state) => !isWide(state) && isRefereed(state),
      [
        pointerKeys({
          footer: 'choose',
          help: 'Refereeing: choose a game',
          ...CHOICES,
        }),
        ...digitKeys({ help: 'Type a seed number', ...SEED_TYPING }),
        catchingScore('- :', (state) => screen(state).typed !== ''),
        key({
          keys: 'enter space',
          footer: 'result',
          help: 'Refereeing: open that game, to record its result',
          action: 'play-game',
        }),
        promptKey({
          keys: '/',
          footer: 'find',
          help: "Refereeing: find somebody's game by their name",
          prompt: { question: 'Whose game?', answer: { screen: 'tournament', type: 'find' } },
        }),
      ],
    ),
    key({ keys: 'enter space', footer: 'play', help: 'Play that game', action: 'play-game' }),
    key({
      keys: 'r p s',
      footer: 'throw',
      help: 'Playing: throw rock, paper or scissors',
      label: 'r p s',
      when: (state) => humansGame(viewOf(state), screen(state)) !== undefined,
      action: ({ key }) => ({ type: 'throw', throw: THROW_KEYS[key]! }),
    }),
  ]),
  ...only(isRefereed, [
    warning('a', "Autoplay never decides a person's game."),
    puttingRight('e', 'correct', 'Refereeing: correct an earlier result', 'result', not(isRewound)),
  ]),
  ...only((state) => isUnderWay(state) && !isRefereed(state), autoplay()),
  UNDO,
  key({
    keys: 'v',
    footer: 'view',
    help: 'Show the other bracket, or the tables',
    when: (state) => boardsOf(viewOf(state)).length > 1,
    action: 'next-board',
  }),
  EXPORT,
  back('menu'),
  key({
    keys: 'b',
    footer: 'whole screen',
    help: 'Give the bracket or the tables the whole screen',
    action: 'toggle-wide',
  }),
  PRINT,
  SHARE,
  puttingRight('n', 'rename', 'Correct a name', 'name', not(isRewound)),
  ...only(isRefereed, [
    puttingRight('l', 'latecomer', 'Refereeing: let a latecomer in', 'latecomer', isUnderWay),
    puttingRight('x', 'withdraw', 'Refereeing: withdraw a player', 'withdrawal', isUnderWay),
  ]),
  key({
    keys: 'h',
    footer: 'titles',
    help: "Show each person's titles and games",
    action: 'open-careers',
  }),
  REDO,
  WATCH,
  CONTRAST,
];

const picker = new Keys('picker');

export const PICKER_KEYS: readonly Binding[] = [
  listKeys({
    footer: 'choose',
    help: 'Choose a row',
    count: (state) =>
      candidatesFor(recordOf(state, 'tournament'), picker.screen(state).subject).length,
  }),
  selectKey({ footer: 'pick', help: 'Pick it' }),
  picker.key({
    keys: 's',
    footer: 'score or forfeit',
    help: 'Type a score, a draw or a forfeit for that game',
    when: (state) => picker.screen(state).subject === 'result',
    action: 'retype-result',
  }),
  promptKey({
    keys: '/',
    footer: 'find',
    help: 'Find a row by a name',
    prompt: { question: 'Find which name?', answer: { screen: 'picker', type: 'find' } },
  }),
  back(),
];

export const CAREERS_KEYS: readonly Binding[] = [
  scrollKeys({
    footer: 'scroll',
    help: 'Scroll',
    hiddenRows: (body, state) => screenNamed(state, 'careers').careers.length - careerRows(body),
  }),
  back('back', 'esc enter'),
];

const draw = new Keys('draw');

export const DRAW_KEYS: readonly Binding[] = [
  pointerKeys({
    footer: 'choose',
    help: 'Choose a player',
    count: (state) => plannedTournament(state).setup.entrants.length,
  }),
  draw.key({
    keys: '[ ]',
    footer: 'move',
    help: 'Move that player up or down the seeds',
    label: '[]',
    action: ({ key }) => ({ type: 'reorder', by: key === '[' ? -1 : 1 }),
  }),
  draw.key({ keys: 's', footer: 'shuffle', help: 'Draw again at random', action: 'shuffle' }),
  back('done', 'enter esc'),
];
