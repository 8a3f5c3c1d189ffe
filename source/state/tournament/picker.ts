import type { TournamentMove } from '../../engine/tournament/moves';
import type { Action } from '../actions';
import { type AppState, ask, confirm, moved, notify, openScreen, patchScreen } from '../app-state';
import type { ScreenOf } from '../screens';
import { commit, recordOf, showGame } from '../session';
import {
  type Amendment,
  candidatesFor,
  correction,
  describeAmended,
  nameQuestion,
  naming,
  requireCandidates,
  type Subject,
} from './amendments';

export function openPicker(state: AppState, subject: Subject): AppState {
  requireCandidates(recordOf(state, 'tournament'), subject);
  return openScreen(state, { name: 'picker', subject, index: 0 });
}

export function reducePicker(
  state: AppState,
  screen: ScreenOf<'picker'>,
  action: Action,
): AppState {
  const { subject, index } = screen;
  const record = recordOf(state, 'tournament');
  const candidates = candidatesFor(record, subject);
  const { label, entrant, game } = candidates[index]!;
  switch (action.type) {
    case 'move':
      return patchScreen(state, screen, { index: moved(index, action.by, candidates.length) });
    case 'choose':
      if (game) return propose(state, correction(record, game));
      return ask(
        state,
        'name',
        nameQuestion(record, subject, entrant),
        subject === 'name' ? label : '',
      );
    case 'answer':
      return propose(state, naming(record, subject, entrant, action.text));
    default:
      return state;
  }
}

export function propose(state: AppState, { move, question }: Amendment): AppState {
  return question ? confirm(state, question, { type: 'amend', move }) : amend(state, move);
}

export function amend(state: AppState, move: TournamentMove): AppState {
  const amended = showGame(commit(state, recordOf(state, 'tournament'), move));
  return notify(amended, `${describeAmended(move)} u takes that back.`);
}
