import type { Pairing } from '../formats/pairing';
import type { TournamentState } from './tournament-state';
import {
  bySlot,
  type Fixture,
  planTimetable,
  slotIn,
  type Timetable,
  withExtraRounds,
} from './timetable';

/** A timetable laid over the rounds that there are now. It says which game is due at which table. */
export class RunningOrder {
  readonly timetable: Timetable;
  readonly roundCount: number;
  readonly #tournament: TournamentState;
  readonly #fixtures: readonly Fixture[];
  /** The index among the fixtures of each table's last game. */
  readonly #lastAt: number[] = [];
  #firstUndecided = 0;

  constructor(tournament: TournamentState, tables: number) {
    const { rounds } = tournament.format;
    const planned = planTimetable(tournament.setup, tournament.latecomers);
    this.timetable = withExtraRounds(planned, rounds, tables);
    this.roundCount = rounds.length;
    this.#tournament = tournament;
    const fixtures = rounds.flatMap(({ pairings, isFinished }) =>
      (isFinished ? [] : pairings).flatMap((game) => {
        const slot = slotIn(this.timetable, game);
        return slot ? [{ ...slot, game }] : [];
      }),
    );
    this.#fixtures = fixtures.sort(bySlot);
    this.#fixtures.forEach(({ table }, at) => (this.#lastAt[table] = at));
  }

  /**
   * The games that can start, given what is at each table. No game jumps an earlier one of its
   * table's or of its players', unless that one may be waiting for somebody who is away.
   */
  due(atTables: readonly (Pairing | undefined)[]): Fixture[] {
    const { away } = this.#tournament;
    const fixtures = this.#fixtures;
    while (fixtures[this.#firstUndecided]?.game.isDecided) this.#firstUndecided++;
    const free = new Set(
      atTables.flatMap((game, table) =>
        game || (this.#lastAt[table] ?? -1) < this.#firstUndecided ? [] : [table],
      ),
    );
    const busy = new Set(atTables.flatMap((game) => game?.id.entrants ?? []));
    const due: Fixture[] = [];
    for (let at = this.#firstUndecided; at < fixtures.length && free.size > 0; at++) {
      const fixture = fixtures[at]!;
      const { game, table } = fixture;
      if (game.isDecided || game.isBye || atTables.includes(game)) continue;
      if (!this.#tournament.canPlay(game)) {
        if (away.size === 0) free.delete(table);
        continue;
      }
      const { entrants } = game.id;
      if (entrants.some((entrant) => away.has(entrant))) continue;
      if (free.delete(table) && !entrants.some((entrant) => busy.has(entrant))) {
        due.push(fixture);
      }
      for (const entrant of entrants) busy.add(entrant);
    }
    return due;
  }
}
