import { openScreen, run, type AppState, type ScreenReducer } from '../core/app-state';
import { GAMES, isFinished, progressOf } from '../games/games';
import { sessionTitle, showGame } from '../games/start';
import type { FormName } from '../setup/form-settings';
import { openSetUp } from '../setup/start-from';
import { describeSave } from './saved-games';

/** Continue has no number key, so that the others never change. `group` heads the items from there on. */
export type MenuItem = {
  title: string;
  detail: string;
  group?: string;
  digit?: number;
  open: (state: AppState) => AppState;
};

const setUp =
  (form: FormName) =>
  (state: AppState): AppState =>
    openSetUp(state, form);

export const MENU: readonly MenuItem[] = [
  {
    group: 'Play',
    title: GAMES.tournament.name,
    detail: 'A knockout of 16, to watch or play',
    open: setUp('tournament'),
  },
  { title: GAMES.bingo.name, detail: 'Watch it, or mark your own cards', open: setUp('bingo') },
  {
    group: 'For a room',
    title: 'Host a bingo night',
    detail: '75-ball, 90-ball or words',
    open: setUp('night'),
  },
  { title: 'Print bingo cards', detail: 'On paper or for phones', open: setUp('cards') },
  {
    title: 'Run a tournament',
    detail: 'Knockout, league or Swiss, any sport',
    open: setUp('refereed'),
  },
  {
    group: 'Earlier',
    title: 'Saved games',
    detail: 'Resume, run again or delete',
    open: (state: AppState) =>
      run(openScreen(state, { name: 'saves', index: 0, saves: [] }), { type: 'list-saves' }),
  },
].map((item, index) => ({ ...item, digit: index + 1 }));

export function menuItems({ session, unfinished }: AppState): readonly MenuItem[] {
  const title = 'Continue';
  if (session && !session.isReplay && !isFinished(session.record)) {
    return [
      { title, detail: `${sessionTitle(session)} · ${progressOf(session.record)}`, open: showGame },
      ...MENU,
    ];
  }
  if (!unfinished || unfinished.id === session?.id) return MENU;
  const open = (state: AppState): AppState => run(state, { type: 'open-save', id: unfinished.id });
  return [{ title, detail: describeSave(unfinished), open }, ...MENU];
}

export const reduceMenu: ScreenReducer<'menu'> = (state, _, { index }) => {
  return menuItems(state)[index]!.open(state);
};
