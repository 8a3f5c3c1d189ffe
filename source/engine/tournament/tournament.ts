import { pick, uniqBy } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import { correctedFacts, correctLate } from './corrections';
import { placingsAtEarlyFinish } from './early-finish';
import type { Format } from './format';
import type { Placing } from './format-context';
import { admitLatecomer } from './latecomers';
import type { GameId, PairAgain, PublicSetup, RoundChange, TournamentMove } from './moves';
import type { Pairing } from './pairing';
import { PSR } from './psr';
import type { Latecomer } from './round-plan';
import type { Fact, TournamentSoFar } from './so-far';
import { Venue } from './venue';

/** A move as it is to be saved, and the later results that it cleared. */
export type MadeMove<Move extends TournamentMove> = { move: Move; cleared: GameId[] };

/** The moves that can still be made after an early finish. */
const CORRECTIONS: readonly TournamentMove['type'][] = [
  'correction',
  'new-result',
  'late-correction',
  'rename',
];

/**
 * Makes a tournament's moves, and refuses any that is against the rules. `PSR` only goes forwards,
 * so a correction or a latecomer starts a new one and plays the facts through it again.
 */
export class Tournament implements TournamentSoFar {
  readonly setup: PublicSetup;
  /** Every move made, as it is saved. */
  readonly moves: TournamentMove[] = [];
  readonly facts: Fact[] = [];
  readonly withdrawn = new Set<number>();
  /** Those who are not here just now, and so are given no table. */
  readonly away = new Set<number>();
  /** Only where the setup gives a number of tables. */
  readonly venue: Venue | undefined;
  readonly latecomers: Latecomer[] = [];
  #psr: PSR;
  #isFinishedEarly = false;

  constructor(setup: PublicSetup, moves: readonly TournamentMove[]) {
    this.setup = setup;
    this.#psr = this.#newPsr(setup.entrants);
    this.venue = setup.tables === undefined ? undefined : new Venue(setup.tables, this);
    this.venue?.fillTables();
    for (const move of moves) this.apply(move);
  }

  get psr(): PSR {
    return this.#psr;
  }

  get format(): Format {
    return this.#psr.format;
  }

  get isFinishedEarly(): boolean {
    return this.#isFinishedEarly;
  }

  /** The best first. */
  placings(): Placing[] {
    return this.#isFinishedEarly ? placingsAtEarlyFinish(this.format) : this.format.placings();
  }

  /** None until the end, and more than one only after an early finish. */
  champions(): number[] {
    const { champion } = this.format;
    if (!this.#isFinishedEarly) return champion === undefined ? [] : [champion];
    return this.placings().flatMap(({ entrant, isOut }) => (isOut ? [] : [entrant]));
  }

  pairing({ round: id, entrants }: GameId): Pairing | undefined {
    const round = this.#psr.round(id);
    const found = round?.gameBetween(entrants);
    if (found || !round?.plan.earnsPoints) return found;
    // A latecomer moves a league's games to other rounds. Two players meet only once in a league.
    return this.format.schedule
      .find((other) => other.plan.earnsPoints && other.gameBetween(entrants))
      ?.gameBetween(entrants);
  }

  /** Play goes round by round, but a referee may run ahead to any game whose players are known. */
  canPlay({ isOpen, round: id }: Pairing): boolean {
    const round = isOpen && !this.#isFinishedEarly && this.#psr.round(id);
    if (!round) return false;
    const mayRunAhead = this.setup.referee && !round.plan.waitsForEarlierRounds;
    return mayRunAhead || round === this.#psr.currentRound;
  }

  /**
   * Makes a new move. If it ends a Swiss round, the next round's pairings are added to it. So they are
   * to a correction that `pairsAgain` a round with no result.
   */
  make<Move extends TournamentMove>(proposed: Move, pairsAgain = false): MadeMove<Move> {
    const cleared = this.#carryOut(proposed);
    const isCorrection = proposed.type === 'correction' || proposed.type === 'new-result';
    if (isCorrection && (pairsAgain || proposed.paired)) this.#changeRound({ type: 'pair-again' });
    const paired = proposed.paired ?? this.format.pairNextRound?.();
    if (paired) this.#addFact({ type: 'pairings', pairings: paired });
    this.venue?.fillTables();
    const move = paired === proposed.paired ? proposed : { ...proposed, paired };
    this.moves.push(move);
    return { move, cleared };
  }

  /** Makes a move from a save, which must already have any pairings that it brings. */
  apply(saved: TournamentMove): void {
    if (this.make(saved).move !== saved) refuse("The next round's pairings are missing.");
  }

  /** Returns the results that the move cleared. */
  #carryOut(move: TournamentMove): GameId[] {
    const { names } = this.#psr;
    if (this.#isFinishedEarly && !CORRECTIONS.includes(move.type)) {
      refuse('The tournament has been finished.');
    }
    switch (move.type) {
      case 'finish':
        if (!this.setup.referee || !this.#psr.currentRound) refuse('There is nothing to finish.');
        this.#isFinishedEarly = true;
        return [];
      case 'late-correction':
        this.#addFact(move);
        return [];
      case 'correction':
      case 'new-result':
        return this.#rebuild(names, correctedFacts(this, move));
      case 'latecomer': {
        this.latecomers.push(admitLatecomer(this, move));
        const cleared = this.#rebuild([...names, move.name], [...this.facts]);
        if (move.joinsRound) {
          this.#changeRound({ type: 'attendance', entrant: names.length, attendance: 'present' });
        }
        return cleared;
      }
      case 'attendance':
      case 'swap':
        this.#changeRound(move);
        return [];
      case 'away':
      case 'back':
        this.#markPresence(move.entrant, move.type === 'away');
        return [];
      case 'table':
        if (!this.venue) refuse('This tournament has no tables.');
        this.venue.put(this.pairing(move.game), move.table - 1);
        return [];
      case 'rename':
        this.#psr.rename(move.entrant, move.name);
        return [];
      case 'withdrawal':
        if (!this.#isIn(move.entrant) || !this.setup.referee || !this.#psr.currentRound) {
          refuse('That player cannot withdraw.');
        }
        this.#addFact(move);
        return [];
      default: {
        const pairing = this.pairing(move);
        if (!pairing || !this.canPlay(pairing)) refuse('Those two have no game to play now.');
        this.#addFact(move, pairing);
        return [];
      }
    }
  }

  #changeRound(change: RoundChange | PairAgain): void {
    if (!this.setup.referee || !this.format.canChangeRound) {
      refuse('Only a refereed Swiss round with no result yet can be paired again.');
    }
    this.#addFact(change);
    // The tables are given out afresh, so that the top game has the first.
    this.venue?.games.fill(undefined);
    this.venue?.findGamesAgain();
  }

  #isIn(entrant: number): boolean {
    return entrant < this.#psr.names.length && !this.withdrawn.has(entrant);
  }

  #markPresence(entrant: number, isAway: boolean): void {
    if (!this.setup.referee || !this.#isIn(entrant) || this.away.has(entrant) === isAway) {
      refuse(`That player cannot be marked as ${isAway ? 'away' : 'back'}.`);
    }
    if (isAway) this.away.add(entrant);
    else this.away.delete(entrant);
  }

  #addFact(fact: Fact, pairing?: Pairing): void {
    this.facts.push(fact);
    if (fact.type === 'pairings') {
      if (!this.format.seatNextRound) refuse('This format makes its own pairings.');
      this.format.seatNextRound(fact.pairings);
    } else if (fact.type === 'attendance' || fact.type === 'swap' || fact.type === 'pair-again') {
      this.format.changeRound?.(fact);
    } else if (fact.type === 'withdrawal') {
      this.withdrawn.add(fact.entrant);
      this.away.delete(fact.entrant);
      for (const round of this.format.schedule) round.gameOf(fact.entrant)?.forfeitIfWithdrawn();
    } else if (fact.type === 'late-correction') correctLate(this, fact);
    else pairing?.record(fact);
  }

  /** Starts again from round 1. A result is cleared unless the same two still meet in that round. */
  #rebuild(names: readonly string[], facts: readonly Fact[]): GameId[] {
    const cleared: GameId[] = [];
    this.facts.length = 0;
    this.withdrawn.clear();
    this.#psr = this.#newPsr(names);
    for (const fact of facts) {
      const pairing = 'entrants' in fact ? this.pairing(fact) : undefined;
      const stands =
        fact.type === 'late-correction'
          ? pairing?.isDecided && !pairing.isWalkover
          : pairing?.isOpen;
      if ('entrants' in fact && !stands) cleared.push(pick(fact, ['round', 'entrants']));
      else this.#addFact(fact, pairing);
    }
    this.venue?.findGamesAgain();
    // A game that was recorded point by point has several facts.
    return uniqBy(cleared, ({ round, entrants }) => `${round} ${Math.min(...entrants)}`);
  }

  #newPsr(names: readonly string[]): PSR {
    return new PSR(names, {
      setup: this.setup,
      latecomers: this.latecomers,
      withdrawn: this.withdrawn,
      isBeforePlay: () => this.facts.length === 0,
      submit: (move) => this.make(move).move,
    });
  }
}
