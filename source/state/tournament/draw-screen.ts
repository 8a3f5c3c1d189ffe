import { moved } from '../../text/numbers';
import { type AppState, patchScreen, screenNamed } from '../app-state';
import { freshSeed } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import { withValues } from '../setup/form';
import { readerOf } from '../setup/reducer';
import { arrangedValues, readTournament } from '../setup/tournament-form';
import type { TournamentRecord } from './record';
import { drawn } from './setup';

/** The tournament that the form underneath would start. */
export function plannedTournament(state: AppState): TournamentRecord {
  return readTournament(state, readerOf(state, screenNamed(state, 'form')));
}

export function reduceDraw(
  state: AppState,
  screen: ScreenOf<'draw'>,
  action: ActionOf<'draw'>,
): AppState {
  const { entrants } = plannedTournament(state).setup;
  const arranged = (order: readonly string[]): AppState => withValues(state, arrangedValues(order));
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
