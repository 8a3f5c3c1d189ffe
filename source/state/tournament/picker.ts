import { canJoinWithoutBye, openByes } from '../../engine/tournament/latecomers';
import type { RoundChange } from '../../engine/tournament/moves';
import { refuse } from '../../text/input-error';
import { type AppState, openScreen, patchScreen } from '../app-state';
import { recordOf } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import {
  amend,
  askForName,
  askForResult,
  askWhoJoins,
  correct,
  isCorrectable,
  withdraw,
} from './amendments';
import type { GameView } from './game-view';
import { viewOf } from './match';
import { askForTable, togglePresence } from './placing-games';
import { gamesToPlay } from './queue';
import { type PublicTournament, withTournament } from './record';
import {
  askToSwap,
  attendanceChoices,
  attendanceRows,
  canChangeRound,
  swapRows,
} from './round-changes';
import type { Amendment } from './screens';
import { findPlayer } from './typed-answers';
import { isOver, type TournamentView, tournamentView } from './view';
import { describeChoice, describeResult } from './words';

/** A row of the picker: a game to correct, an entrant, or a change to a Swiss round. */
export type Candidate = { label: string; note?: string } & (
  { game: GameView } | { entrant: number } | { change: RoundChange }
);

/** How the game or the player for an amendment is chosen. */
type Picking = {
  title: string;
  /** What is said when there are no candidates. */
  none: string;
  candidates: (view: TournamentView, record: PublicTournament, chosen?: number) => Candidate[];
  pick: (state: AppState, candidate: Candidate, chosen?: number) => AppState;
};

const everybody = ({ names }: TournamentView): { label: string; entrant: number }[] =>
  names.map((label, entrant) => ({ label, entrant }));

function stillPlaying(view: TournamentView): { label: string; entrant: number }[] {
  const out = view.placings().flatMap(({ entrant, isOut }) => (isOut ? [entrant] : []));
  const done = new Set([...out, ...view.withdrawn, view.champion]);
  return isOver(view) ? [] : everybody(view).filter(({ entrant }) => !done.has(entrant));
}

const thoseHere = (view: TournamentView): Candidate[] =>
  stillPlaying(view).filter(({ entrant }) => !view.away.has(entrant));
const thoseAway = (view: TournamentView): Candidate[] =>
  everybody(view).filter(({ entrant }) => view.away.has(entrant));

const ofEntrant =
  (next: (state: AppState, entrant: number) => AppState): Picking['pick'] =>
  (state, candidate) =>
    'entrant' in candidate ? next(state, candidate.entrant) : state;
const ofGame =
  (next: (state: AppState, game: GameView) => AppState): Picking['pick'] =>
  (state, candidate) =>
    'game' in candidate ? next(state, candidate.game) : state;

/** Goes on to a second question about the player who is picked. */
const thenAsking = (amendment: Amendment): Picking['pick'] =>
  ofEntrant((state, chosen) => openScreen(state, { name: 'picker', amendment, index: 0, chosen }));

const ROUND_IS_SETTLED = 'Only a Swiss round with no result yet can be paired again.';

export const PICKINGS: Record<Amendment, Picking> = {
  result: {
    title: 'Which result is wrong?',
    none: 'There is no result to correct yet.',
    candidates: ({ rounds, names }) =>
      rounds
        .flatMap(({ title, games }) =>
          games
            .filter(isCorrectable)
            .map((game) => ({ label: `${title}: ${describeResult(game, names)}`, game })),
        )
        .reverse(),
    pick: ofGame(correct),
  },
  name: {
    title: 'Whose name is wrong?',
    none: 'There is nobody to rename.',
    candidates: everybody,
    pick: ofEntrant(askForName),
  },
  presence: {
    title: 'Who is away, or back?',
    none: 'There is nobody left to play.',
    candidates: (view) => [
      ...thoseAway(view).map((each) => ({ ...each, label: `${each.label} is back` })),
      ...thoseHere(view),
    ],
    pick: ofEntrant(togglePresence),
  },
  away: {
    title: 'Who is away?',
    none: 'There is nobody here who has a game to play.',
    candidates: thoseHere,
    pick: ofEntrant(togglePresence),
  },
  back: {
    title: 'Who is back?',
    none: 'Nobody is away.',
    candidates: thoseAway,
    pick: ofEntrant(togglePresence),
  },
  table: {
    title: 'Which game goes on now?',
    none: 'There is no game ready.',
    candidates(view, { setup }) {
      if (!setup.tables) refuse('This tournament was set up with no number of tables.');
      const { playing, waiting } = gamesToPlay(view);
      return [...waiting, ...playing].map((choice) => ({
        label: describeChoice(choice, view),
        game: choice.game,
      }));
    },
    pick: ofGame(askForTable),
  },
  latecomer: {
    title: 'Whose bye does the latecomer take?',
    none: 'There is no bye left whose holder has yet to play.',
    // The lowest seed has the weakest claim to a bye, so it is offered first.
    candidates: ({ names }, record) =>
      withTournament(record, openByes)
        .reverse()
        .map((entrant) => ({ label: `Play ${names[entrant]}`, entrant })),
    pick: ofEntrant(askWhoJoins),
  },
  withdrawal: {
    title: 'Who withdraws?',
    none: 'There is nobody left to withdraw.',
    candidates: stillPlaying,
    pick: ofEntrant(withdraw),
  },
  absence: {
    title: 'Who is absent from this round, or back?',
    none: `${ROUND_IS_SETTLED} If somebody is missing, open their game and record a forfeit.`,
    candidates: attendanceRows,
    pick: thenAsking('attendance'),
  },
  attendance: {
    title: 'Which is it? The round is then paired again.',
    none: ROUND_IS_SETTLED,
    candidates: (view, _, chosen) => attendanceChoices(view, chosen!),
    pick(state, candidate) {
      if (!('change' in candidate)) return state;
      const record = recordOf(state, 'tournament');
      return amend(
        state,
        withTournament(record, (tournament) => tournament.make(candidate.change).move),
      );
    },
  },
  swap: {
    title: 'Who changes places?',
    none: ROUND_IS_SETTLED,
    candidates: swapRows,
    pick: thenAsking('swap-with'),
  },
  'swap-with': {
    title: 'With whom?',
    none: ROUND_IS_SETTLED,
    candidates: swapRows,
    pick: (state, candidate, chosen) =>
      'entrant' in candidate ? askToSwap(state, chosen!, candidate.entrant) : state,
  },
};

export function candidatesFor(
  record: PublicTournament,
  { amendment, chosen }: { amendment: Amendment; chosen?: number },
): Candidate[] {
  return PICKINGS[amendment].candidates(tournamentView(record), record, chosen);
}

/** Asks which game or player is meant. A latecomer who needs no bye is only asked for a name. */
export function startAmendment(state: AppState, amendment: Amendment): AppState {
  const record = recordOf(state, 'tournament');
  if (amendment === 'latecomer') {
    if (canChangeRound(record) || withTournament(record, canJoinWithoutBye)) {
      return askWhoJoins(state);
    }
    if (withTournament(record, ({ format }) => format.admitsLatecomers === 'no')) {
      refuse('It is too late to join: there is no round left for a latecomer.');
    }
  }
  if (candidatesFor(record, { amendment }).length === 0) refuse(PICKINGS[amendment].none);
  return openScreen(state, { name: 'picker', amendment, index: 0 });
}

export function reducePicker(
  state: AppState,
  screen: ScreenOf<'picker'>,
  action: ActionOf<'picker'>,
): AppState {
  const { amendment, index } = screen;
  const candidates = candidatesFor(recordOf(state, 'tournament'), screen);
  if (action.type === 'find') {
    const wanted = findPlayer(viewOf(state).names, action.text);
    const theirs = candidates.flatMap((each, at) =>
      (
        'game' in each
          ? each.game.seats.includes(wanted)
          : 'entrant' in each && each.entrant === wanted
      )
        ? [at]
        : [],
    );
    // Going on from the pointer lets the same name find the next of their games.
    const found = theirs.find((at) => at > index) ?? theirs[0];
    return patchScreen(state, screen, {
      index: found ?? refuse('That player is not in this list.'),
    });
  }

  const pick = action.type === 'retype-result' ? ofGame(askForResult) : PICKINGS[amendment].pick;
  return pick(state, candidates[index]!, screen.chosen);
}
