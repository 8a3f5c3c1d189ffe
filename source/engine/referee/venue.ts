import { partition } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import type { Pairing, SeatedPlayer } from '../formats/pairing';
import { type Delay, keyOfGame, minuteOf } from './delays';
import { RunningOrder } from './running-order';
import { tableWordOf } from './sports';
import { slotIn, type Timetable } from './timetable';
import type { TournamentState } from './tournament-state';

/**
 * The tables that games are played at, and which game has each. A game keeps its table until it is
 * decided or moved, or one of its players is marked as away.
 */
export class Venue {
  /** The game at each table. */
  readonly games: (Pairing | undefined)[];
  readonly #tournament: TournamentState;
  /** The entrants who are at a table. */
  readonly #busy = new Set<number>();
  /** The tables in use, in the order that their games began. */
  readonly #inUse = new Set<number>();
  #runningOrder: RunningOrder | undefined;
  delays: readonly Delay[] = [];

  constructor(tables: number, tournament: TournamentState) {
    this.games = times(tables, () => undefined);
    this.#tournament = tournament;
  }

  /** The timetable, if the setup gives a start time. */
  get timetable(): Timetable | undefined {
    return this.#runningOrder?.timetable;
  }

  /** Puts every unplayed game back, and gives each a new length. */
  delay(minutes: number, gameMinutes: number): void {
    const { setup, format } = this.#tournament;
    const [played, unplayed] = partition(
      format.rounds.flatMap(({ pairings }) => pairings).filter(({ isBye }) => !isBye),
      ({ isDecided }) => isDecided,
    );
    const turn = Math.min(
      ...unplayed.map((game) => slotIn(this.timetable, game)?.turn ?? Infinity),
    );
    const time = minuteOf(setup, this.delays, turn) + minutes;
    this.delays = [
      ...this.delays,
      { turn, time, gameMinutes, played: new Set(played.map(({ id }) => keyOfGame(id))) },
    ];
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
    const { setup, away, schedule } = this.#tournament;
    const word = tableWordOf(setup).toLowerCase();
    if (!game || !this.#tournament.canPlay(game)) refuse('Those two have no game to play now.');
    if (table >= this.games.length) refuse(`There is no ${word} ${table + 1}.`);
    const { entrants } = game.id;
    const absent = entrants.find((entrant) => away.has(entrant));
    if (absent !== undefined) refuse(`${schedule.names[absent]} is away.`);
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

  /** Finds each table's game in rounds that have been rebuilt. It is kept if those two still meet. */
  findGamesAgain(): void {
    this.#busy.clear();
    this.#runningOrder = undefined;
    this.games.forEach((game, table) => {
      const same = game && this.#tournament.pairing(game.id);
      // In Swiss, two who no longer meet in this round may have had a forfeit in another.
      this.#assign(table, same?.isOpen || same?.round === game?.round ? same : undefined);
    });
  }

  #fillByTimetable(): void {
    if (this.#runningOrder?.roundCount !== this.#tournament.format.rounds.length) {
      this.#runningOrder = new RunningOrder(this.#tournament, this.games.length);
    }
    for (const { table, game } of this.#runningOrder.due(this.games)) this.#assign(table, game);
  }

  /** Gives each free table the first game whose players are free, sparing those who have just played. */
  #fillAsTheyCome(justPlayed: readonly number[]): void {
    const { away } = this.#tournament;
    const isFree = ({ entrant }: SeatedPlayer): boolean =>
      !this.#busy.has(entrant) && !away.has(entrant);
    const isRested = (player: SeatedPlayer): boolean =>
      isFree(player) && !justPlayed.includes(player.entrant);
    while (this.games.includes(undefined)) {
      const game = this.#firstGameOf(isRested) ?? this.#firstGameOf(isFree);
      if (!game) return;
      this.#assign(this.games.indexOf(undefined), game);
    }
  }

  /** The first game that can be played now, and whose players both pass a test. */
  #firstGameOf(test: (player: SeatedPlayer) => boolean): Pairing | undefined {
    for (const round of this.#tournament.format.rounds) {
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
