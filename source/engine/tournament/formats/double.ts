import { range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Entry } from '../entry';
import type { Format, FormatRules, TreePlan } from '../format';
import type { Pairing } from '../pairing';
import { byMerit, type Placing } from '../placing';
import type { Round } from '../round';
import { numberedRound, type RoundPlan } from '../round-plan';
import { bracketWaves } from './bracket';
import { championOf, fieldOf, placeByElimination, seatField } from './elimination';

type DropOrder = (games: number) => number;

// Each is XORed with a loser's place from the top, which keeps them from those they have just met.
const straight: DropOrder = () => 0;
const reversed: DropOrder = (games) => games - 1;
const halvesSwapped: DropOrder = (games) => games >> 1;
const halvesReversed: DropOrder = (games) => (games >> 1) - 1;
const pairsSwapped: DropOrder = () => 1;

/** For the losers of winners' round 2 and on, by the size of the field. These are the customary orders. */
function dropOrders(size: number): DropOrder[] {
  if (size <= 8) return [reversed];
  if (size === 16) return [halvesReversed, reversed];
  if (size === 32) return [reversed, halvesSwapped];
  if (size === 64) return [reversed, halvesSwapped, reversed];
  return [reversed, halvesSwapped, pairsSwapped, pairsSwapped, pairsSwapped];
}

/** Where the game with this lower seed comes from the top of its round, when the tree is drawn. */
function placeFromTop(seed: number, games: number): number {
  if (games === 1) return 0;
  return 2 * placeFromTop(Math.min(seed, games - 1 - seed), games / 2) + Number(seed >= games / 2);
}

const finalPlan = (number: number, name: string): RoundPlan => ({
  id: `final ${number}`,
  stage: 'final',
  number,
  name,
  title: number === 1 ? name : `Final ${number}`,
  heading: name,
});

/** Out after two losses. The losers' games are numbered from the top. */
class DoubleElimination implements Format {
  readonly schedule: Round[];
  readonly tables = [];
  readonly door = 'by-bye';
  readonly #entry: Entry;
  readonly #winners: Round[];
  readonly #losers: Round[];
  readonly #finals: Round[];

  constructor(entry: Entry) {
    const field = fieldOf(entry);
    const depth = Math.log2(field.length);
    this.#entry = entry;
    this.#winners = times(depth, (index) =>
      entry.newRound(
        numberedRound('winners', index + 1, depth, "Winners' round"),
        field.length >> index,
        (game) => this.#afterWinners(index, game),
      ),
    );
    this.#losers = times(2 * depth - 2, (index) =>
      entry.newRound(
        numberedRound('losers', index + 1, 2 * depth - 2, "Losers' round"),
        field.length >> (1 + (index >> 1)),
        (game) => this.#afterLosers(index, game),
      ),
    );
    this.#finals = [entry.newRound(finalPlan(1, 'Final'), 2, (game) => this.#afterFinal(game))];
    this.schedule = [
      ...this.#winners.flatMap((round, index) => [
        round,
        ...this.#losers.slice(Math.max(0, 2 * index - 2), 2 * index),
      ]),
      ...this.#finals,
    ];

    for (const round of this.#winners.slice(1)) {
      times(round.playerCount, (seed) => round.feed(seed, seed));
    }
    this.#losers.slice(1).forEach((round, index) => {
      for (const { seeds } of this.#losers[index]!.pairings) {
        round.feed(this.#seedAfter(index, seeds[0]), seeds[0]);
      }
    });
    this.#finals[0]!.feed(0, 0);
    seatField(entry, this.#winners[0]!, field);
  }

  get trees(): TreePlan[] {
    return [
      {
        title: "Winners' bracket",
        rounds: [...this.#winners, ...this.#finals],
        isFixed: true,
        crowns: true,
      },
      { title: "Losers' bracket", rounds: this.#losers, isFixed: true, crowns: false },
    ].filter(({ rounds }) => rounds.length > 0);
  }

  get champion(): number | undefined {
    return championOf(this.#entry, this.#finals.at(-1)!);
  }

  placings(): Placing[] {
    const withSecondChance = new Set(
      [...this.#winners, ...this.#finals.slice(0, -1)].map(({ id }) => id),
    );
    return byMerit(
      placeByElimination(
        this.#entry,
        range(this.#entry.count),
        this.schedule,
        ({ round, winner }) => withSecondChance.has(round) && winner !== undefined,
      ),
    );
  }

  #afterWinners(index: number, game: Pairing): void {
    const [seed] = game.seeds;
    const games = this.#winners[index]!.pairings.length;
    const place = placeFromTop(seed, games);
    (this.#winners[index + 1] ?? this.#finals[0]!).seat(seed, game.onward('winner'));
    if (this.#losers.length === 0) return this.#finals[0]!.seat(1, game.onward('loser'));
    if (index === 0) {
      return this.#losers[0]!.seat(seedOfNeighbours(place, games), game.onward('loser'));
    }
    const order = (games > 1 && dropOrders(this.#winners[0]!.playerCount)[index - 1]) || straight;
    this.#losers[2 * index - 1]!.seat(place ^ order(games), game.onward('loser'));
  }

  #afterLosers(index: number, game: Pairing): void {
    const next = this.#losers[index + 1];
    if (next) next.seat(this.#seedAfter(index, game.seeds[0]), game.onward('winner'));
    else this.#finals[0]!.seat(1, game.onward('winner'));
  }

  /** By turns, a losers' round is followed by one against those who drop in, and by one among its own winners. */
  #seedAfter(index: number, place: number): number {
    const { playerCount } = this.#losers[index + 1]!;
    return index % 2 === 0 ? playerCount - 1 - place : seedOfNeighbours(place, playerCount);
  }

  /** If the unbeaten player loses, each has lost once, and they play again. */
  #afterFinal(game: Pairing): void {
    if (!game.players || game.winner !== 1) return;
    const again = this.#entry.newRound(finalPlan(2, 'Second final'), 2, () => undefined);
    this.#finals.push(again);
    this.schedule.push(again);
    again.feed(0, 0);
    again.seat(0, game.onward('winner'));
    again.seat(1, game.onward('loser'));
  }
}

/** Seeds players so that places 0 and 1 meet in the first game, 2 and 3 in the second, and so on. */
function seedOfNeighbours(place: number, playerCount: number): number {
  return place % 2 === 0 ? place >> 1 : playerCount - 1 - (place >> 1);
}

export const doubleRules: FormatRules = {
  title: 'Double elimination',
  summary: 'Losers drop into a second bracket, and are out after two losses.',
  options: [],
  size({ entrants }) {
    const [first = 0, second = 0, ...later] = bracketWaves(entrants.length, false);
    const opening =
      second === 0 ? [first] : [first, Math.max(first, second), Math.min(first, second)];
    return {
      waves: [...opening, ...later.flatMap((games) => [2 * games, games]), 1],
      fewestGames: 2,
    };
  },
  create: (entry) => new DoubleElimination(entry),
};
