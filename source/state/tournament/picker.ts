import type { TournamentMove } from '../../engine/tournament/moves';
import { type AppState, ask, confirm, notify, openScreen, patchScreen } from '../app-state';
import type { ActionOf, ScreenOf } from '../screens';
import { commit, recordOf, showGame } from '../session';
import {
  type Amendment,
  candidatesFor,
  correction,
  describeAmended,
  nameQuestion,
  naming,
  requireCandidates,
} from './amendments';
import type { Subject } from './screens';

export function openPicker(state: AppState, subject: Subject): AppState {
  requireCandidates(recordOf(state, 'tournament'), subject);
  return openScreen(state, { name: 'picker', subject, index: 0 });
}

export function reducePicker(
  state: AppState,
  screen: ScreenOf<'picker'>,
  action: ActionOf<'picker'>,
): AppState {
  const { subject, index } = screen;
  const record = recordOf(state, 'tournament');
  const candidates = candidatesFor(record, subject);
  const { label, entrant, game } = candidates[index]!;
  switch (action.type) {
    case 'highlight':
      return patchScreen(state, screen, { index: action.index });
    case 'pick-candidate':
      if (game) return propose(state, correction(record, game));
      return ask(state, {
        question: nameQuestion(record, subject, entrant),
        value: subject === 'name' ? label : '',
        answer: { screen: 'picker', type: 'give-name' },
      });
    case 'give-name':
      return propose(state, naming(record, subject, entrant, action.text));
  }
}

export function propose(state: AppState, { move, question }: Amendment): AppState {
  return question
    ? confirm(state, question, { screen: 'tournament', type: 'amend', move })
    : amend(state, move);
}

export function amend(state: AppState, move: TournamentMove): AppState {
  const amended = showGame(commit(state, recordOf(state, 'tournament'), move));
  return notify(amended, `${describeAmended(move)} u takes that back.`);
}
