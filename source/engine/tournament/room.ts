import { times } from 'es-toolkit/compat';
import type { GameId } from './moves';
import type { Pairing } from './pairing';
import type { PlayerRecord } from './player-record';

/** The first game that can be played and that passes a test. */
type FindGame = (test: (game: Pairing) => boolean) => Pairing | undefined;

/** Who plays at which of the room's tables. A game keeps its table until it is decided. */
export class Room {
  readonly #games: (Pairing | undefined)[];
  readonly #busy = new Set<number>();

  constructor(tables: number) {
    this.#games = times(tables, () => undefined);
  }

  /** By table. */
  get games(): readonly (Pairing | undefined)[] {
    return this.#games;
  }

  /** After a correction the rounds are built afresh, and the same games have to be found in them. */
  relocate(find: (game: GameId) => Pairing | undefined): void {
    this.#busy.clear();
    this.#games.forEach((game, table) => this.#seat(table, game && find(game.id)));
  }

  /** Gives each free table the first game whose players are free, and rested too if there is one. */
  fill(find: FindGame): void {
    if (this.#games.every((game) => game?.isOpen)) return;
    const tired: number[] = [];
    this.#games.forEach((game, table) => {
      if (!game || game.isOpen) return;
      this.#games[table] = undefined;
      for (const { entrant } of game.players!) {
        this.#busy.delete(entrant);
        tired.push(entrant);
      }
    });
    const isFree = ({ entrant }: PlayerRecord): boolean => !this.#busy.has(entrant);
    const isRested = (player: PlayerRecord): boolean =>
      isFree(player) && !tired.includes(player.entrant);
    while (this.#games.includes(undefined)) {
      const game =
        find(({ players }) => players!.every(isRested)) ??
        find(({ players }) => players!.every(isFree));
      if (!game) return;
      this.#seat(this.#games.indexOf(undefined), game);
    }
  }

  #seat(table: number, game: Pairing | undefined): void {
    this.#games[table] = game;
    for (const { entrant } of game?.players ?? []) this.#busy.add(entrant);
  }
}
