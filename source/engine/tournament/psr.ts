import { uniqBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';
import type { Latecomer } from './entry';
import type { Format } from './format';
import { formatOf, tieBreaksOf } from './formats';
import {
  type GameId,
  type GameMove,
  type Pairings,
  type RoundId,
  type Ruling,
  rulingAsMove,
  type TournamentMove,
  type TournamentSetup,
} from './moves';
import { type Exchange, exchangesIn } from './opponent';
import { BYE, type Pairing } from './pairing';
import { PlayerRecord } from './player-record';
import { Room } from './room';
import { type Choices, type GameEvent, Round } from './round';
import { keepsOldRules } from './rules-version';

export type TournamentEvent =
  | GameEvent
  | { type: 'round-started'; round: Round }
  | { type: 'round-finished'; round: Round; winners: PlayerRecord[] };

/** What a correction plays through again, in order. */
type Fact =
  GameMove | { type: 'withdrawal'; entrant: number } | { type: 'pairings'; pairings: Pairings };

/** A move as it is to be saved, and the later results that fell with it. */
export type Made<Move extends TournamentMove> = { move: Move; fallen: GameId[] };

/** A Paper, Scissors, Rock tournament in any format. It refuses any move against the rules. */
export class PSR {
  /** The 16 house players. */
  static readonly NAMES: readonly string[] =
    'Ada Bertie Clara Dmitri Edith Farid Greta Hugo Imogen Jun Kofi Lena Mabel Nikhil Olive Pip'.split(
      ' ',
    );

  /** Everybody's name, by entry index. */
  readonly names: string[];
  readonly room: Room | undefined;
  readonly #setup: TournamentSetup;
  readonly #latecomers: Latecomer[] = [];
  #facts: Fact[] = [];
  #withdrawn = new Set<number>();
  #rounds = new Map<RoundId, Round>();
  #currentRound: Round | undefined;
  #format: Format;

  constructor(setup: TournamentSetup, moves: readonly TournamentMove[]) {
    this.names = [...setup.entrants];
    this.#setup = setup;
    this.#format = this.#emptyFormat();
    this.room = setup.tables === undefined ? undefined : new Room(setup.tables);
    this.#fillTables();
    for (const move of moves) this.apply(move);
  }

  get format(): Format {
    return this.#format;
  }

  get withdrawn(): ReadonlySet<number> {
    return this.#withdrawn;
  }

  round(id: RoundId): Round | undefined {
    return this.#rounds.get(id);
  }

  pairing({ round: id, entrants }: GameId): Pairing | undefined {
    const round = this.round(id);
    const found = round?.pairingBetween(entrants);
    if (found || !round?.plan.isAtTable) return found;
    // A latecomer moves a table's games to other rounds, but there two players meet only once.
    return this.#format.schedule
      .find((other) => other.plan.isAtTable && other.pairingBetween(entrants))
      ?.pairingBetween(entrants);
  }

  /** The earliest round with a game to play, or nothing once it is all over. */
  get currentRound(): Round | undefined {
    if (this.#currentRound?.isFinished !== false) {
      this.#currentRound = this.#format.schedule.find((round) => !round.isFinished);
    }
    return this.#currentRound;
  }

  /** The entrants whose bye a latecomer can take, because they have not played yet. */
  get openByes(): number[] {
    if (this.#format.door !== 'by-bye') return [];
    const havePlayed = new Set(
      this.#facts.flatMap((fact) => ('entrants' in fact ? fact.entrants : [])),
    );
    return this.#format.schedule[0]!.pairings.flatMap(({ seats: [holder, other] }) =>
      other === BYE && holder instanceof PlayerRecord && !havePlayed.has(holder.entrant)
        ? [holder.entrant]
        : [],
    );
  }

  /** Whether a latecomer needs no bye: they join a table, or a full bracket is drawn again before its first result. */
  get isOpenToAll(): boolean {
    const { door } = this.#format;
    return (
      door === 'open' ||
      (door === 'by-bye' && this.#facts.length === 0 && this.openByes.length === 0)
    );
  }

  /** Applies the order of play: round by round, but a referee may run ahead to any game whose players are known. */
  canPlay(pairing: Pairing): boolean {
    if (!pairing.isOpen) return false;
    const round = this.round(pairing.round)!;
    return (this.#setup.referee && !round.plan.waitsItsTurn) || round === this.currentRound;
  }

  /** Makes a new move. If it ends a round that decides the next one's pairings, they are added to it. */
  make<Move extends TournamentMove>(move: Move): Made<Move> {
    const fallen = this.#carryOut(move);
    const paired = move.paired ?? this.#format.pairNextRound?.();
    if (paired) this.#enact({ type: 'pairings', pairings: paired });
    this.#fillTables();
    return { move: paired === move.paired ? move : { ...move, paired }, fallen };
  }

  /** Makes a move that has been saved, and so has to be whole. */
  apply(move: TournamentMove): GameId[] {
    const made = this.make(move);
    return made.move === move ? made.fallen : refuse("The next round's pairings are missing.");
  }

  async *main(choices: Choices): AsyncGenerator<TournamentEvent> {
    for (let round = this.currentRound; round; round = this.currentRound) {
      yield { type: 'round-started', round };
      const winners = yield* round.playRound(choices);
      yield { type: 'round-finished', round, winners };
    }
  }

  #carryOut(move: TournamentMove): GameId[] {
    switch (move.type) {
      case 'rename':
        this.#rename(move.entrant, move.name);
        return [];
      case 'correction':
        return this.#reverse(move, move.winner);
      case 'new-result':
        return this.#replace(move, move.ruling);
      case 'latecomer':
        return this.#admit(move.name, move.opponent);
      case 'withdrawal':
        if (
          !this.#setup.referee ||
          move.entrant >= this.names.length ||
          this.#withdrawn.has(move.entrant) ||
          !this.currentRound
        ) {
          refuse('That player cannot withdraw.');
        }
        this.#enact(move);
        return [];
      default: {
        const pairing = this.pairing(move);
        if (!pairing || !this.canPlay(pairing)) refuse('Those two have no game to play now.');
        this.#enact(move, pairing);
        return [];
      }
    }
  }

  #enact(fact: Fact, pairing?: Pairing): void {
    this.#facts.push(fact);
    if (fact.type === 'pairings') {
      if (!this.#format.seatNextRound) refuse('This format makes its own pairings.');
      this.#format.seatNextRound(fact.pairings);
    } else if (fact.type === 'withdrawal') {
      this.#withdrawn.add(fact.entrant);
      for (const round of this.#format.schedule) round.withdraw(fact.entrant);
    } else this.round(pairing!.round)!.record(pairing!, fact);
  }

  #fillTables(): void {
    this.room?.fill((test) => {
      for (const round of this.#format.schedule) {
        const game = round.findOpen(test);
        if (game && this.canPlay(game)) return game;
      }
      return undefined;
    });
  }

  #rename(entrant: number, name: string): void {
    if (entrant >= this.names.length) refuse('There is no such player to rename.');
    this.names[entrant] = name;
    for (const seat of this.#format.schedule.flatMap((round) => round.currentPlayers)) {
      if (seat instanceof PlayerRecord && seat.entrant === entrant) seat.name = name;
    }
  }

  #correctable(game: GameId): Pairing {
    if (!this.#setup.referee) refuse('Only a refereed result can be corrected.');
    const pairing = this.pairing(game);
    return pairing?.isDecided && !pairing.isWalkover
      ? pairing
      : refuse('There is no such result to correct.');
  }

  /** Gives every point of a game, or its forfeit, to the other player. */
  #reverse(game: GameId, winner: number): GameId[] {
    const pairing = this.#correctable(game);
    const isLoser = pairing.winner !== undefined && pairing.losers[0]!.entrant === winner;
    if (!isLoser || pairing.scorecard.sets.length > 0) {
      refuse('There is no such result to correct.');
    }
    return this.#replay(
      this.#facts.map((fact) =>
        'winner' in fact && this.pairing(fact) === pairing
          ? { ...fact, winner: fact.entrants.find((entrant) => entrant !== fact.winner)! }
          : fact,
      ),
    );
  }

  #replace(game: GameId, ruling: Ruling): GameId[] {
    const pairing = this.#correctable(game);
    const isOfGame = (fact: Fact): boolean => 'entrants' in fact && this.pairing(fact) === pairing;
    const last = this.#facts.findLast(isOfGame);
    const moves = times(ruling.type === 'point' ? Math.ceil(this.#setup.bestOf / 2) : 1, () =>
      rulingAsMove(game, ruling),
    );
    return this.#replay(
      this.#facts.flatMap((fact) => (fact === last ? moves : isOfGame(fact) ? [] : [fact])),
    );
  }

  #admit(name: string, opponent: number | undefined): GameId[] {
    const isWelcome = opponent === undefined ? this.isOpenToAll : this.openByes.includes(opponent);
    // 1.1 let latecomers into the only round of a Swiss event after its first point, and never paired them.
    const wasWelcome = keepsOldRules(this.#setup) && this.#setup.rounds === 1;
    if (!this.#setup.referee || !(isWelcome || wasWelcome)) {
      refuse('That place is not open to a latecomer.');
    }
    if (this.names.length === LIMITS.tournamentPlayers) {
      refuse(`A tournament takes at most ${grouped(LIMITS.tournamentPlayers)} players.`);
    }
    formatOf(this.#setup).check?.({ ...this.#setup, entrants: [...this.names, name] });
    this.#latecomers.push({
      entrant: this.names.push(name) - 1,
      opponent,
      isBeforePlay: this.#facts.length === 0,
    });
    return this.#replay(this.#facts);
  }

  /** Starts again from round 1. A result stands only if the same two still meet in the same round. */
  #replay(facts: readonly Fact[]): GameId[] {
    const fallen: GameId[] = [];
    this.#facts = [];
    this.#withdrawn = new Set();
    this.#rounds = new Map();
    this.#currentRound = undefined;
    this.#format = this.#emptyFormat();
    for (const fact of facts) {
      const pairing = 'entrants' in fact ? this.pairing(fact) : undefined;
      if ('entrants' in fact && !pairing?.isOpen) {
        fallen.push({ round: fact.round, entrants: fact.entrants });
      } else this.#enact(fact, pairing);
    }
    this.room?.relocate((game) => this.pairing(game));
    return uniqBy(fallen, ({ round, entrants }) => `${round} ${Math.min(...entrants)}`);
  }

  #emptyFormat(): Format {
    return formatOf(this.#setup).create({
      setup: this.#setup,
      latecomers: this.#latecomers,
      count: this.names.length,
      tieBreaks: tieBreaksOf(this.#setup),
      withdrawn: this.#withdrawn,
      isBeforePlay: () => this.#facts.length === 0,
      player: (entrant) => new PlayerRecord(this.names[entrant]!, entrant),
      newRound: (plan, playerCount, onDecided) => {
        const round = new Round(plan, playerCount, this.#setup, {
          submit: (move) => this.make(move).move,
          onDecided,
          withdrawn: this.#withdrawn,
          earlierThrows: (entrant) => this.#earlierThrows(entrant, plan.id),
        });
        this.#rounds.set(plan.id, round);
        return round;
      },
    });
  }

  #earlierThrows(entrant: number, now: RoundId): Exchange[] {
    return this.#format.schedule.flatMap((round) => {
      const game = round.id === now ? undefined : round.gameOf(entrant);
      return game?.players
        ? exchangesIn(game.scorecard.throws, game.id.entrants.indexOf(entrant))
        : [];
    });
  }
}
