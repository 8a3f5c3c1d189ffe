import type { Format, FormatRules } from './format';
import type { FormatContext, Placing } from './format-context';
import { checkLeagueSize, League, leagueWaves } from './league';
import { numberedRound } from './round-plan';
import { Standings } from './standings';
import { LEAGUE_TIE_BREAKS } from './tie-breaks';

/** Everyone meets everyone once. */
class RoundRobin extends League implements Format {
  readonly trees = [];
  readonly #standings: Standings;

  constructor(context: FormatContext) {
    const standings = new Standings(context);
    super(context, [standings], (number, count) => ({
      ...numberedRound('league', number, count),
      heading: 'Round robin',
    }));
    this.#standings = standings;
  }

  get champion(): number | undefined {
    return this.#standings.qualifiers?.[0];
  }

  placings(): Placing[] {
    return this.#standings.placings();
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
