import { compact, lowerFirst, sum, uniq, without } from 'es-toolkit';
import {
  ATTENDANCES,
  type Attendance,
  type AttendanceChange,
  type Pairings,
  type TournamentMove,
} from '../../engine/formats/moves';
import { refuse } from '../../text/input-error';
import { matchNames } from '../../text/names';
import { abridged } from '../../text/numbers';
import { confirm, type AppState } from '../core/app-state';
import { withMove } from '../core/history';
import type { Action } from '../core/screens';
import { recordOf } from '../core/session';
import { idOf, type GameView } from '../formats/game-view';
import { viewOf } from '../formats/panels';
import { completedMove, withTournament, type PublicTournament } from '../formats/record';
import { attendanceIn, tournamentView, type RoundView, type TournamentView } from '../formats/view';
import { ATTENDANCE_WORDS, describeMeeting, describeResult } from '../formats/words';

// What a referee can do to a Swiss round: absences, swaps, and pairing it afresh.

type PlayerRow = { label: string; note?: string; entrant: number };

export const canChangeRound = (record: PublicTournament): boolean =>
  withTournament(
    record,
    ({ format, isFinishedEarly }) => !isFinishedEarly && (format.canChangeRound ?? false),
  );

/** The action that makes a move, once a question about it has been answered. */
export const amending = (move: TournamentMove): Action => ({
  screen: 'referee',
  type: 'amend',
  move,
});

/** Whether a round has a game between these two, this way round. */
export const hasGame = ({ games }: RoundView, [left, right]: Pairings[number]): boolean =>
  games.some(({ seats }) => seats[0] === left && seats[1] === (right ?? 'bye'));

/** The players who have not withdrawn, while a Swiss round is being played. */
export function attendanceRows(view: TournamentView): PlayerRow[] {
  const round = view.currentRound;
  if (round?.stage !== 'swiss') return [];
  const notes = { absent: 'absent', 'half-point-bye': 'half-point bye', present: undefined };
  const noteOn = (entrant: number): string | undefined =>
    view.away.has(entrant) ? 'late' : notes[attendanceIn(round, entrant)];
  return view.names.flatMap((label, entrant) =>
    view.withdrawn.has(entrant) ? [] : { label, entrant, note: noteOn(entrant) },
  );
}

/** The games of the Swiss round in play after some changes. Nothing in another format, or if a leaver's game has begun. */
export function reseatingFor(
  record: PublicTournament,
  changes: readonly AttendanceChange[],
): Pairings | undefined {
  return withTournament(record, ({ format }) => format.reseatingFor?.(changes));
}

/** What can be said of somebody who is not here. For one who is marked already, coming back is first. */
export function attendanceChoices(
  view: TournamentView,
  record: PublicTournament,
  entrant: number,
): { label: string; absence: AbsenceKind }[] {
  const now = attendanceIn(view.currentRound!, entrant);
  const game = view.currentRound!.games.find(({ seats }) => seats.includes(entrant));
  const canMove = !game || game.isBye || (game.canPlay && sum(game.score) === 0);
  const attendances = canMove
    ? without(now === 'present' ? ATTENDANCES : ATTENDANCES.toReversed(), now)
    : [];
  const [name, isAway] = [view.names[entrant], view.away.has(entrant)];
  return compact([
    isAway && { label: `${name} is here now`, absence: 'late' as const },
    ...attendances.map((absence) => ({ label: `${name} ${ATTENDANCE_WORDS[absence]}`, absence })),
    !isAway &&
      record.setup.venueTables &&
      game?.canPlay && { label: `${name} is late, and their game waits`, absence: 'late' as const },
    { label: `${name} has left for good`, absence: 'withdrawn' as const },
  ]);
}

export type AbsenceKind = Attendance | 'late' | 'withdrawn';

export function absencesMove(
  record: PublicTournament,
  changes: readonly AttendanceChange[],
): TournamentMove {
  const reseated =
    reseatingFor(record, changes) ?? refuse('That would leave this round with no game to play.');
  return completedMove(record, { type: 'absences', changes, reseated });
}

/** The games and byes that a move makes in the Swiss round in play, as a sentence. `view` is from before it. */
export function describeNewGames(move: TournamentMove, view: TournamentView): string {
  const reseated = 'reseated' in move ? move.reseated : undefined;
  if (!reseated) return '';
  const names = move.type === 'latecomer' ? [...view.names, move.name] : view.names;

  const news = reseated
    .filter((game) => !hasGame(view.currentRound!, game))
    .map(([left, right]) =>
      right === null ? `${names[left]} has a bye` : `${names[left]} plays ${names[right]}`,
    );
  return news.length === 0 ? 'No other board changes.' : `${abridged(news, 4).join(', ')}.`;
}

export function askToPairAgain(state: AppState): AppState {
  const move = completedMove(recordOf(state, 'tournament'), { type: 'pair-again' });
  const question = `Pair ${lowerFirst(viewOf(state).currentRound!.name)} afresh? Any board may change, and swaps are lost.`;
  return confirm(state, [question], amending(move));
}

/** The players in the round, game by game, but for one who has been chosen already. */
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
  return confirm(
    state,
    [question, ...games.map((game) => describeNewGame(after, game))],
    amending(move),
  );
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

/**
 * Offers to bring back somebody who has missed a round and is typed in as a latecomer, since they
 * are not a namesake.
 */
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
  const move = absencesMove(record, [{ entrant, attendance: 'present' }]);
  const question = `${known} is marked absent. Bring ${known} back?`;
  return confirm(state, [question, describeNewGames(move, view)], amending(move));
}
