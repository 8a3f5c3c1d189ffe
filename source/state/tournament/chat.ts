import { compact } from 'es-toolkit';
import { abridged, counted, ordinal } from '../../text/numbers';
import type { PublicTournament } from './record';
import { tournamentStandings } from './standings';
import {
  gamesToPlay,
  isInBracket,
  isOver,
  isPlayed,
  tournamentView,
  type TournamentView,
} from './view';
import { describeMeeting, describeResult, footnotes } from './words';

const MOST_PLACES = 6;
const MOST_GROUPS = 4;
const GAMES_IN_A_LINE = 3;

/** How things stand, the latest results and what comes next, in a few lines. */
export function tournamentChat(record: PublicTournament): string[] {
  const view = tournamentView(record);
  const { playing, waiting } = gamesToPlay(view);
  const latest = view.latestGames(GAMES_IN_A_LINE).filter(isPlayed);
  const next = [...playing, ...waiting].slice(0, GAMES_IN_A_LINE);
  const hasFinal = isOver(view) && view.trees.length > 0 && !view.isFinishedEarly;
  const final = hasFinal && view.rounds.at(-1)!.games.find(isPlayed);
  return compact([
    ...standingLines(view),
    final && `Final: ${describeResult(final, view.names)}`,
    !isOver(view) &&
      latest.length > 0 &&
      `Latest: ${latest.map((game) => describeResult(game, view.names)).join('; ')}`,
    next.length > 0 &&
      `Next: ${next.map(({ game }) => describeMeeting(game, view.names)).join('; ')}`,
    ...footnotes(view).slice(-2),
  ]);
}

function standingLines(view: TournamentView): readonly string[] {
  const { names, currentRound } = view;
  const standings = tournamentStandings(view);
  if (view.trees.length === 0 || isOver(view)) {
    const lines = standings.map(
      ({ place, name, points, wins, losses }) =>
        `${ordinal(place)} ${name}, ${view.trees.length === 0 ? counted(points, 'point') : `won ${wins}, lost ${losses}`}`,
    );
    return abridged(lines, MOST_PLACES);
  }
  if (!isInBracket(currentRound!)) {
    const groups = view.tables().map(
      ({ name, lines }) =>
        `${name}: ${abridged(
          lines.map(({ entrant, points }) => `${names[entrant]} ${points}`),
          MOST_PLACES,
        ).join(', ')}`,
    );
    return abridged(groups, MOST_GROUPS);
  }
  return [
    `Still in: ${abridged(
      standings.filter(({ isOut }) => !isOut).map(({ name }) => name),
      2 * MOST_PLACES,
    ).join(', ')}`,
  ];
}
