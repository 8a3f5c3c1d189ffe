import { lowerFirst, uniq } from 'es-toolkit';
import { ATTENDANCES, type RoundChange } from '../../engine/tournament/moves';
import { refuse } from '../../text/input-error';
import { matchNames } from '../../text/names';
import { type AppState, confirm } from '../app-state';
import { withMove } from '../games/history';
import { recordOf } from '../games/session';
import { ATTENDANCE_WORDS } from './absence-words';
import { type GameView, idOf } from './game-view';
import { viewOf } from './match';
import { type PublicTournament, withTournament } from './record';
import { attendanceIn, tournamentView, type TournamentView } from './view';
import { describeMeeting, describeResult } from './words';

// What a referee can do to a Swiss round until it has a result: absences and swaps.

type PlayerRow = { label: string; note?: string; entrant: number };

export const canChangeRound = (record: PublicTournament): boolean =>
  withTournament(record, ({ format }) => format.canChangeRound ?? false);

/** Everybody who has not withdrawn, or nobody once the round cannot be changed. */
export function attendanceRows(view: TournamentView, record: PublicTournament): PlayerRow[] {
  if (!canChangeRound(record)) return [];
  return view.names
    .map((label, entrant) => ({
      label,
      entrant,
      ...(attendanceIn(view.currentRound!, entrant) !== 'present' && { note: 'absent' }),
    }))
    .filter(({ entrant }) => !view.withdrawn.has(entrant));
}

/** What a player's attendance can be changed to. For one who is absent, coming back is first. */
export function attendanceChoices(
  view: TournamentView,
  entrant: number,
): { label: string; change: RoundChange }[] {
  const now = attendanceIn(view.currentRound!, entrant);
  return (now === 'present' ? ATTENDANCES : ATTENDANCES.toReversed())
    .filter((attendance) => attendance !== now)
    .map((attendance) => {
      const change = { type: 'attendance', entrant, attendance } as const;
      return { label: `${view.names[entrant]} ${ATTENDANCE_WORDS[attendance]}`, change };
    });
}

/** Those who are in the round, game by game, but for one who has been chosen already. */
export function swapRows(
  view: TournamentView,
  record: PublicTournament,
  chosen?: number,
): PlayerRow[] {
  if (!canChangeRound(record)) return [];
  return view.currentRound!.games.flatMap((game) =>
    game.seats
      .filter((seat) => typeof seat === 'number')
      .filter((entrant) => entrant !== chosen && !view.withdrawn.has(entrant))
      .map((entrant) => ({
        label: view.names[entrant]!,
        note: game.isBye ? 'bye' : describeMeeting(game, view.names),
        entrant,
      })),
  );
}

/** Asks whether to swap two players, naming their new games and any rematch. */
export function askToSwap(state: AppState, one: number, other: number): AppState {
  const record = recordOf(state, 'tournament');
  const move = { type: 'swap', players: [one, other] } as const;
  const after = tournamentView(withMove(record, move));
  const games = uniq(
    move.players.map((entrant) =>
      after.currentRound!.games.find(({ seats }) => seats.includes(entrant))!,
    ),
  );
  const question = `Swap ${after.names[one]} and ${after.names[other]}?`;
  return confirm(state, [question, ...games.map((game) => describeNewGame(after, game))], {
    screen: 'tournament',
    type: 'amend',
    move,
  });
}

function describeNewGame({ names, rounds }: TournamentView, game: GameView): string {
  if (game.isBye) return `${names[game.seats[0] as number]} will have a bye.`;
  const isSameTwo = ({ seats }: GameView): boolean =>
    idOf(game).entrants.every((entrant) => seats.includes(entrant));
  const earlier = rounds.find(({ id, games }) => id !== game.round && games.some(isSameTwo));
  const rematch =
    earlier &&
    ` That is a rematch: ${describeResult(earlier.games.find(isSameTwo)!, names)} in ${lowerFirst(earlier.name)}.`;
  return `${describeMeeting(game, names)}.${rematch ?? ''}`;
}

/** Somebody who has missed a round and is typed in as a latecomer is the same player, and not a namesake. */
export function askToReturn(state: AppState, name: string): AppState | undefined {
  const record = recordOf(state, 'tournament');
  const view = viewOf(state);
  const entrant = matchNames(view.names, name).find(
    (each) =>
      !view.withdrawn.has(each) &&
      view.rounds.some((round) => attendanceIn(round, each) !== 'present'),
  );
  if (entrant === undefined) return undefined;
  const known = view.names[entrant];
  if (attendanceIn(view.currentRound!, entrant) === 'present') {
    refuse(`${known} is back already. For another ${known}, add a surname.`);
  }
  if (!canChangeRound(record)) refuse(`This round has a result, so ${known} is back in the next.`);
  const { move } = withTournament(record, (tournament) =>
    tournament.make({ type: 'attendance', entrant, attendance: 'present' }),
  );
  const question = `${known} is marked absent. Bring ${known} back?`;
  return confirm(state, [question, describePairingAgain(view)], {
    screen: 'tournament',
    type: 'amend',
    move,
  });
}

export const describePairingAgain = ({ currentRound }: TournamentView): string =>
  `${currentRound!.name} is paired again.`;

/** `view` is the tournament after the change. */
export function describeChange(change: RoundChange, view: TournamentView): string {
  if (change.type === 'swap') {
    return `${change.players.map((entrant) => view.names[entrant]).join(' and ')} are swapped.`;
  }
  const state = change.attendance === 'present' ? 'back' : 'absent';
  return `${view.names[change.entrant]} is ${state}. ${describePairingAgain(view)}`;
}
