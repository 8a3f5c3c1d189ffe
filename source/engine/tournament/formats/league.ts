import { sum, sumBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { refuse } from '../../../text/input-error';
import { LIMITS } from '../../../text/limits';
import { grouped } from '../../../text/numbers';
import type { Entry } from '../entry';
import type { Format } from '../format';
import type { Pair, Pairings } from '../moves';
import type { Pairing } from '../pairing';
import type { Round } from '../round';
import type { RoundPlan } from '../round-plan';
import { seatField } from './elimination';
import type { Table } from './table';

const roundsFor = (size: number): number => size - 1 + (size % 2);

/** The circle method: the last player stays put while the rest turn. With an odd field, that place sits out. */
function circleRounds(entrants: readonly number[], starters: number): Pair<number>[][] {
  const turning = roundsFor(entrants.length);
  // Two places meet in the round that is half their sum, so this start keeps round 1 as it was before any latecomer.
  const start = (roundsFor(starters) * (turning + 1)) / 2;
  return times(turning, (index) => {
    const round = (start + index) % turning;
    const games: Pair<number>[] = [];
    for (let step = 0; 2 * step < turning; step++) {
      const a = entrants[(round + step) % turning]!;
      const b = entrants[step === 0 ? turning : (round - step + turning) % turning];
      if (b !== undefined) games.push(a < b ? [a, b] : [b, a]);
    }
    return games;
  });
}

export function leagueWaves(sizes: readonly number[]): number[] {
  return times(roundsFor(Math.max(...sizes)), (round) =>
    sumBy(sizes, (size) => (round < roundsFor(size) ? size >> 1 : 0)),
  );
}

/** A round of these games, in this order and with these sides. */
export function seatedRound(
  entry: Entry,
  plan: RoundPlan,
  games: Pairings,
  onDecided: (game: Pairing) => void,
): Round {
  const round = entry.newRound({ ...plan, isAtTable: true }, 2 * games.length, onDecided);
  seatField(entry, round, [
    ...games.map(([left]) => left),
    ...games.map(([, right]) => right ?? undefined).reverse(),
  ]);
  return round;
}

/** Round robins at one or more tables, which play their rounds together. */
export class League {
  readonly #rounds: readonly Round[];
  readonly #tables: readonly Table[];
  #gamesLeft: number;

  constructor(
    entry: Entry,
    tables: readonly Table[],
    planOf: (number: number, count: number) => RoundPlan,
    onSettled?: () => void,
  ) {
    const circles = tables.map(({ entrants }) =>
      circleRounds(
        entrants,
        entrants.filter((entrant) => entrant < entry.setup.entrants.length).length,
      ),
    );
    const count = Math.max(...circles.map(({ length }) => length));
    const tableOf = new Map(
      tables.flatMap((table) => table.entrants.map((entrant) => [entrant, table])),
    );
    let unsettled = tables.length;
    const onDecided = (game: Pairing): void => {
      tableOf.get(game.players![0].entrant)!.add(game);
      if (--this.#gamesLeft > 0) return;
      for (const table of tables) table.close(() => --unsettled === 0 && onSettled?.());
    };
    this.#tables = tables;
    this.#gamesLeft = sum(leagueWaves(tables.map(({ entrants }) => entrants.length)));
    this.#rounds = times(count, (index) =>
      seatedRound(
        entry,
        planOf(index + 1, count),
        circles.flatMap((rounds) => rounds[index] ?? []),
        onDecided,
      ),
    );
  }

  get door(): Format['door'] {
    return this.#gamesLeft > 0 ? 'open' : 'closed';
  }

  get schedule(): readonly Round[] {
    return this.#gamesLeft > 0
      ? this.#rounds
      : this.#rounds.concat(this.#tables.flatMap((table) => table.playOffRounds));
  }
}

export function checkLeagueSize(players: number, what: string): void {
  if (players > LIMITS.leaguePlayers) {
    refuse(`${what} takes at most ${LIMITS.leaguePlayers} players, not ${grouped(players)}.`);
  }
}
