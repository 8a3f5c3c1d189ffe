import { times } from 'es-toolkit/compat';
import type { GameId } from './moves';
import type { Pairing } from './pairing';

/** Who plays at which of the room's tables. A game keeps its table until it is decided. */
export class Room {
  #games: (Pairing | undefined)[];

  constructor(tables: number) {
    this.#games = times(tables, () => undefined);
  }

  /** By table. */
  get games(): readonly (Pairing | undefined)[] {
    return this.#games;
  }

  /** After a correction the rounds are built afresh, and the same games have to be found in them. */
  relocate(find: (game: GameId) => Pairing | undefined): void {
    this.#games = this.#games.map((game) => game && find(game.id));
  }

  /** Gives each free table the first game whose players are free, and rested too if there is one. */
  fill(playable: () => Iterable<Pairing>): void {
    const busy = new Set<number>();
    const tired = new Set<number>();
    this.#games = this.#games.map((game) => {
      for (const { entrant } of game?.players ?? []) (game!.isOpen ? busy : tired).add(entrant);
      return game?.isOpen ? game : undefined;
    });
    for (
      let table = this.#games.indexOf(undefined);
      table !== -1;
      table = this.#games.indexOf(undefined)
    ) {
      const game = mostRested(playable(), busy, tired);
      if (!game) return;
      this.#games[table] = game;
      for (const { entrant } of game.players!) busy.add(entrant);
    }
  }
}

function mostRested(
  games: Iterable<Pairing>,
  busy: ReadonlySet<number>,
  tired: ReadonlySet<number>,
): Pairing | undefined {
  let fallback: Pairing | undefined;
  for (const game of games) {
    const [{ entrant: left }, { entrant: right }] = game.players!;
    if (busy.has(left) || busy.has(right)) continue;
    if (!tired.has(left) && !tired.has(right)) return game;
    fallback ??= game;
  }
  return fallback;
}
