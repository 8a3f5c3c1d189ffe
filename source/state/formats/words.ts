import { at, compact, sumBy } from 'es-toolkit';
import type { Attendance } from '../../engine/formats/moves';
import { deciderOf } from '../../engine/formats/pairing';
import { sportOf } from '../../engine/referee/sports';
import { otherSide, SIDES, type Pair, type Side } from '../../engine/tournament/moves';
import { grouped } from '../../text/numbers';
import { isPlayed, nameOf, namesIn, winnerOf, type Choice, type GameView } from './game-view';
import type { PublicTournament } from './record';
import { seatLabel } from './seat-labels';
import {
  attendanceIn,
  isBracketSeeded,
  roundOf,
  tournamentView,
  type RoundView,
  type TournamentView,
} from './view';

/** The score with one side's figures first, or nothing if a referee only said who won. */
export function describeScore({ score, sets, forfeit }: GameView, first: Side = 0): string {
  const pairs = sets.length > 0 ? sets : !forfeit && Math.max(...score) > 1 ? [score] : [];
  const written = pairs.map((pair) => dashed(pair, first));
  return deciderOf({ sets })
    ? `${written.slice(0, -1).join(', ')} (${written.at(-1)})`
    : written.join(', ');
}

/** A score for a narrow place: the sets won, instead of every set. */
export function briefScore(game: GameView, first: Side = 0): string {
  return game.sets.length < 2 || deciderOf(game)
    ? describeScore(game, first)
    : dashed(game.score, first);
}

/** A side's part of the brief score: `2`, or `1 (4)` after penalties. */
export function scoreOfSide(game: GameView, side: Side): string {
  const decider = deciderOf(game);
  return decider ? `${game.sets.at(-2)![side]} (${decider[side]})` : String(game.score[side]);
}

const dashed = (pair: Pair<number>, first: Side): string =>
  `${pair[first]}–${pair[otherSide(first)]}`;

/** How a game was won, with a space before it: ` 21–17`, or ` by forfeit`. */
function describeMargin(game: GameView): string {
  const margin = game.forfeit ? 'by forfeit' : describeScore(game, game.winner);
  return margin && ` ${margin}`;
}

export function describeMeeting(game: GameView, names: readonly string[]): string {
  return namesIn(game, names).join(' v ');
}

export function describeResult(game: GameView, names: readonly string[]): string {
  return (
    describeOutcome(game, names) + (game.isCorrectedLate ? ' (corrected; later games stand)' : '')
  );
}

function describeOutcome(game: GameView, names: readonly string[]): string {
  const both = namesIn(game, names);
  if (game.winner === undefined) {
    return `${both.join(' and ')} ${game.forfeit ? 'both forfeited' : `drew${describeMargin(game)}`}`;
  }
  return game.isBye
    ? `${both[game.winner]} had a bye`
    : `${both[game.winner]} beat ${both[otherSide(game.winner)]}${describeMargin(game)}`;
}

/** What is announced after a throw or a ruling. */
export function announceResult(game: GameView, names: readonly string[]): string {
  if (!game.isDecided) return `The score is ${game.score.join('–')}.`;
  return game.winner === undefined
    ? `${describeResult(game, names)}.`
    : `${namesIn(game, names)[game.winner]} wins${describeMargin(game)}!`;
}

export function describeThirdPlace(view: TournamentView, game: GameView, isShort = false): string {
  const { names } = view;
  if (!game.isDecided) {
    return `Third place: ${SIDES.map((side) => seatLabel(view, game, side, isShort)).join(' v ')}`;
  }
  return `Third place: ${game.isBye ? (nameOf(winnerOf(game), names) ?? 'nobody') : describeResult(game, names)}`;
}

/** A game with as much of its time and place as is settled: `10:15 Pitch 2: Owls v Larks`. */
export function describeChoice({ game, table }: Choice, view: TournamentView): string {
  const booking = view.bookingOf(game);
  const number = table ?? booking?.table;
  const place = number === undefined ? '' : `${view.tableWord} ${number}: `;
  return `${booking ? `${booking.time} ` : ''}${place}${describeMeeting(game, view.names)}`;
}

export function namesAway({ away, names }: TournamentView): string[] {
  return [...away].map((entrant) => names[entrant]!);
}

const MOST_CHAMPIONS_NAMED = 4;

export function describeEnding({ champions, names }: TournamentView): string {
  if (champions.length === 0) return 'Over, with no champion';
  if (champions.length > MOST_CHAMPIONS_NAMED) {
    return `${grouped(champions.length)} share the title`;
  }
  return `${champions.length > 1 ? 'Joint champions' : 'Champion'}: ${at(names, [...champions]).join(', ')}`;
}

/** What a reader of the results must be told, where they do not follow from the games alone. */
export function footnotes(view: TournamentView): string[] {
  return compact([
    ...view.lateCorrections.map((game) => `${describeResult(game, view.names)}.`),
    view.isFinishedEarly && 'Finished early, as things stood.',
    view.isFinishedEarly && describeEarlyRanking(view),
  ]);
}

/** How an early finish ranks the players, where that is not simply by their points. */
export function describeEarlyRanking(view: TournamentView): string | undefined {
  const tables = view.standings();
  const isPerGame = tables.some(({ isRankedPerGame }) => isRankedPerGame);
  const isAcrossGroups = tables.length > 1 && !isBracketSeeded(view) && view.champions.length > 0;
  return (
    compact([
      isPerGame && 'Not all had the same number of games, so the ranking is by points per game.',
      isAcrossGroups &&
        `The title goes to the group leader with the most points${view.isCutShort ? ' per game' : ''}.`,
    ]).join(' ') || undefined
  );
}

export function tournamentProgress(record: PublicTournament): string {
  const view = tournamentView(record);
  if (!view.currentRound) return describeEnding(view);
  const { id, stage, heading } = view.currentRound;
  // A league's rounds are counted together.
  const isLeague = stage === 'league' || stage === 'group';
  const rounds = view.rounds.filter((round) =>
    isLeague ? round.stage === stage : round.id === id,
  );
  const games = sumBy(rounds, ({ gameCount }) => gameCount);
  const played = sumBy(rounds, ({ playedCount }) => playedCount);
  return games === 1 && stage !== 'knockout'
    ? heading
    : `${heading} · game ${played + 1} of ${games}`;
}

/** A game's table and round, and its score so far. */
export function describeMatch(record: PublicTournament, game: GameView): string {
  const view = tournamentView(record);
  const { bestOf } = record.setup;
  const round = roundOf(view, game.round);
  const board = boardNumber(record, game);
  return compact([
    board && `${view.tableWord} ${board}`,
    view.hasStandings ? round.title : round.heading,
    bestOf > 1 && `best of ${bestOf} · ${game.score.join('–')}`,
  ]).join(' · ');
}

export const ATTENDANCE_WORDS: Record<Attendance, string> = {
  absent: 'is absent, with no points',
  'half-point-bye': 'is absent, with a half-point bye',
  present: 'is back',
};

/** A sentence for each player who misses a round. */
export function describeAbsences(round: RoundView, names: readonly string[]): string[] {
  return (round.absences ?? []).map(
    ({ entrant }) => `${names[entrant]} ${ATTENDANCE_WORDS[attendanceIn(round, entrant)]}`,
  );
}

/** What a game's two players are called, if it matters who is which. */
export function sideNames({ setup }: PublicTournament): Pair<string> | undefined {
  return setup.sides ? (sportOf(setup)?.sides ?? ['First', 'Second']) : undefined;
}

/** The number of a game's board: its table at the venue or else, in chess, its place in its round. */
export function boardNumber(record: PublicTournament, game: GameView): number | undefined {
  const { choices, sport, currentRound } = tournamentView(record);
  if (record.setup.venueTables) return choices.find((choice) => choice.game === game)?.table;
  if (!sport?.numbersBoards || game.round !== currentRound?.id) return undefined;
  return (
    1 +
    (currentRound.boards
      ? game.board
      : currentRound.games.filter(({ isBye }) => !isBye).indexOf(game))
  );
}

/** How one side did, as a letter: won, drew, lost or forfeited. */
export function outcomeLetter({ winner, forfeit }: GameView, side: Side): 'W' | 'D' | 'L' | 'F' {
  return winner === side ? 'W' : forfeit ? 'F' : winner === undefined ? 'D' : 'L';
}

/** How one side did, as chess players write it, with + and − for a game that was forfeited. */
export function chessMark(game: GameView, side: Side): string {
  return { W: game.forfeit ? '+' : '1', D: '½', L: '0', F: '−' }[outcomeLetter(game, side)];
}

/** A result as `1-0`, `0-1` or `½-½`. It is empty for a game that was not played out. */
export function chessResult(game: GameView): string {
  return isPlayed(game) && !game.forfeit
    ? SIDES.map((side) => chessMark(game, side)).join('-')
    : '';
}
