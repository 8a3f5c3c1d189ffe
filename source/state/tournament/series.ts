import { isPlayed } from './game-view';
import type { PublicTournament } from './record';
import { tournamentStandings } from './standings';
import { allGames, tournamentView } from './view';

/** Somebody's record over a series. */
type Career = {
  name: string;
  tournaments: number;
  titles: number;
  won: number;
  lost: number;
};

/** The saved tournaments that have one title. */
export type Series = { title: string; events: number; players: readonly Career[] };

/** The people who threw or were refereed, most titles first. Capitals do not tell two names apart. */
export function seriesOf(title: string, records: readonly PublicTournament[]): Series {
  const careers = new Map<string, Career>();
  for (const record of records) {
    const view = tournamentView(record);
    const havePlayed = new Set(
      allGames(view)
        .filter(isPlayed)
        .flatMap(({ seats }) => seats),
    );
    for (const { entrant, name, wins, losses } of tournamentStandings(view)) {
      const isPerson = view.isRefereed || view.humans.includes(entrant);
      if (!isPerson || !havePlayed.has(entrant)) continue;
      const key = name.toLowerCase();
      const career = careers.get(key) ?? { name, tournaments: 0, titles: 0, won: 0, lost: 0 };
      career.tournaments++;
      career.titles += Number(view.champions.includes(entrant));
      career.won += wins;
      career.lost += losses;
      careers.set(key, career);
    }
  }
  const players = [...careers.values()].sort(
    (a, b) => b.titles - a.titles || b.won - a.won || a.lost - b.lost,
  );
  return { title, events: records.length, players };
}
