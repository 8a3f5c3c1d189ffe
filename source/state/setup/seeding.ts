import { moved } from '../../text/numbers';
import {
  openScreen,
  patchScreen,
  screenNamed,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import { freshSeed, seedForSetUp } from '../core/session';
import { accepted } from '../core/settings';
import type { TournamentRecord } from '../formats/record';
import { choose, resolvedIn } from './drafts';
import { newTournament, shuffledSeeds } from './new-tournament';

/** Which of the two forms for a tournament is open. */
export function tournamentForm(state: AppState): 'tournament' | 'refereed' {
  return screenNamed(state, 'form').form === 'refereed' ? 'refereed' : 'tournament';
}

/** The tournament that the form underneath would start. */
export function plannedTournament(state: AppState): TournamentRecord {
  return newTournament(accepted(resolvedIn(state, tournamentForm(state))), seedForSetUp(state));
}

export function openSeeding(state: AppState): AppState {
  // There is no draw to show while a row is wrong, and this refuses with the reason.
  plannedTournament(state);
  return openScreen(state, { name: 'seeding', index: 0 });
}

export const reduceSeeding: ScreenReducer<'seeding'> = (state, screen, action) => {
  const { entrants } = plannedTournament(state).setup;
  const arranged = (order: readonly string[]): AppState =>
    choose(state, tournamentForm(state), { seeding: 'arranged', order });
  switch (action.type) {
    case 'shuffle':
      return {
        ...arranged(shuffledSeeds(entrants, freshSeed(state))),
        codesUsed: state.codesUsed + 1,
      };
    case 'reorder': {
      const index = moved(screen.index, action.by, entrants.length);
      return patchScreen(
        arranged(entrants.toSpliced(screen.index, 1).toSpliced(index, 0, entrants[screen.index]!)),
        screen,
        { index },
      );
    }
  }
};
