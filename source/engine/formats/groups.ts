import { lowerFirst, minBy, range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { counted } from '../../text/numbers';
import { fieldSize } from '../tournament/psr';
import { Bracket, bracketWaves, checkThirdPlace } from './bracket';
import { seatField } from './elimination';
import type { Format, FormatRules, TreePlan } from './format';
import { byMerit, type FormatContext, type Placing } from './format-context';
import { checkLeagueSize, League, leagueWaves } from './league';
import { BYE } from './pairing';
import { numberedRound } from './round-plan';
import type { ScheduledRound } from './scheduled-round';
import { Standings, type StandingsLine } from './standings';
import { LEAGUE_TIE_BREAKS } from './tie-breaks';

const USUAL_GROUP_SIZE = 4;

/** Snake order: A to D, and then D back to A. Carried on for latecomers, it always fills a smallest group. */
function dealGroups(players: number, count: number): number[][] {
  const groups = times(count, (): number[] => []);
  for (const entrant of range(players)) {
    const step = entrant % (2 * count);
    groups[Math.min(step, 2 * count - 1 - step)]!.push(entrant);
  }
  return groups;
}

/** A to Z, and then AA. */
function letterOf(index: number): string {
  return (
    (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) +
    String.fromCharCode(65 + (index % 26))
  );
}

/** How a bracket names the player who finishes at a rank in a group: `A1` for rank 0 in group A. */
export const placeInGroup = (letter: string, rank: number): string => `${letter}${rank + 1}`;

/** Which half of a bracket a seed is in: 0 with the top seed, or 1 with the second. */
function halfOf(seed: number): number {
  return seed < 2 ? seed : halfOf(fieldSize(seed + 1) - 1 - seed);
}

/** Seeds the group winners, then the runners-up, and so on, keeping each group's players apart. */
function seedQualifiers(groups: number, advance: number): { group: number; rank: number }[] {
  const size = fieldSize(groups * advance);
  const field: { group: number; rank: number }[] = [];
  for (const rank of range(advance)) {
    const free = range(rank * groups, (rank + 1) * groups);
    for (const group of range(groups)) {
      const half = halfOf(group) ^ halfOf(rank);
      // Only a group's first two can be sure of different halves.
      const penalty = (seed: number): number =>
        (rank < 2 ? 2 : 0.5) * Number(halfOf(seed) !== half) +
        Number(field[size - 1 - seed]?.group === group);
      const seed = minBy(free, penalty)!;
      free.splice(free.indexOf(seed), 1);
      field[seed] = { group, rank };
    }
  }
  return field;
}

/**
 * Ranks a player who goes out in the groups, by their place. Last in a small group is a better
 * place than last in a large one, so whoever forfeited every game comes after all who played, and
 * then whoever withdrew.
 */
function meritOutInGroup({ place, forfeits, meetings, hasWithdrawn }: StandingsLine): number {
  if (hasWithdrawn) return -LIMITS.leaguePlayers - 2;
  return forfeits === meetings.length ? -LIMITS.leaguePlayers - 1 : -place;
}

/** Round robins in groups, and then a fixed knockout among the best of each. */
class Groups implements Format {
  readonly trees: readonly TreePlan[];
  readonly standings: readonly Standings[];
  readonly #context: FormatContext;
  readonly #league: League;
  readonly #bracket: Bracket;
  #qualifiers: number[] | undefined;

  constructor(context: FormatContext) {
    const { groups = 0, advance = 0, thirdPlace } = context.setup;
    const size = fieldSize(groups * advance);
    this.#context = context;
    this.standings = dealGroups(context.playerCount, groups).map(
      (entrants, index) => new Standings(context, { letter: letterOf(index), entrants, advance }),
    );
    this.#bracket = new Bracket(context, {
      size,
      isFixed: true,
      hasThirdPlace: thirdPlace,
      word: 'Knockout round',
      lastTitles: ['Final', 'Semifinal', 'Quarterfinal'],
    });
    this.trees = this.#bracket.trees;
    const opening = this.#bracket.mainRounds[0]!;
    for (const seed of range(groups * advance, size)) opening.seat(seed, BYE);
    const field = seedQualifiers(groups, advance);
    field.forEach(({ group, rank }, seed) =>
      opening.feed(seed, placeInGroup(letterOf(group), rank)),
    );
    this.#league = new League(
      context,
      this.standings,
      (number, count) => ({
        ...numberedRound('group', number, count, 'Group round'),
        heading: 'Groups',
      }),
      () => {
        const through = this.standings.map((standings) => standings.qualifiers ?? []);
        this.#qualifiers = through.flat();
        seatField(
          context,
          opening,
          field.map(({ group, rank }) => through[group]![rank]),
        );
      },
    );
  }

  get rounds(): readonly ScheduledRound[] {
    return this.#league.rounds.concat(this.#bracket.rounds);
  }

  get admitsLatecomers(): Format['admitsLatecomers'] {
    return this.#league.admitsLatecomers;
  }

  get champion(): number | undefined {
    return this.#bracket.champion;
  }

  placings(): Placing[] {
    const stillIn =
      this.#qualifiers ??
      range(this.#context.playerCount).filter((entrant) => !this.#context.withdrawn.has(entrant));
    const isIn = new Set(stillIn);
    const rest = this.standings.flatMap((standings) =>
      standings
        .lines()
        .filter(({ entrant }) => !isIn.has(entrant))
        .map((line) => ({
          entrant: line.entrant,
          merit:
            this.#context.setup.rules.withdrawalCosts === 'place'
              ? meritOutInGroup(line)
              : -line.place,
          outcome: line.hasWithdrawn ? 'Withdrew' : `Out in ${lowerFirst(standings.name)}`,
          isOut: true,
        })),
    );
    return [...this.#bracket.placings(stillIn), ...byMerit(rest)];
  }
}

export const groupsRules: FormatRules = {
  title: 'Groups',
  summary: 'Small round robins, and then a knockout among the best of each.',
  options: ['groups', 'advance', 'thirdPlace', 'points', 'tieBreaks'],
  defaults: (players) => ({
    groups: Math.max(1, Math.round(players / USUAL_GROUP_SIZE)),
    advance: 2,
    tieBreaks: LEAGUE_TIE_BREAKS,
  }),
  check({ entrants: { length }, groups = 0, advance = 0, thirdPlace }) {
    const smallest = Math.floor(length / groups);
    if (smallest < 2) {
      refuse(
        `${counted(length, 'player')} can make at most ${counted(length >> 1, 'group')}, not ${groups}.`,
      );
    }
    checkLeagueSize(Math.ceil(length / groups), 'A group');
    if (advance > smallest) refuse(`${advance} cannot go through from a group of ${smallest}.`);
    if (groups * advance < 2) refuse('The knockout needs at least 2 players to go through.');
    checkThirdPlace(thirdPlace, groups * advance);
  },
  size({ entrants, groups = 0, advance = 0, thirdPlace }) {
    const sizes = dealGroups(entrants.length, groups).map(({ length }) => length);
    return {
      waves: [...leagueWaves(sizes), ...bracketWaves(groups * advance, thirdPlace)],
      // Where a whole group goes through, even its last player has one game more.
      fewestGames: Math.max(Math.min(...sizes) - 1, advance),
    };
  },
  create: (context) => new Groups(context),
};
