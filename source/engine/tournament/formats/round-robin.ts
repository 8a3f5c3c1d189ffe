import type { Format, FormatRules } from '../format';
import type { FormatContext, Placing } from '../format-context';
import { numberedRound } from '../round-plan';
import { checkLeagueSize, League, leagueWaves } from './league';
import { Table } from './table';
import { LEAGUE_TIE_BREAKS } from './tie-breaks';

/** Everyone meets everyone once. */
class RoundRobin extends League implements Format {
  readonly trees = [];
  readonly #table: Table;

  constructor(context: FormatContext) {
    const table = new Table(context);
    super(context, [table], (number, count) => ({
      ...numberedRound('league', number, count),
      heading: 'Round robin',
    }));
    this.#table = table;
  }

  get champion(): number | undefined {
    return this.#table.qualifiers?.[0];
  }

  placings(): Placing[] {
    return this.#table.placings();
  }
}

export const roundRobinRules: FormatRules = {
  title: 'Round robin',
  summary: 'Everyone meets everyone once.',
  options: ['points', 'tieBreaks'],
  defaults: () => ({ tieBreaks: LEAGUE_TIE_BREAKS }),
  check: ({ entrants }) => checkLeagueSize(entrants.length, 'A round robin'),
  size: ({ entrants: { length } }) => ({ waves: leagueWaves([length]), fewestGames: length - 1 }),
  create: (context) => new RoundRobin(context),
};
