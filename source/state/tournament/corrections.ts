import type { TournamentMove } from '../../engine/tournament/moves';
import { refuse } from '../../text/input-error';
import { distinctFrom, readName } from '../../text/names';
import { counted } from '../../text/numbers';
import type { Action } from '../actions';
import { type AppState, ask, confirm, moved, notify, openScreen, patchScreen } from '../app-state';
import type { ScreenOf } from '../screens';
import { commit, recordOf, showGame } from '../session';
import { tournamentFor, type TournamentRecord } from './record';
import {
  allGames,
  describeResult,
  type GameView,
  idOf,
  loserOf,
  roundTitle,
  tournamentView,
} from './view';

type Picker = ScreenOf<'picker'>;
export type PickerItem = { label: string; entrant: number; game?: GameView };

const NOTHING_TO_PICK = {
  result: 'There is no result to correct yet.',
  name: 'There is nobody to rename.',
  bye: 'There is no bye left whose holder has yet to play.',
};

export function pickerItems(record: TournamentRecord, subject: Picker['subject']): PickerItem[] {
  const view = tournamentView(record);
  switch (subject) {
    case 'result':
      return allGames(view)
        .filter((game) => loserOf(game) !== undefined)
        .reverse()
        .map((game) => ({
          label: `${roundTitle(game.round, view.rounds.length)}: ${describeResult(game, view.names)}`,
          entrant: loserOf(game)!,
          game,
        }));
    case 'name':
      return view.names.map((label, entrant) => ({ label, entrant }));
    case 'bye':
      // The lowest seed has the weakest claim to a bye, so it is offered first.
      return tournamentFor(record)
        .openByes.reverse()
        .map((entrant) => ({ label: `Play ${view.names[entrant]}`, entrant }));
  }
}

export function openPicker(state: AppState, subject: Picker['subject']): AppState {
  if (pickerItems(recordOf(state, 'tournament'), subject).length === 0) {
    refuse(NOTHING_TO_PICK[subject]);
  }
  return openScreen(state, { name: 'picker', subject, index: 0 });
}

export function reducePicker(state: AppState, screen: Picker, action: Action): AppState {
  const record = recordOf(state, 'tournament');
  const { names } = tournamentView(record);
  const items = pickerItems(record, screen.subject);
  const { entrant, game } = items[screen.index]!;
  switch (action.type) {
    case 'move':
      return patchScreen(state, screen, { index: moved(screen.index, action.by, items.length) });
    case 'choose':
      if (screen.subject === 'result') return askToCorrect(state, game!);
      if (screen.subject === 'name') {
        return ask(state, 'name', `New name for ${names[entrant]}`, names[entrant]);
      }
      return ask(state, 'name', `Who plays ${names[entrant]}?`);
    case 'answer': {
      const typed = readName(action.text);
      if (screen.subject === 'name') {
        return amend(state, {
          type: 'rename',
          entrant,
          name: distinctFrom(names.toSpliced(entrant, 1), typed),
        });
      }
      const move = {
        type: 'latecomer',
        name: distinctFrom(names, typed),
        opponent: entrant,
      } as const;
      return askToAmend(state, `Let ${move.name} play ${names[entrant]} in round 1?`, move);
    }
    default:
      return state;
  }
}

export function askToCorrect(state: AppState, game: GameView): AppState {
  const { names } = tournamentView(recordOf(state, 'tournament'));
  const winner = loserOf(game)!;
  const question = `${describeResult(game, names)}. Make ${names[winner]} the winner instead?`;
  return askToAmend(state, question, { type: 'correction', ...idOf(game), winner });
}

/** Tries the move on a spare engine, to say what would fall with it. */
function askToAmend(state: AppState, question: string, move: TournamentMove): AppState {
  const record = recordOf(state, 'tournament');
  const { names, rounds } = tournamentView(record);
  const fallen = tournamentFor(record)
    .apply(move)
    .map(
      ({ round, entrants: [a, b] }) =>
        `${names[a]} v ${names[b]} (${roundTitle(round, rounds.length).toLowerCase()})`,
    );
  const consequence =
    fallen.length === 0
      ? 'No later result is affected.'
      : `This clears ${counted(fallen.length, 'later result')}: ${fallen.join(', ')}.`;
  return confirm(state, [question, consequence], { type: 'amend', move });
}

export function amend(state: AppState, move: TournamentMove): AppState {
  const amended = showGame(commit(state, recordOf(state, 'tournament'), move));
  const done =
    move.type === 'rename'
      ? `The name is now ${move.name}.`
      : move.type === 'latecomer'
        ? `${move.name} is in.`
        : 'The result is changed.';
  return notify(amended, `${done} u takes that back.`);
}
