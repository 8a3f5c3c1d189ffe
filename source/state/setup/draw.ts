import { moved } from '../../text/numbers';
import { type AppState, openScreen, patchScreen, screenNamed } from '../app-state';
import { freshSeed, seedForSetUp } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import type { TournamentRecord } from '../tournament/record';
import { drawn, newTournament } from '../tournament/settings';
import { choose, resolvedIn } from './drafts';
import { accepted } from './settings';

/** Which of the two forms for a tournament is open. */
export function tournamentForm(state: AppState): 'tournament' | 'refereed' {
  return screenNamed(state, 'form').form === 'refereed' ? 'refereed' : 'tournament';
}

/** The tournament that the form underneath would start. */
export function plannedTournament(state: AppState): TournamentRecord {
  return newTournament(accepted(resolvedIn(state, tournamentForm(state))), seedForSetUp(state));
}

export function openDraw(state: AppState): AppState {
  // There is no draw to show while a row is wrong, and this refuses with the reason.
  plannedTournament(state);
  return openScreen(state, { name: 'draw', index: 0 });
}

export function reduceDraw(
  state: AppState,
  screen: ScreenOf<'draw'>,
  action: ActionOf<'draw'>,
): AppState {
  const { entrants } = plannedTournament(state).setup;
  const arranged = (order: readonly string[]): AppState =>
    choose(state, tournamentForm(state), { draw: 'arranged', order });
  switch (action.type) {
    case 'shuffle':
      return { ...arranged(drawn(entrants, freshSeed(state))), codesUsed: state.codesUsed + 1 };
    case 'reorder': {
      const index = moved(screen.index, action.by, entrants.length);
      return patchScreen(
        arranged(entrants.toSpliced(screen.index, 1).toSpliced(index, 0, entrants[screen.index]!)),
        screen,
        { index },
      );
    }
  }
}
