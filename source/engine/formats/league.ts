import { sumBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';
import type { Pair } from '../tournament/moves';
import { seatField } from './elimination';
import type { Format } from './format';
import type { FormatContext } from './format-context';
import type { Pairings } from './moves';
import type { Pairing } from './pairing';
import type { RoundPlan } from './round-plan';
import type { ScheduledRound } from './scheduled-round';
import type { Standings } from './standings';

/** How many rounds a round robin of this many players takes. */
const roundsFor = (size: number): number => size - 1 + (size % 2);

/**
 * The games of each round, by the circle method: the last player stays put while the rest rotate. With
 * an odd field, whoever would meet that player sits out. `starters` leaves out the latecomers.
 */
function circleRounds(
  entrants: readonly number[],
  starters: number,
  hasSides: boolean,
): Pair<number>[][] {
  const turning = roundsFor(entrants.length);
  // Positions a and b meet in round (a + b) / 2. Starting here keeps round 1 as the starters had it.
  const start = (roundsFor(starters) * (turning + 1)) / 2;
  // With sides, everybody meets the others in the order of the list, and so changes side each round.
  const stride = hasSides ? (turning + 1) / 2 : 1;
  return times(turning, (index) => {
    const round = (start + index * stride) % turning;
    const games: Pair<number>[] = [];
    for (let step = 0; 2 * step < turning; step++) {
      const a = (round + step) % turning;
      const b = step === 0 ? turning : (round - step + turning) % turning;
      if (b === entrants.length) continue;
      const [earlier, later] = [entrants[Math.min(a, b)]!, entrants[Math.max(a, b)]!];
      // Berger's rule shares sides evenly in a field of any size, so a latecomer changes nobody's.
      games.push(hasSides && (a + b) % 2 === 0 ? [later, earlier] : [earlier, later]);
    }
    return games;
  });
}

/** The number of games in each round, when leagues of these sizes play side by side. */
export function leagueWaves(sizes: readonly number[]): number[] {
  return times(roundsFor(Math.max(...sizes)), (round) =>
    sumBy(sizes, (size) => (round < roundsFor(size) ? size >> 1 : 0)),
  );
}

/** A round that earns points, made of these games in this order and with these sides. */
export function seatedRound(
  context: FormatContext,
  plan: RoundPlan,
  games: Pairings,
  onDecided: (game: Pairing) => void,
): ScheduledRound {
  const round = context.newRound({ ...plan, earnsPoints: true }, 2 * games.length, onDecided);
  seatField(context, round, [
    ...games.map(([left]) => left),
    ...games.map(([, right]) => right ?? undefined).reverse(),
  ]);
  return round;
}

/** A league: one or more round robins, each with its standings, that play their rounds together. */
export class League {
  readonly standings: readonly Standings[];
  readonly #rounds: readonly ScheduledRound[];
  #gamesLeft: number;

  /** Builds the rounds. `onSettled` is called once all the standings say who goes through, after any play-offs. */
  constructor(
    context: FormatContext,
    allStandings: readonly Standings[],
    planOf: (number: number, count: number) => RoundPlan,
    onSettled?: () => void,
  ) {
    const isStarter = (entrant: number): boolean => entrant < context.setup.entrants.length;
    const circles = allStandings.map(({ entrants }) =>
      circleRounds(entrants, entrants.filter(isStarter).length, context.setup.sides ?? false),
    );
    const count = Math.max(...circles.map(({ length }) => length));
    const standingsOf = new Map(
      allStandings.flatMap((standings) =>
        standings.entrants.map((entrant) => [entrant, standings]),
      ),
    );
    let unsettled = allStandings.length;
    const onDecided = (game: Pairing): void => {
      standingsOf.get(game.players[0].entrant)!.add(game);
      if (--this.#gamesLeft > 0) return;
      for (const standings of allStandings) {
        standings.close(() => --unsettled === 0 && onSettled?.());
      }
    };
    this.standings = allStandings;
    this.#gamesLeft = sumBy(circles.flat(), ({ length }) => length);
    this.#rounds = times(count, (index) =>
      seatedRound(
        context,
        planOf(index + 1, count),
        circles.flatMap((rounds) => rounds[index] ?? []),
        onDecided,
      ),
    );
  }

  get admitsLatecomers(): Format['admitsLatecomers'] {
    return this.#gamesLeft > 0 ? 'yes' : 'no';
  }

  get rounds(): readonly ScheduledRound[] {
    return this.#gamesLeft > 0
      ? this.#rounds
      : this.#rounds.concat(this.standings.flatMap((standings) => standings.playOffRounds));
  }
}

export function checkLeagueSize(players: number, what: string): void {
  if (players > LIMITS.leaguePlayers) {
    refuse(`${what} takes at most ${LIMITS.leaguePlayers} players, not ${grouped(players)}.`);
  }
}
