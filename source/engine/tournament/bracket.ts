import { times } from 'es-toolkit/compat';
import { type GameId, type RoundId, THIRD_PLACE, type TournamentSetup } from './moves';
import { BYE, type Pairing, type Seat } from './pairing';
import { PlayerRecord } from './player-record';
import { Round, type RoundOwner } from './round';

export function fieldSize(players: number): number {
  return 2 ** Math.ceil(Math.log2(players));
}

/** All of a tournament's rounds, and the rule that moves winners from one to the next. */
export class Bracket {
  /** Round 1 to the final. */
  readonly rounds: readonly Round[];
  readonly thirdPlace: Round | undefined;
  /** Every round in the order of play: the third-place game comes before the final. */
  readonly schedule: readonly Round[];
  readonly #isFixed: boolean;

  constructor(
    setup: TournamentSetup,
    field: readonly Seat[],
    owner: Omit<RoundOwner, 'onDecided'>,
  ) {
    this.#isFixed = setup.bracket === 'fixed';
    this.rounds = times(
      Math.log2(field.length),
      (index) =>
        new Round(index + 1, field.length >> index, setup, {
          ...owner,
          onDecided: (pairing) => this.#advance(index, pairing),
        }),
    );
    this.thirdPlace = setup.thirdPlace
      ? new Round(THIRD_PLACE, 2, setup, { ...owner, onDecided: () => undefined })
      : undefined;
    this.schedule = this.thirdPlace ? this.rounds.toSpliced(-1, 0, this.thirdPlace) : this.rounds;
    for (const round of this.rounds.slice(1)) {
      times(round.playerCount, (seed) => round.feed(seed, seed));
    }
    field.forEach((seat, seed) => this.rounds[0]!.seat(seed, seat));
  }

  round(id: RoundId): Round | undefined {
    return id === THIRD_PLACE ? this.thirdPlace : this.rounds[id - 1];
  }

  pairing({ round, entrants }: GameId): Pairing | undefined {
    return this.round(round)?.pairingBetween(entrants);
  }

  /**
   * Moves a game's winner on. In a fixed bracket it takes the game's lower seed at once; otherwise
   * all the winners are seeded afresh when the round ends.
   */
  #advance(index: number, pairing: Pairing): void {
    const round = this.rounds[index]!;
    const next = this.rounds[index + 1];
    if (!next) return;
    const { seeds, seats, winner } = pairing;
    if (this.#isFixed) next.seat(seeds[0], carriedOver(seats[winner!]));
    else if (round.isFinished) {
      round.winners.forEach((player, seed) => {
        next.feed(seed, round.gameOf(player.entrant)!.seeds[0]);
        next.seat(seed, carriedOver(player));
      });
    }
    if (next.playerCount === 2) this.thirdPlace?.seat(seeds[0], carriedOver(seats[1 - winner!]));
  }
}

/** Takes a seat into another round, where nobody has played yet. */
function carriedOver(seat: Seat): Seat {
  return seat instanceof PlayerRecord ? new PlayerRecord(seat.name, seat.entrant) : BYE;
}
