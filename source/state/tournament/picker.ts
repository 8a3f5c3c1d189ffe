import { canJoinWithoutBye, openByes } from '../../engine/tournament/latecomers';
import { refuse } from '../../text/input-error';
import { type AppState, openScreen, patchScreen } from '../app-state';
import { recordOf } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import {
  askForName,
  askForResult,
  askWhoJoins,
  correct,
  isCorrectable,
  withdraw,
} from './amendments';
import { viewOf } from './match';
import { type PublicTournament, withTournament } from './record';
import type { Amendment } from './screens';
import { findPlayer } from './typed-answers';
import { type GameView, isOver, tournamentView } from './view';
import { describeResult } from './words';

/** A row of the picker: a game to correct, or an entrant. */
export type Candidate = { label: string } & ({ game: GameView } | { entrant: number });

export const PICKER_TITLES: Record<Amendment, string> = {
  result: 'Which result is wrong?',
  name: 'Whose name is wrong?',
  latecomer: 'Whose bye does the latecomer take?',
  withdrawal: 'Who withdraws?',
};

const NO_CANDIDATES: Record<Amendment, string> = {
  result: 'There is no result to correct yet.',
  name: 'There is nobody to rename.',
  latecomer: 'There is no bye left whose holder has yet to play.',
  withdrawal: 'There is nobody left to withdraw.',
};

export function candidatesFor(record: PublicTournament, amendment: Amendment): Candidate[] {
  const view = tournamentView(record);
  const everybody = view.names.map((label, entrant) => ({ label, entrant }));
  switch (amendment) {
    case 'result':
      return view.rounds
        .flatMap(({ title, games }) =>
          games
            .filter(isCorrectable)
            .map((game) => ({ label: `${title}: ${describeResult(game, view.names)}`, game })),
        )
        .reverse();
    case 'name':
      return everybody;
    case 'withdrawal': {
      const out = view.placings().flatMap(({ entrant, isOut }) => (isOut ? [entrant] : []));
      const done = new Set([...out, ...view.withdrawn, view.champion]);
      return isOver(view) ? [] : everybody.filter(({ entrant }) => !done.has(entrant));
    }
    case 'latecomer':
      // The lowest seed has the weakest claim to a bye, so it is offered first.
      return withTournament(record, openByes)
        .reverse()
        .map((entrant) => ({ label: `Play ${view.names[entrant]}`, entrant }));
  }
}

/** Asks which game or player is meant. A latecomer who needs no bye is only asked for a name. */
export function startAmendment(state: AppState, amendment: Amendment): AppState {
  const record = recordOf(state, 'tournament');
  if (amendment === 'latecomer') {
    if (withTournament(record, canJoinWithoutBye)) return askWhoJoins(state);
    if (withTournament(record, ({ format }) => format.admitsLatecomers === 'no')) {
      refuse('It is too late to join: there is no round left for a latecomer.');
    }
  }
  if (candidatesFor(record, amendment).length === 0) refuse(NO_CANDIDATES[amendment]);
  return openScreen(state, { name: 'picker', amendment, index: 0 });
}

export function reducePicker(
  state: AppState,
  screen: ScreenOf<'picker'>,
  action: ActionOf<'picker'>,
): AppState {
  const { amendment, index } = screen;
  const candidates = candidatesFor(recordOf(state, 'tournament'), amendment);
  if (action.type === 'find') {
    const wanted = findPlayer(viewOf(state).names, action.text);
    const theirs = candidates.flatMap((each, at) =>
      ('game' in each ? each.game.seats.includes(wanted) : each.entrant === wanted) ? [at] : [],
    );
    // Going on from the pointer lets the same name find the next of their games.
    const found = theirs.find((at) => at > index) ?? theirs[0];
    return patchScreen(state, screen, {
      index: found ?? refuse('That player is not in this list.'),
    });
  }

  const picked = candidates[index]!;
  if ('game' in picked) {
    return (action.type === 'retype-result' ? askForResult : correct)(state, picked.game);
  }
  if (amendment === 'withdrawal') return withdraw(state, picked.entrant);
  return (amendment === 'name' ? askForName : askWhoJoins)(state, picked.entrant);
}
