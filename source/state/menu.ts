import type { Action } from './actions';
import { type AppState, moved, openScreen, patchScreen, run } from './app-state';
import { openForm } from './forms/form';
import { GAME_TITLES, isFinished, progressOf } from './record';
import { describeSave } from './saved-games';
import type { ScreenOf } from './screens';
import { showGame } from './session';

export type MenuItem = {
  /** Its number key. Continue has none, so that the others never change. */
  digit: number | undefined;
  title: string;
  detail: string;
  open: (state: AppState) => AppState;
};

export const MENU: readonly MenuItem[] = [
  {
    title: GAME_TITLES.tournament,
    detail: 'A knockout to watch, play or referee',
    open: (state: AppState) => openForm(state, 'tournament'),
  },
  {
    title: GAME_TITLES.bingo,
    detail: '75 balls, with the cards on screen',
    open: (state: AppState) => openForm(state, 'bingo'),
  },
  {
    title: 'Host a bingo night',
    detail: 'Call for a room, and check claims',
    open: (state: AppState) => openForm(state, 'night'),
  },
  {
    title: 'Print bingo cards',
    detail: 'A PDF of numbered cards',
    open: (state: AppState) => openForm(state, 'cards'),
  },
  {
    title: 'Odds',
    detail: 'How long a game of bingo takes',
    open: (state: AppState) => openForm(state, 'odds'),
  },
  {
    title: 'Saved games',
    detail: 'Resume, watch again or delete',
    open: (state: AppState) =>
      run(openScreen(state, { name: 'saves', index: 0 }), { type: 'list-saves' }),
  },
].map((item, index) => ({ ...item, digit: index + 1 }));

export function menuItems(state: AppState): readonly MenuItem[] {
  const item = continueItem(state);
  return item ? [item, ...MENU] : MENU;
}

function continueItem({ session, unfinished }: AppState): MenuItem | undefined {
  const item = { digit: undefined, title: 'Continue' };
  if (session && !session.isReplay && !isFinished(session.record)) {
    return {
      ...item,
      detail: `${GAME_TITLES[session.record.kind]}${session.copyOf ? ' (copy)' : ''} · ${progressOf(session.record)}`,
      open: showGame,
    };
  }
  if (!unfinished || unfinished.problem !== undefined || unfinished.id === session?.id) {
    return undefined;
  }
  return {
    ...item,
    detail: describeSave(unfinished),
    open: (state) => run(state, { type: 'open-save', id: unfinished.id, fromStart: false }),
  };
}

export function reduceMenu(state: AppState, screen: ScreenOf<'menu'>, action: Action): AppState {
  const items = menuItems(state);
  switch (action.type) {
    case 'move':
      return patchScreen(state, screen, { index: moved(screen.index, action.by, items.length) });
    case 'choose':
      return (items[screen.index] ?? items[0]!).open(state);
    case 'pick':
      return MENU[action.index]!.open(state);
    default:
      return state;
  }
}
