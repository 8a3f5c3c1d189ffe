import { compact, range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { bracketWaves, feedInOrder } from './bracket';
import { championOf, openingSeeding, placeByElimination, seatField } from './elimination';
import type { Format, FormatRules, TreePlan } from './format';
import { byMerit, type FormatContext, type Placing } from './format-context';
import type { Pairing } from './pairing';
import { namedRound, numberedRound } from './round-plan';
import type { ScheduledRound } from './scheduled-round';

/**
 * The order in which a winners' round's losers enter the losers' bracket, which keeps them from those
 * they have just met. It gives a mask that is XORed with a loser's position from the top.
 */
type DropOrder = (games: number) => number;

const straight: DropOrder = () => 0;
const reversed: DropOrder = (games) => games - 1;
const halvesSwapped: DropOrder = (games) => games >> 1;
const halvesReversed: DropOrder = (games) => (games >> 1) - 1;
const pairsSwapped: DropOrder = () => 1;

/** The customary orders in which the losers of winners' round 2 and on drop, by the size of the field. */
function dropOrders(size: number): DropOrder[] {
  if (size <= 8) return [reversed];
  if (size === 16) return [halvesReversed, reversed];
  if (size === 32) return [reversed, halvesSwapped];
  if (size === 64) return [reversed, halvesSwapped, reversed];
  return [reversed, halvesSwapped, pairsSwapped, pairsSwapped, pairsSwapped];
}

/** How far from the top of its round a game is drawn, given its lower seed. */
function placeFromTop(seed: number, games: number): number {
  if (games === 1) return 0;
  return 2 * placeFromTop(Math.min(seed, games - 1 - seed), games / 2) + Number(seed >= games / 2);
}

/**
 * A tournament that a player leaves after two losses. In the losers' bracket, a game's lower seed
 * is its position from the top.
 */
class DoubleElimination implements Format {
  readonly rounds: ScheduledRound[];
  readonly standings = [];
  readonly admitsLatecomers = 'into-byes';
  readonly #context: FormatContext;
  readonly #winners: ScheduledRound[];
  readonly #losers: ScheduledRound[];
  readonly #final: ScheduledRound;
  #secondFinal: ScheduledRound | undefined;

  constructor(context: FormatContext) {
    const field = openingSeeding(context);
    const depth = Math.log2(field.length);
    this.#context = context;
    this.#winners = times(depth, (index) =>
      context.newRound(
        numberedRound('winners', index + 1, depth, "Winners' round"),
        field.length >> index,
      ),
    );
    // With this many byes, the losers' first round has no games, so their rounds are named from the second.
    const skipped = Number(depth > 1 && 4 * context.playerCount <= 3 * field.length);
    this.#losers = times(2 * depth - 2, (index) =>
      context.newRound(
        {
          ...numberedRound(
            'losers',
            Math.max(1, index + 1 - skipped),
            2 * depth - 2 - skipped,
            "Losers' round",
          ),
          id: `losers ${index + 1}`,
          number: index + 1,
        },
        field.length >> (1 + (index >> 1)),
      ),
    );
    this.#final = context.newRound(namedRound('final', 1, 'Final'), 2, (game) =>
      this.#afterFinal(game),
    );
    this.rounds = [
      ...this.#winners.flatMap((round, index) => [
        round,
        ...this.#losers.slice(Math.max(0, 2 * index - 2), 2 * index),
      ]),
      this.#final,
    ];

    feedInOrder([...this.#winners, this.#final]);
    this.#winners.forEach(({ pairings }, index) => {
      for (const game of pairings) this.#dropLoser(index, game);
    });
    this.#losers.forEach(({ pairings }, index) => {
      for (const game of pairings) this.#keepWinner(index, game);
    });
    seatField(context, this.#winners[0]!, field);
  }

  get trees(): TreePlan[] {
    return [
      {
        title: "Winners' bracket",
        rounds: compact([...this.#winners, this.#final, this.#secondFinal]),
        isFixed: true,
        decidesChampion: true,
      },
      { title: "Losers' bracket", rounds: this.#losers, isFixed: true, decidesChampion: false },
    ].filter(({ rounds }) => rounds.length > 0);
  }

  get champion(): number | undefined {
    return championOf(this.#context, this.#secondFinal ?? this.#final);
  }

  placings(): Placing[] {
    const withSecondChance = new Set(this.#winners.map(({ id }) => id));
    if (this.#secondFinal) withSecondChance.add(this.#final.id);
    return byMerit(
      placeByElimination(
        this.#context,
        range(this.#context.playerCount),
        this.rounds,
        ({ round, winner }) => withSecondChance.has(round) && winner !== undefined,
      ),
    );
  }

  /** Sends the loser of a game in a winners' round to the losers' bracket. */
  #dropLoser(index: number, game: Pairing): void {
    const loser = { who: 'loser', game } as const;
    const games = this.#winners[index]!.pairings.length;
    const place = placeFromTop(game.seeds[0], games);
    if (this.#losers.length === 0) return this.#final.feed(1, loser);
    if (index === 0) return this.#losers[0]!.feed(seedOfNeighbours(place, games), loser);
    const order = (games > 1 && dropOrders(this.#winners[0]!.playerCount)[index - 1]) || straight;
    this.#losers[2 * index - 1]!.feed(place ^ order(games), loser);
  }

  /** Sends the winner of a game in a losers' round to the next one, or to the final. */
  #keepWinner(index: number, game: Pairing): void {
    const winner = { who: 'winner', game } as const;
    const next = this.#losers[index + 1];
    if (next) next.feed(this.#seedAfter(index, game.seeds[0]), winner);
    else this.#final.feed(1, winner);
  }

  /** The next seed of a losers' round's winner. Rounds alternate: against those who drop in, then each other. */
  #seedAfter(index: number, place: number): number {
    const { playerCount } = this.#losers[index + 1]!;
    return index % 2 === 0 ? playerCount - 1 - place : seedOfNeighbours(place, playerCount);
  }

  /** Adds a second final if the unbeaten player loses the first, since each has then lost once. */
  #afterFinal(game: Pairing): void {
    if (game.isBye || game.winner !== 1) return;
    const plan = { ...namedRound('final', 2, 'Second final'), title: 'Final 2' };
    const again = this.#context.newRound(plan, 2);
    this.#secondFinal = again;
    this.rounds.push(again);
    again.feed(0, { who: 'winner', game });
    again.feed(1, { who: 'loser', game });
  }
}

/** Seeds players so that places 0 and 1 meet in the first game, 2 and 3 in the second, and so on. */
function seedOfNeighbours(place: number, playerCount: number): number {
  return place % 2 === 0 ? place >> 1 : playerCount - 1 - (place >> 1);
}

export const doubleRules: FormatRules = {
  title: 'Double elimination',
  shortTitle: 'Double elim',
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
  create: (context) => new DoubleElimination(context),
};
