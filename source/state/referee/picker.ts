import { memoize, sortBy } from 'es-toolkit';
import { canJoinWithoutBye, openByes } from '../../engine/referee/latecomers';
import { refuse } from '../../text/input-error';
import { compareNames, distanceFromTyped } from '../../text/names';
import {
  ask,
  closeScreen,
  notify,
  patchOpen,
  patchScreen,
  screenNamed,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import type { Question, ScreenOf } from '../core/screens';
import { backToGame, commit, recordOf } from '../core/session';
import { namesIn, type GameView } from '../formats/game-view';
import { viewOf } from '../formats/panels';
import { gamesToPlay } from '../formats/queue';
import { withTournament, type PublicTournament } from '../formats/record';
import { isOver, tournamentView, type TournamentView } from '../formats/view';
import { describeChoice, describeResult } from '../formats/words';
import {
  askForName,
  askForResult,
  correct,
  describeAmended,
  isCorrectable,
  openPicker,
  proposeLatecomer,
  withdraw,
} from './amendments';
import { askForTable, togglePresence } from './placing-games';
import {
  absencesMove,
  askToSwap,
  attendanceChoices,
  attendanceRows,
  describeNewGames,
  swapRows,
  type AbsenceKind,
} from './round-changes';
import { AFTER_A_MOVE, type Amendment } from './screens';

/** A row of the picker: a game to correct, an entrant, or a change to a Swiss round. */
export type Candidate = { label: string; note?: string } & (
  { game: GameView } | { entrant: number } | { absence: AbsenceKind }
);

/** How the game or the player for an amendment is chosen. */
type Picking = {
  title: string;
  /** What is said when there are no candidates. */
  none: string;
  candidates: (view: TournamentView, record: PublicTournament, chosen?: number) => Candidate[];
  pick: (state: AppState, candidate: Candidate, screen: ScreenOf<'picker'>) => AppState;
};

const everybody = ({ names }: TournamentView): { label: string; entrant: number }[] =>
  names.map((label, entrant) => ({ label, entrant }));

function stillPlaying(view: TournamentView): { label: string; entrant: number }[] {
  const out = view.placings().flatMap(({ entrant, isOut }) => (isOut ? [entrant] : []));
  const done = new Set([...out, ...view.withdrawn, view.champion]);
  return everybody(view).filter(({ entrant }) => !done.has(entrant));
}

const thoseHere = (view: TournamentView): Candidate[] =>
  stillPlaying(view).filter(({ entrant }) => !view.away.has(entrant));
const thoseAway = (view: TournamentView): Candidate[] =>
  everybody(view).filter(({ entrant }) => view.away.has(entrant));

const ofEntrant =
  (
    next: (state: AppState, entrant: number, screen: ScreenOf<'picker'>) => AppState,
  ): Picking['pick'] =>
  (state, candidate, screen) =>
    'entrant' in candidate ? next(state, candidate.entrant, screen) : state;
const ofGame =
  (next: (state: AppState, game: GameView) => AppState): Picking['pick'] =>
  (state, candidate) =>
    'game' in candidate ? next(state, candidate.game) : state;

/** Goes on to a second question about the player who is picked. */
const thenAsking = (amendment: Amendment): Picking['pick'] =>
  ofEntrant((state, chosen) => openPicker(state, { amendment, chosen }));

const ROUND_IS_SETTLED = 'Players can be swapped only in a Swiss round with no result yet.';

const WHO_JOINS: Question = {
  question: 'Who is joining?',
  answer: { screen: 'referee', type: 'admit' },
};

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
      ...thoseAway(view).map((each) => ({ ...each, note: 'away' })),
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
      if (!setup.venueTables) refuse('This tournament was set up with no number of tables.');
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
    candidates: ({ names }, record) =>
      withTournament(record, openByes).map((entrant) => ({ label: names[entrant]!, entrant })),
    pick: ofEntrant((state, entrant, { latecomer }) =>
      proposeLatecomer(state, latecomer!, entrant),
    ),
  },
  withdrawal: {
    title: 'Who withdraws?',
    none: 'There is nobody left to withdraw.',
    candidates: stillPlaying,
    pick: ofEntrant(withdraw),
  },
  absence: {
    title: 'Who is not here, or is back?',
    none: 'Only a Swiss round has absences. If somebody is missing, open their game and record a forfeit.',
    candidates: attendanceRows,
    pick: thenAsking('attendance'),
  },
  attendance: {
    title: 'Which is it?',
    none: '',
    candidates: (view, record, chosen) => attendanceChoices(view, record, chosen!),
    pick: (state, candidate, { chosen }) =>
      'absence' in candidate ? markAbsence(state, chosen!, candidate.absence) : state,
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
    pick: ofEntrant((state, entrant, { chosen }) => askToSwap(state, chosen!, entrant)),
  },
};

/** Records it, and goes back to the list of names for the next. */
function markAbsence(state: AppState, entrant: number, attendance: AbsenceKind): AppState {
  if (attendance === 'withdrawn') return withdraw(state, entrant);
  if (attendance === 'late') return togglePresence(state, entrant);
  const list = closeScreen(state);
  const { marked = [] } = screenNamed(list, 'picker');
  const now = recordOf(state, 'tournament');
  const record = marked.length > 0 ? { ...now, cursor: now.cursor - 1 } : now;
  const changes = [
    ...marked.filter((change) => change.entrant !== entrant),
    { entrant, attendance },
  ];
  const move = absencesMove(record, changes);
  const changed = patchOpen(commit(list, record, move), 'referee', AFTER_A_MOVE);
  const news = `${describeAmended(move, viewOf(changed))} ${describeNewGames(move, tournamentView(record))}`;
  // A change that ends the round has the next one paired, which is another visit.
  if (move.paired || viewOf(changed).currentRound?.stage !== 'swiss') {
    return notify(backToGame(changed), news);
  }
  const picker = screenNamed(changed, 'picker');
  const index = candidatesFor(recordOf(changed, 'tournament'), { ...picker, typed: '' }).findIndex(
    (row) => 'entrant' in row && row.entrant === entrant,
  );
  return notify(
    patchScreen(changed, picker, { marked: changes, typed: '', index }),
    `${news} Pick another, or Esc.`,
  );
}

/** The picker's rows. People are listed from A to Z. What is typed narrows the list, and puts the best fit first. */
export function candidatesFor(
  record: PublicTournament,
  { amendment, chosen, typed }: Pick<ScreenOf<'picker'>, 'amendment' | 'chosen' | 'typed'>,
): Candidate[] {
  const view = tournamentView(record);
  const all = PICKINGS[amendment].candidates(view, record, chosen);
  if (all.every((each) => 'entrant' in each)) all.sort((a, b) => compareNames(a.label, b.label));
  if (typed === '') return all;
  const distanceOf = memoize((candidate: Candidate): number => {
    const names = 'game' in candidate ? namesIn(candidate.game, view.names) : [candidate.label];
    return Math.min(...names.map((name) => distanceFromTyped(name, typed)));
  });
  return sortBy(
    all.filter((each) => distanceOf(each) < Infinity),
    [distanceOf],
  );
}

/** Asks which game or player is meant. A latecomer is asked for a name first. */
export function startAmendment(state: AppState, amendment: Amendment): AppState {
  const record = recordOf(state, 'tournament');
  if (isOver(viewOf(state)) && amendment !== 'result' && amendment !== 'name') {
    refuse('The tournament is over. Only a result or a name can still be corrected.');
  }
  if (amendment === 'latecomer') {
    const hasPlace =
      viewOf(state).currentRound?.stage === 'swiss' ||
      withTournament(record, (now) => canJoinWithoutBye(now) || openByes(now).length > 0);
    if (hasPlace) return ask(state, WHO_JOINS);
    if (withTournament(record, ({ format }) => format.admitsLatecomers === 'no')) {
      refuse('It is too late to join: there is no round left for a latecomer.');
    }
  }
  if (candidatesFor(record, { amendment, typed: '' }).length === 0) {
    refuse(PICKINGS[amendment].none);
  }
  return openPicker(state, { amendment });
}

export const reducePicker: ScreenReducer<'picker'> = (state, screen, action) => {
  const { amendment, index } = screen;
  const candidates = candidatesFor(recordOf(state, 'tournament'), screen);
  const pick = action.type === 'retype-result' ? ofGame(askForResult) : PICKINGS[amendment].pick;
  return pick(state, candidates[index]!, screen);
};
