import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import type { Pairing } from './pairing';
import type { PlayerRecord } from './player-record';
import { RunningOrder } from './running-order';
import type { TournamentSoFar } from './so-far';
import { tableWordOf } from './sports';
import type { Timetable } from './timetable';

/**
 * The tables that games are played at, and which game has each. A game keeps its table until it is
 * decided or moved, or one of its players is marked as away.
 */
export class Venue {
  /** By table. */
  readonly games: (Pairing | undefined)[];
  readonly #tournament: TournamentSoFar;
  /** The entrants who are at a table. */
  readonly #busy = new Set<number>();
  /** The tables in use, in the order that their games began. */
  readonly #inUse = new Set<number>();
  #runningOrder: RunningOrder | undefined;

  constructor(tables: number, tournament: TournamentSoFar) {
    this.games = times(tables, () => undefined);
    this.#tournament = tournament;
  }

  /** Only where the setup gives a start time. */
  get timetable(): Timetable | undefined {
    return this.#runningOrder?.timetable;
  }

  /** The table whose game has been on longest. */
  get longestInUse(): number | undefined {
    return [...this.#inUse][0];
  }

  /** Clears the tables that are no longer in use, and gives the free ones their next games. */
  fillTables(): void {
    const { setup, away } = this.#tournament;
    const justPlayed: number[] = [];
    this.games.forEach((game, table) => {
      if (game?.isDecided) justPlayed.push(...game.id.entrants);
      if (game?.isDecided || game?.players.some(({ entrant }) => away.has(entrant))) {
        this.#clear(table);
      }
    });
    if (setup.startTime === undefined) this.#fillAsTheyCome(justPlayed);
    else this.#fillByTimetable();
  }

  /**
   * Puts a game on a table. The game that was there takes its place if it had one, and otherwise
   * waits again, as does any other game of its players'.
   */
  put(game: Pairing | undefined, table: number): void {
    const { setup, away, psr } = this.#tournament;
    const word = tableWordOf(setup).toLowerCase();
    if (!game || !this.#tournament.canPlay(game)) refuse('Those two have no game to play now.');
    if (table >= this.games.length) refuse(`There is no ${word} ${table + 1}.`);
    const { entrants } = game.id;
    const absent = entrants.find((entrant) => away.has(entrant));
    if (absent !== undefined) refuse(`${psr.names[absent]} is away.`);
    const from = this.games.indexOf(game);
    if (from === table) refuse(`That game is on ${word} ${table + 1} already.`);
    const displaced = this.games[table];
    this.games.forEach((other, at) => {
      if (at !== table && !other?.id.entrants.some((each) => entrants.includes(each))) return;
      if (other && other !== game && Math.max(...other.scorecard.score) > 0) {
        refuse(
          `${other.players.map(({ name }) => name).join(' v ')} has begun on ${word} ${at + 1}.`,
        );
      }
      this.#clear(at);
    });
    this.#assign(table, game);
    if (from !== -1) this.#assign(from, displaced);
  }

  /** After the rounds have been rebuilt, each table keeps its game if those two still meet. */
  findGamesAgain(): void {
    this.#busy.clear();
    this.#runningOrder = undefined;
    this.games.forEach((game, table) => {
      this.#assign(table, game && this.#tournament.pairing(game.id));
    });
  }

  #fillByTimetable(): void {
    if (this.#runningOrder?.roundCount !== this.#tournament.format.schedule.length) {
      this.#runningOrder = new RunningOrder(this.#tournament, this.games.length);
    }
    for (const { table, game } of this.#runningOrder.due(this.games)) this.#assign(table, game);
  }

  /** Gives each free table the first game whose players are free, sparing those who have just played. */
  #fillAsTheyCome(justPlayed: readonly number[]): void {
    const { away } = this.#tournament;
    const isFree = ({ entrant }: PlayerRecord): boolean =>
      !this.#busy.has(entrant) && !away.has(entrant);
    const isRested = (player: PlayerRecord): boolean =>
      isFree(player) && !justPlayed.includes(player.entrant);
    while (this.games.includes(undefined)) {
      const game = this.#firstGameOf(isRested) ?? this.#firstGameOf(isFree);
      if (!game) return;
      this.#assign(this.games.indexOf(undefined), game);
    }
  }

  /** The first game that can be played now, and whose players both pass a test. */
  #firstGameOf(test: (player: PlayerRecord) => boolean): Pairing | undefined {
    for (const round of this.#tournament.format.schedule) {
      for (let seed = round.firstUndecided; seed < round.pairings.length; seed++) {
        const game = round.pairings[seed];
        if (game?.isOpen && game.players.every(test) && this.#tournament.canPlay(game)) return game;
      }
    }
    return undefined;
  }

  #clear(table: number): void {
    for (const { entrant } of this.games[table]?.players ?? []) this.#busy.delete(entrant);
    this.#assign(table, undefined);
  }

  #assign(table: number, game: Pairing | undefined): void {
    this.games[table] = game;
    if (game) this.#inUse.add(table);
    else this.#inUse.delete(table);
    for (const { entrant } of game?.players ?? []) this.#busy.add(entrant);
  }
}
