import type { TournamentMove } from '../../engine/tournament/moves';
import { refuse } from '../../text/input-error';
import { type AppState, ask, confirm, notify, openScreen, patchScreen } from '../app-state';
import { commit, recordOf, showGame } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import {
  type Amendment,
  type Candidate,
  candidatesFor,
  describeAmended,
  isReversible,
  nameQuestion,
  naming,
  requireCandidates,
  resultQuestion,
  reversal,
  withdrawal,
} from './amendments';
import { findPerson } from './find';
import type { Subject } from './screens';
import { type GameView, placeOf, tournamentView } from './view';

export function openPicker(state: AppState, subject: Subject): AppState {
  const record = recordOf(state, 'tournament');
  return requireCandidates(record, subject)
    ? openScreen(state, { name: 'picker', subject, index: 0 })
    : ask(state, {
        question: nameQuestion(record, subject, undefined),
        answer: { screen: 'tournament', type: 'admit' },
      });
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
    case 'pick-candidate':
      if (game) return correct(state, game);
      if (subject === 'withdrawal') return propose(state, withdrawal(record, entrant!));
      return ask(state, {
        question: nameQuestion(record, subject, entrant),
        value: subject === 'name' ? label : '',
        answer: { screen: 'picker', type: 'give-name' },
      });
    case 'retype-result':
      return askForResult(state, game!);
    case 'give-name':
      return propose(state, naming(record, subject, entrant, action.text));
    case 'find': {
      const wanted = findPerson(tournamentView(record).names, action.text);
      const isTheirs = (candidate: Candidate): boolean =>
        candidate.game?.seats.includes(wanted) ?? candidate.entrant === wanted;
      // Going on from the pointer lets the same name find the next of their games.
      const found = [
        candidates.findIndex((each, at) => at > index && isTheirs(each)),
        candidates.findIndex(isTheirs),
      ].find((at) => at !== -1);
      return patchScreen(state, screen, {
        index: found ?? refuse('That player is not in this list.'),
      });
    }
  }
}

export function correct(state: AppState, game: GameView): AppState {
  const record = recordOf(state, 'tournament');
  return isReversible(record, game)
    ? propose(state, reversal(record, game))
    : askForResult(state, game);
}

function askForResult(state: AppState, game: GameView): AppState {
  return ask(state, {
    question: resultQuestion(recordOf(state, 'tournament'), game),
    answer: { screen: 'tournament', type: 'give-result', game: placeOf(game) },
  });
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
