import { range } from 'es-toolkit';
import type { Entry } from '../entry';
import type { Format, FormatRules } from '../format';
import type { Placing } from '../placing';
import type { Round } from '../round';
import { numberedRound } from '../round-plan';
import { checkLeagueSize, League, leagueWaves } from './league';
import { Table } from './table';
import { LEAGUE_TIE_BREAKS } from './tie-breaks';

/** Everyone meets everyone once. */
class RoundRobin implements Format {
  readonly trees = [];
  readonly tables: readonly [Table];
  readonly #league: League;

  constructor(entry: Entry) {
    this.tables = [new Table(entry, { name: '', entrants: range(entry.count) })];
    this.#league = new League(entry, this.tables, (number, count) => ({
      ...numberedRound('league', number, count),
      heading: 'Round robin',
    }));
  }

  get schedule(): readonly Round[] {
    return this.#league.schedule;
  }

  get door(): Format['door'] {
    return this.#league.door;
  }

  get champion(): number | undefined {
    return this.tables[0].through?.[0];
  }

  placings(): Placing[] {
    return this.tables[0].placings();
  }
}

export const roundRobinRules: FormatRules = {
  title: 'Round robin',
  summary: 'Everyone meets everyone once.',
  options: ['points', 'tieBreaks'],
  defaults: () => ({ tieBreaks: LEAGUE_TIE_BREAKS }),
  check: ({ entrants }) => checkLeagueSize(entrants.length, 'A round robin'),
  size: ({ entrants: { length } }) => ({ waves: leagueWaves([length]), fewestGames: length - 1 }),
  create: (entry) => new RoundRobin(entry),
};
