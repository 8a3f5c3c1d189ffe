import { chunk, compact, lowerFirst } from 'es-toolkit';
import type { Section } from '../../text/markdown';
import { abridged, grouped, ordinal } from '../../text/numbers';
import { isPlayed } from './game-view';
import { gamesToPlay } from './queue';
import type { PublicTournament } from './record';
import {
  type OverallPlace,
  overallPlaces,
  placesGrid,
  standingsGrids,
  writeFigure,
} from './standings';
import { isBracketSeeded, isInBracket, isOver, tournamentView, type TournamentView } from './view';
import {
  describeAbsences,
  describeChoice,
  describeMeeting,
  describeResult,
  footnotes,
  namesAway,
} from './words';

const LINES_OF_PLACES = 6;
const MOST_PLACES = 4 * LINES_OF_PLACES;
const NAMES_IN_A_LINE = 12;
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
  const standings = overallPlaces(view);
  if (view.trees.length === 0 || isOver(view)) {
    const places = abridged(standings.map(placeDescriber(view)), MOST_PLACES - 1);
    return chunk(places, Math.ceil(places.length / LINES_OF_PLACES)).map((line) => line.join('; '));
  }
  if (!isInBracket(currentRound!)) {
    const groups = view.standings().map(({ name, lines }) => {
      const players = lines.map(
        ({ entrant, points }) => `${names[entrant]} ${writeFigure(view, points)}`,
      );
      return `${name} points: ${abridged(players, NAMES_IN_A_LINE).join(', ')}`;
    });
    return abridged(groups, LINES_OF_PLACES - 1);
  }
  const stillIn = standings.filter(({ isOut }) => !isOut).map(({ name }) => name);
  return [`Still in: ${abridged(stillIn, NAMES_IN_A_LINE).join(', ')}`];
}

/** Gives a place with what decided it: points, a place in a group, or how far somebody got in a bracket. */
function placeDescriber(view: TournamentView): (standing: OverallPlace) => string {
  const inBracket = new Set(view.trees[0]?.rounds[0]!.games.flatMap(({ seats }) => seats));
  const inGroups = new Map(
    view
      .standings()
      .flatMap(({ name, lines }) =>
        lines.map(({ entrant, place }) => [entrant, name && ` (${ordinal(place)} in ${name})`]),
      ),
  );
  const reason = ({ entrant, points, wins, losses, outcome }: OverallPlace): string => {
    if (!view.hasStandings) return `won ${wins}, lost ${losses}`;
    if (inBracket.has(entrant)) return lowerFirst(outcome);
    const noun = points === 1 ? 'point' : 'points';
    return `${writeFigure(view, points)} ${noun}${inGroups.get(entrant)}`;
  };
  return (standing) => `${ordinal(standing.place)} ${standing.name}, ${reason(standing)}`;
}

const MOST_NEXT_GAMES = 16;

/** A report to share: what is to come, how things stand, and every result. */
export function tournamentReport(record: PublicTournament): Section[] {
  const view = tournamentView(record);
  const { names, hasStandings } = view;
  const { playing, waiting } = gamesToPlay(view);
  const next = waiting.slice(0, MOST_NEXT_GAMES).map((choice) => describeChoice(choice, view));
  if (waiting.length > next.length) next.push(`and ${grouped(waiting.length - next.length)} more`);
  const standings = placesGrid(view).map((row) => row.slice(0, 4));
  return [
    { heading: 'Now playing', items: playing.map((choice) => describeChoice(choice, view)) },
    { heading: 'Up next', items: next },
    { heading: 'Away', items: namesAway(view) },
    ...(!hasStandings || isBracketSeeded(view) ? [{ heading: 'Standings', grid: standings }] : []),
    { heading: 'Notes', items: footnotes(view) },
    ...standingsGrids(view),
    ...view.rounds.map((round) => ({
      heading: round.title,
      items: [
        ...round.games.filter(isPlayed).map((game) => describeResult(game, names)),
        ...describeAbsences(round, names),
      ],
    })),
  ];
}
