// A season: the finished tournaments that have one title, with points for each place.

import { omit } from 'es-toolkit';
import { roundedPoints } from '../../engine/formats/tally';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { compareNames } from '../../text/names';
import { abridged, counted, ordinal, shortDate } from '../../text/numbers';
import { withPlaces } from '../core/places';
import { isPlayed } from './game-view';
import type { PublicTournament } from './record';
import { overallPlaces } from './standings';
import { allGames, tournamentView } from './view';

export const USUAL_SEASON_POINTS = [10, 7, 5, 3, 2, 2, 2, 2, 1];

/** An event's save. `savedAt` is in ISO 8601, and `playedAt` is the same moment on the user's clock. */
export type SeriesEvent = { id: string; savedAt: string; playedAt: string };

/** A player's season. `places` follows the events, with `null` for one that they missed. */
type SeasonLine = {
  place: number;
  name: string;
  points: number;
  places: (number | null)[];
  titles: number;
};

export type Series = {
  title: string;
  events: readonly SeriesEvent[];
  standings: readonly SeasonLine[];
};

export function readSeasonPoints(text: string): number[] {
  const parts = text.trim().split(/\s*,\s*|\s+/);
  const points = parts.map(Number);
  const isScale = parts.every(
    (part, at) => /^\d{1,4}(\.\d\d?)?$/.test(part) && points[at]! <= (points[at - 1] ?? Infinity),
  );
  return isScale
    ? points
    : refuse(`Season points go down from first place, such as 10,7,5,3,1, not ${quoted(text)}.`);
}

/** The table of some events, the earliest first. It has the people who threw or were refereed, whatever their capitals. */
export function seriesOf(
  title: string,
  events: readonly (SeriesEvent & { record: PublicTournament })[],
): Series {
  const scale = events.at(-1)?.record.setup.seasonPoints ?? USUAL_SEASON_POINTS;
  const lines = new Map<string, Omit<SeasonLine, 'place'>>();
  events.forEach(({ record }, event) => {
    const view = tournamentView(record);
    const havePlayed = new Set(
      allGames(view)
        .filter(isPlayed)
        .flatMap(({ seats }) => seats),
    );
    for (const { entrant, name, place } of overallPlaces(view)) {
      const isPerson = view.isRefereed || view.humans.includes(entrant);
      if (!isPerson || !havePlayed.has(entrant)) continue;
      const newLine = { name, points: 0, places: events.map(() => null), titles: 0 };
      const line: Omit<SeasonLine, 'place'> = lines.get(name.toLowerCase()) ?? newLine;
      line.places[event] = place;
      line.points = roundedPoints(line.points + (scale[place - 1] ?? scale.at(-1)!));
      line.titles += Number(view.champions.includes(entrant));
      lines.set(name.toLowerCase(), line);
    }
  });
  const meritOf = ({ points, titles }: Omit<SeasonLine, 'place'>): number =>
    Math.round(100 * points) * (events.length + 1) + titles;
  const ranking = [...lines.values()].sort(
    (a, b) => meritOf(b) - meritOf(a) || compareNames(a.name, b.name),
  );
  return {
    title,
    events: events.map((event) => omit(event, ['record'])),
    standings: withPlaces(ranking, meritOf),
  };
}

/** Headings, and then a row for each player, with their place in each of the latest events. */
export function seriesGrid(
  { events, standings }: Series,
  latest = events.length,
): (string | number)[][] {
  const first = Math.max(0, events.length - latest);
  return [
    [
      'Place',
      'Name',
      'Points',
      'Titles',
      ...events.slice(first).map(({ playedAt }) => shortDate(playedAt)),
    ],
    ...standings.map(({ place, name, points, titles, places }) => [
      place,
      name,
      points,
      titles,
      ...places.slice(first).map((each) => (each ? ordinal(each) : '')),
    ]),
  ];
}

export const describeSeries = ({ events }: Series): string =>
  `The season after ${counted(events.length, 'event')}`;

export function seriesChat(series: Series): string[] {
  const places = series.standings.map(
    ({ place, name, points }) => `${ordinal(place)} ${name}, ${counted(points, 'point')}`,
  );
  return [series.title, describeSeries(series), ...abridged(places, 10)];
}
