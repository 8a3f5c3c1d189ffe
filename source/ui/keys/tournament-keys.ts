import { type AppState, screenNamed } from '../../state/app-state';
import { recordOf } from '../../state/games/session';
import type { Action, ActionOf } from '../../state/screens';
import { plannedTournament } from '../../state/setup/draw';
import { boardInView, boardsOf, gameInFocus } from '../../state/tournament/boards';
import { viewOf } from '../../state/tournament/match';
import { candidatesFor } from '../../state/tournament/picker';
import { afterwordOfLastGame } from '../../state/tournament/scouting';
import type { Amendment } from '../../state/tournament/screens';
import { isEveryoneOut } from '../../state/tournament/standings';
import { humansGame, isOver, roundOf, roundWinners, type Throw } from '../../state/tournament/view';
import { type Area, insideBorder } from '../display';
import { tournamentLayout, type TournamentLayout } from '../screens/tournament/layout';
import { seriesRows } from '../screens/tournament/series-screen';
import { tablesHeight } from '../screens/tournament/tables-pane';
import {
  type Binding,
  digitKeys,
  DIGITS,
  Keys,
  listKeys,
  not,
  only,
  pointerKeys,
  type Press,
  promptKey,
  scrollKeys,
  selectKey,
  type Test,
} from './binding';
import {
  AGAIN,
  autoplay,
  back,
  CONTRAST,
  EXPORT,
  isRewound,
  PRINT,
  REDO,
  REPLAY,
  SAVE_RESULTS,
  SHARE,
  UNDO,
  warning,
  WATCH,
} from './common';

const tournament = new Keys('tournament');
const { key, screen } = tournament;

const THROW_KEYS: Record<string, Throw> = { r: 'rock', p: 'paper', s: 'scissors' };

/** The same on the tournament's screen and in a match. */
export const THROWING = {
  keys: 'r p s',
  footer: 'throw',
  help: 'Playing: throw rock, paper or scissors',
  label: 'r p s',
  action: ({ key }: Press) => ({ type: 'throw', throw: THROW_KEYS[key]! }) as const,
};

export const isRefereed: Test = (state) => viewOf(state).isRefereed;
export const isOut: Test = (state) => isEveryoneOut(viewOf(state));
const isWholeScreen: Test = (state) => screen(state).isWholeScreen;
const showsWinners: Test = (state) => screen(state).winnersOf !== undefined;
const showsTables: Test = (state) => boardInView(viewOf(state), screen(state)) === 'tables';
const hasEnded: Test = (state) => isOver(viewOf(state));
const isUnderWay: Test = (state) => !hasEnded(state) && !isRewound(state);
const isChoosing: Test = (state) => isUnderWay(state) && !showsWinners(state);
const canThrow: Test = (state) =>
  isChoosing(state) &&
  humansGame(viewOf(state), gameInFocus(viewOf(state), screen(state))) !== undefined;
const choosesSeed: Test = (state) => !isWholeScreen(state) && !isRefereed(state);
const choosesGame: Test = (state) => !isWholeScreen(state) && isRefereed(state);
const isTypingSeed: Test = (state) => screen(state).typed !== '';
const hasJustKeyedWin: Test = (state) => screen(state).winKeys !== undefined;

function layoutOf(body: Area, state: AppState): TournamentLayout {
  const record = recordOf(state, 'tournament');
  return tournamentLayout(body, record, afterwordOfLastGame(record));
}

const CHOICES = {
  count: (state: AppState) => viewOf(state).choices.length,
  highlight: (index: number): Action => ({ screen: 'tournament', type: 'choose-game', index }),
};
const SEED_TYPING = {
  longest: 4,
  onTyped: (typed: string): Action => ({ screen: 'tournament', type: 'type-seed', typed }),
};

const scoreKeys = (keys: string, when?: Test): Binding =>
  key({ keys, when, action: ({ text }) => ({ type: 'switch-to-score', text }) });
const amending = (amendment: Amendment): ActionOf<'tournament'> => ({
  type: 'start-amendment',
  amendment,
});

export const TOURNAMENT_KEYS: readonly Binding[] = [
  ...REPLAY,
  // Straight after a win by 1 or 2, these can only be the rest of a score.
  ...only(hasJustKeyedWin, [
    scoreKeys('- :'),
    scoreKeys('/', (state) => viewOf(state).sport?.writesResultsAsScores ?? false),
    scoreKeys('space', isTypingSeed),
    scoreKeys(DIGITS, not(isChoosing)),
  ]),
  ...only(isWholeScreen, [
    scrollKeys({
      footer: 'scroll',
      help: 'Whole screen: scroll the tables',
      when: showsTables,
      hiddenRows: (body, state) => tablesHeight(viewOf(state), body.width) - body.height,
    }),
    ...only(not(showsTables), [
      tournament.upAndDown({
        footer: 'game',
        help: 'Whole screen: go up or down the bracket',
        step: (down) => ({ type: 'browse', across: 0, down }),
      }),
      tournament.leftAndRight({
        footer: 'round',
        help: 'Whole screen: go to another round',
        step: (across) => ({ type: 'browse', across, down: 0 }),
      }),
    ]),
    key({
      keys: 'b esc',
      footer: 'list',
      help: 'Whole screen: bring the list back',
      action: 'toggle-whole-screen',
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
        roundWinners(roundOf(viewOf(state), screen(state).winnersOf!)).length -
        insideBorder(layoutOf(body, state).list).height,
    }),
  ]),
  scrollKeys({
    footer: 'scroll',
    help: 'At the end: scroll the standings',
    when: hasEnded,
    hiddenRows(body, state) {
      const { board, list } = layoutOf(body, state);
      const view = viewOf(state);
      return showsTables(state)
        ? tablesHeight(view, board.width) - board.height
        : view.names.length + 2 - list.height;
    },
  }),
  key({
    keys: 'y',
    footer: 'play again',
    help: 'At the end, or once you are out: play again',
    when: (state) => !isRefereed(state) && (hasEnded(state) || isOut(state)),
    action: 'play-again',
  }),
  ...only(hasEnded, [AGAIN, SAVE_RESULTS]),
  ...only(isChoosing, [
    ...only(choosesSeed, [
      listKeys({ footer: 'choose', help: 'Choose a player', ...CHOICES }),
      ...digitKeys({ footer: 'seed', help: 'Type a seed number', ...SEED_TYPING }),
      selectKey({ footer: 'play', help: 'Play that game' }),
    ]),
    ...only(choosesGame, [
      pointerKeys({ footer: 'choose', help: 'Refereeing: choose a game', ...CHOICES }),
      ...digitKeys({ help: 'Type a seed number', ...SEED_TYPING }),
      scoreKeys('- :', isTypingSeed),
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
    ]),
    key({ keys: 'enter space', footer: 'play', help: 'Play that game', action: 'play-game' }),
    key({ ...THROWING, when: canThrow }),
  ]),
  ...only(isRefereed, [
    warning('a', "Autoplay never decides a person's game."),
    key({
      keys: 'e',
      footer: 'correct',
      help: 'Refereeing: correct an earlier result',
      when: not(isRewound),
      action: amending('result'),
    }),
  ]),
  ...only(
    (state) =>
      isRefereed(state) && isUnderWay(state) && viewOf(state).currentRound?.stage === 'swiss',
    [
      key({
        keys: 'o',
        footer: 'absent',
        help: 'Swiss: mark a player absent for this round, or back',
        action: amending('absence'),
      }),
      key({
        keys: '=',
        footer: 'swap',
        help: 'Swiss: swap two players in this round',
        action: amending('swap'),
      }),
    ],
  ),
  ...only((state) => isUnderWay(state) && !isRefereed(state), autoplay()),
  UNDO,
  key({
    keys: 'v',
    footer: 'view',
    help: 'Show the other bracket, or the tables',
    when: (state) => boardsOf(viewOf(state)).length > 1,
    action: 'next-board',
  }),
  back('menu'),
  ...only(
    isRefereed,
    only(isUnderWay, [
      key({
        keys: 'z',
        footer: 'away',
        help: 'Refereeing: mark a player as away, or as back',
        action: amending('presence'),
      }),
      key({
        keys: 't',
        footer: 'move game',
        help: 'Refereeing: put a game on a table of your choice',
        when: (state) => recordOf(state, 'tournament').setup.tables !== undefined,
        action: amending('table'),
      }),
      key({
        keys: 'l',
        footer: 'latecomer',
        help: 'Refereeing: let a latecomer in',
        action: amending('latecomer'),
      }),
      key({
        keys: 'x',
        footer: 'withdraw',
        help: 'Refereeing: withdraw a player',
        action: amending('withdrawal'),
      }),
      key({
        keys: 'f',
        footer: 'finish',
        help: 'Refereeing: finish early, as things stand',
        action: 'ask-to-finish',
      }),
    ]),
  ),
  key({
    keys: 'b',
    footer: 'whole screen',
    help: 'Give the bracket or the tables the whole screen',
    action: 'toggle-whole-screen',
  }),
  // With Caps Lock on, S is scissors.
  ...only(not(canThrow), [SAVE_RESULTS]),
  key({
    keys: 'n',
    footer: 'rename',
    help: 'Correct a name',
    when: not(isRewound),
    action: amending('name'),
  }),
  key({
    keys: 'h',
    footer: 'series',
    help: 'Show the table of all the tournaments with this title',
    action: 'open-series',
  }),
  REDO,
  WATCH,
  CONTRAST,
  PRINT,
  EXPORT,
  SHARE,
];

const picker = new Keys('picker');

export const PICKER_KEYS: readonly Binding[] = [
  listKeys({
    footer: 'choose',
    help: 'Choose a row',
    count: (state) => candidatesFor(recordOf(state, 'tournament'), picker.screen(state)).length,
  }),
  selectKey({ footer: 'pick', help: 'Pick it' }),
  picker.key({
    keys: 's',
    footer: 'score or forfeit',
    help: 'Type a score, a draw or a forfeit for that game',
    when: (state) => picker.screen(state).amendment === 'result',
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

export const SERIES_KEYS: readonly Binding[] = [
  scrollKeys({
    footer: 'scroll',
    help: 'Scroll',
    hiddenRows: (body, state) =>
      screenNamed(state, 'series').series.players.length - seriesRows(body),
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
