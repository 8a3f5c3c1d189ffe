import { type AppState, openScreen, run } from '../app-state';
import { GAMES, isFinished, progressOf } from '../games/games';
import { sessionTitle, showGame } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import { openForm } from '../setup/drafts';
import type { FormName } from '../setup/tables';
import { describeSave } from './saved-games';

type Entry = { title: string; detail: string };
/** Continue has no number key, so that the others never change. */
export type MenuItem = Entry & { digit?: number; open: (state: AppState) => AppState };

const SET_UPS: Record<FormName, Entry> = {
  tournament: { title: GAMES.tournament.name, detail: 'Watch, play, or run any tournament' },
  bingo: { title: GAMES.bingo.name, detail: 'Watch it, or mark your own cards' },
  night: { title: 'Host a bingo night', detail: '75-ball, 90-ball or words, for a room' },
  cards: { title: 'Print bingo cards', detail: 'On paper or for phones' },
  odds: { title: 'Odds', detail: 'How long a game of bingo takes' },
};

export const MENU: readonly MenuItem[] = [
  ...Object.entries(SET_UPS).map(([form, entry]) => ({
    open: (state: AppState) => openForm(state, form as FormName),
    ...entry,
  })),
  {
    title: 'Saved games',
    detail: 'Resume, watch again or delete',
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
  const open = (state: AppState): AppState =>
    run(state, { type: 'open-save', id: unfinished.id, fromStart: false });
  return [{ title, detail: describeSave(unfinished), open }, ...MENU];
}

export function reduceMenu(
  state: AppState,
  _: ScreenOf<'menu'>,
  { index }: ActionOf<'menu'>,
): AppState {
  return menuItems(state)[index]!.open(state);
}
