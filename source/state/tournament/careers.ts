import type { PublicTournament } from './record';
import { tournamentStandings } from './standings';
import { tournamentView } from './view';

/** Somebody's record over all the saved tournaments. */
export type Career = {
  name: string;
  tournaments: number;
  titles: number;
  won: number;
  lost: number;
};

/** The people who threw or were refereed, most titles first. Capitals do not tell two names apart. */
export function careersIn(records: readonly PublicTournament[]): Career[] {
  const careers = new Map<string, Career>();
  for (const record of records) {
    const view = tournamentView(record);
    for (const { entrant, name, wins, losses } of tournamentStandings(view)) {
      const isPerson = view.isRefereed || view.humans.includes(entrant);
      if (!isPerson || wins + losses === 0) continue;
      const key = name.toLowerCase();
      const career = careers.get(key) ?? { name, tournaments: 0, titles: 0, won: 0, lost: 0 };
      career.tournaments++;
      career.titles += Number(entrant === view.champion);
      career.won += wins;
      career.lost += losses;
      careers.set(key, career);
    }
  }
  return [...careers.values()].sort(
    (a, b) => b.titles - a.titles || b.won - a.won || a.lost - b.lost,
  );
}
