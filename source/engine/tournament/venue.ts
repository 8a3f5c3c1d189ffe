import { times } from 'es-toolkit/compat';
import { Pairing } from './pairing';
import { PlayerRecord } from './player-record';
import type { TournamentSoFar } from './so-far';

/** The tables that games are played at, and which game has each. A game keeps its table until it is decided. */
export class Venue {
  /** By table. */
  readonly games: (Pairing | undefined)[];
  readonly #tournament: TournamentSoFar;
  /** The entrants who are at a table. */
  readonly #busy = new Set<number>();

  constructor(tables: number, tournament: TournamentSoFar) {
    this.games = times(tables, () => undefined);
    this.#tournament = tournament;
  }

  /** Gives each free table the first game whose players are free, sparing those who have just played. */
  fillTables(): void {
    const justPlayed: number[] = [];
    this.games.forEach((game, table) => {
      if (!game || game.isOpen) return;
      this.games[table] = undefined;
      justPlayed.push(game.players[0].entrant, game.players[1].entrant);
    });
    for (const entrant of justPlayed) this.#busy.delete(entrant);
    const isFree = ({ entrant }: PlayerRecord): boolean => !this.#busy.has(entrant);
    const isRested = (player: PlayerRecord): boolean =>
      isFree(player) && !justPlayed.includes(player.entrant);
    while (this.games.includes(undefined)) {
      const game = this.#firstGameOf(isRested) ?? this.#firstGameOf(isFree);
      if (!game) return;
      this.#assign(this.games.indexOf(undefined), game);
    }
  }

  /** After the rounds have been rebuilt, each table keeps its game if those two still meet. */
  findGamesAgain(): void {
    this.#busy.clear();
    this.games.forEach((game, table) => {
      this.#assign(table, game && this.#tournament.pairing(game.id));
    });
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

  #assign(table: number, game: Pairing | undefined): void {
    this.games[table] = game;
    for (const { entrant } of game?.players ?? []) this.#busy.add(entrant);
  }
}
