import { refuse } from '../../text/input-error';
import { Random } from '../random';
import { Game } from '../tournament/game';
import {
  bySide,
  type GameId,
  humansOf,
  otherSide,
  type Pair,
  type RoundId,
  type Side,
  SIDES,
  type Throw,
  winsNeeded,
} from '../tournament/moves';
import { PlayerRecord } from '../tournament/player-record';
import type { GameMove } from './moves';
import type { RoundPlan, TournamentContext } from './round-plan';

/** A player's record in one round, with their index among the entrants, since a name can be corrected. */
export class SeatedPlayer extends PlayerRecord {
  readonly entrant: number;

  constructor(name: string, entrant: number) {
    super(name);
    this.entrant = entrant;
  }
}

/** What has happened in one game. Its parts are replaced and never changed, so views can share them. */
export type Scorecard = {
  readonly bestOf: number;
  throws: readonly Pair<Throw>[];
  score: Pair<number>;
  /** The sets that a referee typed. With one set, `score` is that set, and with more it is the sets won. */
  sets: readonly Pair<number>[];
  forfeit: boolean;
};

/** What a game is told of its round and its tournament. */
export type PairingContext = TournamentContext & {
  plan: RoundPlan;
  onDecided: ((pairing: Pairing) => void) | undefined;
};

export const BYE = Symbol('bye');

/** A place in a round: a player, a bye, or nothing until it is known. */
export type Seat = SeatedPlayer | typeof BYE | undefined;

/** The origin of a seat's player: another game, or a place in a group such as `A1`. */
export type Source = { who: 'winner' | 'loser'; game: Pairing } | string;

type NextSeed = {
  who: 'winner' | 'loser';
  round: { seat(seed: number, seat: Seat): void };
  seed: number;
};

export const isPlayer = (seat: Seat): seat is SeatedPlayer => seat instanceof SeatedPlayer;
const hasWon = (seat: Seat): boolean => isPlayer(seat) && seat.won;

// Every game starts by sharing these, since a replay makes thousands of games.
const NO_SOURCES = [undefined, undefined] as const;
const NONE = [] as const;
const NO_SCORE = [0, 0] as const;

/** A pairing: two seats that meet, and the game between them. */
export class Pairing {
  readonly round: RoundId;
  readonly seeds: Pair<number>;
  /** Its place in its round, from 0. That is its lower seed, unless a Swiss round has been changed. */
  readonly board: number;
  readonly seats: [Seat, Seat] = [undefined, undefined];
  sources: Pair<Source | undefined> = NO_SOURCES;
  /** The seeds that its winner and its loser take next. */
  onward: readonly NextSeed[] = NONE;
  readonly scorecard: Scorecard;
  /** Whether the game was forfeited by somebody who has withdrawn, and so has no move of its own. */
  isWalkover = false;
  /** The game as it really went, if it was corrected too late to change who went on. */
  corrected: Pairing | undefined;
  #players: Pair<SeatedPlayer> | undefined;
  readonly #context: PairingContext;

  constructor(seeds: Pair<number>, context: PairingContext) {
    this.round = context.plan.id;
    this.seeds = seeds;
    this.board = context.plan.boards?.[seeds[0]] ?? seeds[0];
    const { bestOf } = context.setup;
    this.scorecard = { bestOf, throws: NONE, score: NO_SCORE, sets: NONE, forfeit: false };
    this.#context = context;
  }

  /** The two players. Only a game that is open, or has been played, has both. */
  get players(): Pair<SeatedPlayer> {
    if (!this.#players) throw new Error('This game does not have two players.');
    return this.#players;
  }

  get id(): GameId {
    const [first, second] = this.players;
    return { round: this.round, entrants: [first.entrant, second.entrant] };
  }

  get isBye(): boolean {
    return this.seats[0] === BYE || this.seats[1] === BYE;
  }

  /** The side of a bye that is in the draw itself. One that a forfeit leaves later is not. */
  get emptySide(): Side | undefined {
    return this.isBye ? SIDES.find((side) => this.#isNeverFilled(side)) : undefined;
  }

  #isNeverFilled(side: Side): boolean {
    const source = this.sources[side];
    if (this.seats[side] !== BYE || typeof source === 'string') return false;
    if (!source) return true;
    const { who, game } = source;
    return who === 'loser'
      ? game.emptySide !== undefined
      : SIDES.every((each) => game.#isNeverFilled(each));
  }

  /** Whether both players are known, and have yet to finish. */
  get isOpen(): boolean {
    return this.#players?.[0].played === false;
  }

  get isDecided(): boolean {
    return this.#players ? this.#players[0].played : !this.seats.includes(undefined);
  }

  /** Whether it is open, and not a point of it has been recorded. */
  get isUntouched(): boolean {
    return this.isOpen && Math.max(...this.scorecard.score) === 0;
  }

  get isDrawn(): boolean {
    return this.isDecided && !this.isBye && this.winner === undefined && !this.scorecard.forfeit;
  }

  get winner(): Side | undefined {
    return hasWon(this.seats[0]) ? 0 : hasWon(this.seats[1]) ? 1 : undefined;
  }

  /** The players who played and did not win, which is both after a draw or a double forfeit. */
  get losers(): SeatedPlayer[] {
    return this.seats.filter(isPlayer).filter(({ played, won }) => played && !won);
  }

  /** Whether a person decides the game, so that the computer must not. */
  get #needsPerson(): boolean {
    const { setup } = this.#context;
    return setup.referee || this.players.some(({ entrant }) => humansOf(setup).includes(entrant));
  }

  /** Seats its winner and its loser in their next games, and tells the format. */
  #moveOn(): void {
    for (const { who, round, seed } of this.onward) round.seat(seed, this.nextSeatOf(who));
    this.#context.onDecided?.(this);
  }

  /** The winner or the loser, with a fresh record for their next round. If there is none, a bye. */
  nextSeatOf(who: 'winner' | 'loser'): Seat {
    const { winner } = this;
    const seat = winner === undefined ? BYE : this.seats[who === 'winner' ? winner : 1 - winner];
    return isPlayer(seat) ? new SeatedPlayer(seat.name, seat.entrant) : BYE;
  }

  /** Fills a seat. A player who faces a bye goes through at once, unless they have withdrawn. */
  seat(side: Side, seat: Seat): void {
    const { setup, withdrawn } = this.#context;
    this.seats[side] = seat;
    const other = this.seats[otherSide(side)];
    if (seat === undefined || other === undefined) return;
    if (seat !== BYE && other !== BYE) {
      this.#players = this.seats as [SeatedPlayer, SeatedPlayer];
      return this.forfeitIfWithdrawn();
    }
    for (const player of this.seats.filter(isPlayer)) {
      player.played = true;

      player.won = !withdrawn.has(player.entrant) || setup.rules.withdrawalCosts === 'games';
    }
    this.#moveOn();
  }

  /** Ends an open game if either of its players has withdrawn. */
  forfeitIfWithdrawn(): void {
    const { withdrawn } = this.#context;
    if (!this.isOpen || withdrawn.size === 0) return;
    const present = SIDES.filter((side) => !withdrawn.has(this.players[side].entrant));
    if (present.length === 2) return;
    this.isWalkover = true;
    this.#forfeit(present[0]);
    this.#moveOn();
  }

  /** Puts throws, or a referee's ruling, on the scorecard. */
  record(move: GameMove): void {
    if (this.#context.setup.referee === (move.type === 'throws')) {
      refuse('A refereed game has no throws, and any other has nothing else.');
    }
    const isFlipped = move.entrants[0] !== this.players[0].entrant;
    switch (move.type) {
      case 'throws':
        if (isFlipped) refuse('The lower seed throws first.');
        this.#recordThrows([...this.scorecard.throws, ...move.throws]);
        break;
      case 'point':
        this.#awardPoint(this.#sideOf(move.winner));
        break;
      case 'score':
        this.#recordSets(isFlipped ? move.sets.map(([left, right]) => [right, left]) : move.sets);
        break;
      case 'draw':
        this.#recordSets([]);
        break;
      default:
        this.#forfeit(move.type === 'forfeit' ? this.#sideOf(move.winner) : undefined);
    }
    if (this.isDecided) this.#moveOn();
  }

  /** Records the right result beside this one, without moving anybody. */
  correctLate(moves: readonly GameMove[]): void {
    const copy = new Pairing(this.seeds, {
      ...this.#context,
      withdrawn: new Set(),
      onDecided: undefined,
    });
    this.players.forEach(({ name, entrant }, side) =>
      copy.seat(side as Side, new SeatedPlayer(name, entrant)),
    );
    for (const move of moves) copy.record(move);
    this.corrected = copy;
  }

  #recordThrows(throws: readonly Pair<Throw>[]): void {
    const report = Game.play(...this.players, new Random(), this.scorecard.bestOf, () => throws);
    if (report.throws.length < throws.length) refuse('There is a throw after the game was won.');
    if (this.isOpen && !this.#needsPerson) {
      refuse('A game between computers stops before it is won.');
    }
    this.scorecard.throws = throws;
    this.scorecard.score = report.score;
  }

  /** Gives one side a point, and the game once it has more than half of the points on offer. */
  #awardPoint(side: Side): void {
    const { score, bestOf } = this.scorecard;
    this.scorecard.score = bySide((each) => score[each] + Number(each === side));
    if (this.scorecard.score[side] >= winsNeeded(bestOf)) this.#finish(side);
  }

  /** Updates both players' records. A draw, or a game that both forfeit, has no winner. */
  #finish(winner: Side | undefined): void {
    for (const player of this.players) player.played = true;
    if (winner !== undefined) this.players[winner].won = true;
  }

  #forfeit(winner: Side | undefined): void {
    this.scorecard.forfeit = true;
    this.#finish(winner);
  }

  #recordSets(sets: readonly Pair<number>[]): void {
    const { setup, plan } = this.#context;
    const { bestOf } = setup;
    const [left, right] = sets.length === 1 ? sets[0]! : setsWon(sets);
    if (left === right && !plan.earnsPoints) {
      refuse(`Somebody has to win this game. ${howToDecide(sets, bestOf)}`);
    }
    if (bestOf > 1 && sets.length > bestOf) {
      refuse(`A best of ${bestOf} cannot have ${sets.length} sets.`);
    }
    this.scorecard.sets = sets;
    this.scorecard.score = [left, right];
    this.#finish(left === right ? undefined : left > right ? 0 : 1);
  }

  #sideOf(winner: number): Side {
    if (this.players[0].entrant === winner) return 0;
    return this.players[1].entrant === winner ? 1 : refuse('The winner did not play in the game.');
  }
}

function howToDecide(sets: readonly Pair<number>[], bestOf: number): string {
  if (sets.length === 0) return 'Play a tie-break, and record who won it.';
  if (sets.length > 1 || bestOf > 1) return 'Add the deciding set.';
  return `Add the penalties or tie-break: ${sets[0]!.join('-')} (4-3).`;
}

/** How many of some sets each side won. */
export function setsWon(sets: Scorecard['sets']): Pair<number> {
  return bySide((side) => sets.filter((set) => set[side] > set[otherSide(side)]).length);
}

/** The penalties or tie-break that decided a level score. It is stored as the last set: `1-1 4-3`. */
export function deciderOf({ sets }: Pick<Scorecard, 'sets'>): Pair<number> | undefined {
  const firstWon = sets.findIndex(([left, right]) => left !== right);
  return firstWon > 0 && firstWon === sets.length - 1 ? sets[firstWon] : undefined;
}

/** Whether a game has a score to speak of. It has none where a referee only said who won. */
export function isScored({
  sets,
  throws,
  score,
}: Pick<Scorecard, 'sets' | 'throws' | 'score'>): boolean {
  return sets.length > 0 || throws.length > 0 || Math.max(...score) > 1;
}
