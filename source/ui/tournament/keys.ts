import type { Throw } from '../../engine/tournament/moves';
import type { AppState } from '../../state/core/app-state';
import type { Action, ActionOf } from '../../state/core/screens';
import { gameScreen, recordOf } from '../../state/core/session';
import { isThrowFinal, THROW_IS_FINAL } from '../../state/tournament/reducer';
import { isDecided } from '../../state/tournament/replay';
import { isEveryoneOut, matchAt, personsGame, playViewOf } from '../../state/tournament/view';
import {
  appKey,
  digitKeys,
  keysFor,
  listKeys,
  not,
  only,
  scrollKeys,
  selectKey,
  type Binding,
  type Press,
  type Test,
} from '../binding';
import {
  autoplay,
  BACK_TO_MENU,
  CONTRAST,
  isRewound,
  REDO,
  REPLAY,
  SAVE_RESULTS,
  SHOWING,
  UNDO,
  warning,
} from '../common-keys';
import { insideBorder, type Area } from '../display';
import { endingScrollKeys, gameInOverview, SHOW_OVERVIEW } from '../formats/keys';
import { tournamentLayout, type TournamentLayout } from './layout';

const { key, screen } = keysFor('tournament');
const match = keysFor('match');

const THROW_KEYS: Record<string, Throw> = { r: 'rock', p: 'paper', s: 'scissors' };

const toThrow = ({ key }: Press): { type: 'throw'; throw: Throw } => ({
  type: 'throw',
  throw: THROW_KEYS[key]!,
});
const THROW = ['r p s', 'throw', 'Throw rock, paper or scissors', toThrow] as const;

const layoutOf = (body: Area, state: AppState): TournamentLayout =>
  tournamentLayout(body, recordOf(state, 'tournament'));

const PLAY = ['play', 'Play that game'] as const;

const hasEnded: Test = (state) => playViewOf(state).currentRound === undefined;
const isOut: Test = (state) => isEveryoneOut(playViewOf(state));
const showsWinners: Test = (state) => screen(state).showsWinners;
const isUnderWay: Test = (state) => !hasEnded(state) && !isRewound(state);
const hasRounds: Test = (state) => !playViewOf(state).isDuel;
const isChoosing: Test = (state) => isUnderWay(state) && !showsWinners(state);
const canThrow: Test = (state) =>
  isChoosing(state) && personsGame(playViewOf(state), screen(state).index) !== undefined;

const isDone: Test = (state) => hasEnded(state) || isOut(state);
const canPickSeed: Test = (state) => isChoosing(state) && hasRounds(state);

const seedCount = (state: AppState): number => playViewOf(state).unplayed.length;
const hiddenWinners = (body: Area, state: AppState): number =>
  playViewOf(state).rounds.at(-2)!.winners.length - insideBorder(layoutOf(body, state).list).height;
const chooseSeed = (index: number): Action => ({
  screen: 'tournament',
  type: 'choose-seed',
  index,
});
const typeSeed = (typed: string): Action => ({ screen: 'tournament', type: 'type-seed', typed });

const PLAY_AGAIN = appKey('y', 'play again', 'Play again', 'play-again', isDone);

const UNDO_GAME: Binding = {
  ...UNDO,
  whyNot: (state) => (isThrowFinal(state) ? THROW_IS_FINAL : UNDO.whyNot!(state)),
};

export const TOURNAMENT_KEYS: readonly Binding[] = [
  ...REPLAY,
  key('enter space', 'next round', "Go on from a round's winners", 'next-round', showsWinners),
  scrollKeys('', 'Scroll the winners', hiddenWinners, showsWinners),
  ...only(hasEnded, only(hasRounds, [endingScrollKeys(layoutOf, screen)])),
  PLAY_AGAIN,
  { ...SAVE_RESULTS, when: hasEnded },
  key(...THROW, { label: 'r p s', when: canThrow }),
  ...only(canPickSeed, [
    listKeys('choose', 'Choose a player', seedCount, chooseSeed),
    ...digitKeys('seed', 'Type a seed number', { longest: 4, onTyped: typeSeed }),
    selectKey(...PLAY),
    key('space', ...PLAY, 'play-game'),
  ]),
  ...only(isUnderWay, only(hasRounds, autoplay())),
  UNDO_GAME,
  BACK_TO_MENU,
  key(...SHOW_OVERVIEW, 'show-overview', { ...SHOWING, when: hasRounds }),
  // With Caps Lock on, S is scissors.
  { ...SAVE_RESULTS, when: not(canThrow) },
  REDO,
  CONTRAST,
];

const isPlayedHere: Test = (state) => gameScreen(state).name === 'tournament';
const playMarked = (_: Press, state: AppState): ActionOf<'tournament'> => ({
  type: 'play-game',
  seed: gameInOverview(state).seeds[0],
});
const whyNot: Binding['whyNot'] = (state) =>
  gameInOverview(state).canPlay ? undefined : 'That game cannot be played now.';

/** What a player can do while the overview has the whole screen. */
export const TOURNAMENT_OVERVIEW_KEYS = only(isPlayedHere, [
  ...only(isUnderWay, [key('enter space', ...PLAY, playMarked, { whyNot }), ...autoplay()]),
  UNDO_GAME,
]);

const isUndecided: Test = (state) => !isDecided(matchAt(playViewOf(state), match.screen(state)));

export const MATCH_KEYS: readonly Binding[] = [
  match.key(...THROW, { label: 'r p s', when: isUndecided }),
  match.key(
    'enter space',
    'go on',
    'Go on once the game is decided',
    'leave-match',
    not(isUndecided),
  ),
  ...only(isOut, [
    match.key('w', 'watch the rest', 'Watch the rest', 'watch-the-rest'),
    PLAY_AGAIN,
  ]),
  warning('u', THROW_IS_FINAL),
  match.key('esc', 'back', 'Go back', 'leave-match'),
];
