import { pick, uniqBy } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import type { Format } from '../formats/format';
import type { Placing } from '../formats/format-context';
import type { EarlyTitle, PublicSetup, RoundChange, TournamentMove } from '../formats/moves';
import type { Pairing } from '../formats/pairing';
import type { Latecomer } from '../formats/round-plan';
import { Schedule } from '../formats/schedule';
import type { GameId } from '../tournament/moves';
import { correctedFacts, correctLate } from './corrections';
import { placingsAtEarlyFinish } from './early-finish';
import { admitLatecomer } from './latecomers';
import type { Fact, TournamentState } from './tournament-state';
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
 * Makes a tournament's moves, and refuses any that is against the rules. `Schedule` only goes forwards,
 * so a correction or a latecomer starts a new one and plays the facts through it again.
 */
export class Tournament implements TournamentState {
  readonly setup: PublicSetup;
  /** Every move made, as it is saved. */
  readonly moves: TournamentMove[] = [];
  readonly facts: Fact[] = [];
  readonly withdrawn = new Set<number>();
  /** The entrants who are not here just now, and so are given no table. */
  readonly away = new Set<number>();
  /** The venue's tables, if the setup gives a number of them. */
  readonly venue: Venue | undefined;
  readonly latecomers: Latecomer[] = [];
  #schedule: Schedule;
  #finish: { title?: EarlyTitle } | undefined;

  constructor(setup: PublicSetup, moves: readonly TournamentMove[]) {
    this.setup = setup;
    this.#schedule = this.#newSchedule(setup.entrants);
    this.venue = setup.venueTables === undefined ? undefined : new Venue(setup.venueTables, this);
    this.venue?.fillTables();
    for (const move of moves) this.apply(move);
  }

  get schedule(): Schedule {
    return this.#schedule;
  }

  get format(): Format {
    return this.#schedule.format;
  }

  get isFinishedEarly(): boolean {
    return this.#finish !== undefined;
  }

  /** Whether it was finished early, and is ranked on the games that each has had. */
  get isCutShort(): boolean {
    return this.#finish?.title !== undefined;
  }

  /** Every entrant's position, the best first. */
  placings(): Placing[] {
    return this.#finish ? placingsAtEarlyFinish(this, this.#finish.title) : this.format.placings();
  }

  /** The champions: none until the end, and more than one only after an early finish. */
  champions(): number[] {
    const { champion } = this.format;
    if (!this.#finish) return champion === undefined ? [] : [champion];
    return this.placings().flatMap(({ entrant, isOut }) => (isOut ? [] : [entrant]));
  }

  pairing({ round: id, entrants }: GameId): Pairing | undefined {
    const round = this.#schedule.round(id);
    const found = round?.gameBetween(entrants);
    if (found || !round?.plan.earnsPoints) return found;
    // A latecomer moves a league's games to other rounds. Two players meet only once in a league.
    return this.format.rounds
      .find((other) => other.plan.earnsPoints && other.gameBetween(entrants))
      ?.gameBetween(entrants);
  }

  /** Play goes round by round, but a referee may run ahead to any game whose players are known. */
  canPlay({ isOpen, round: id }: Pairing): boolean {
    const round = isOpen && !this.#finish && this.#schedule.round(id);
    if (!round) return false;
    const mayRunAhead = this.setup.referee && !round.plan.waitsForEarlierRounds;
    return mayRunAhead || round === this.#schedule.currentRound;
  }

  /**
   * Makes a new move. If it ends a Swiss round, the next round's pairings are added to it. So they are
   * to a correction that `pairsAgain` a round with no result.
   */
  make<Move extends TournamentMove>(proposed: Move, pairsAgain = false): MadeMove<Move> {
    const cleared = this.#carryOut(proposed) ?? [];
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

  /** Returns the results that the move cleared, if it is of a kind that can. */
  #carryOut(move: TournamentMove): GameId[] | void {
    const { names, currentRound } = this.#schedule;
    const isInPlay = this.setup.referee && currentRound !== undefined;
    if (this.#finish && !CORRECTIONS.includes(move.type)) {
      refuse('The tournament has been finished.');
    }
    switch (move.type) {
      case 'finish':
        this.#finish = isInPlay ? move : refuse('There is nothing to finish.');
        return;
      case 'delay':
        if (!isInPlay || !this.venue?.timetable) refuse('There is no timetable to put back.');
        return this.venue.delay(move.minutes, move.gameMinutes);
      case 'late-correction':
        return this.#addFact(move);
      case 'correction':
      case 'new-result':
        return this.#rebuild(names, correctedFacts(this, move));
      case 'latecomer': {
        this.latecomers.push(admitLatecomer(this, move));
        const cleared = this.#rebuild([...names, move.name], [...this.facts]);
        const arrival = { entrant: names.length, attendance: 'present' } as const;
        if (move.joinsRound) this.#changeRound({ type: 'attendance', ...arrival });
        const { reseated } = move;
        if (reseated) this.#reseat({ type: 'absences', changes: [arrival], reseated });
        return cleared;
      }
      case 'absences':
        return this.#reseat(move);
      case 'pair-again':
      case 'attendance':
      case 'swap':
        return this.#changeRound(move);
      case 'away':
      case 'back':
        return this.#markPresence(move.entrant, move.type === 'away');
      case 'table':
        if (!this.venue) refuse('This tournament has no tables.');
        return this.venue.put(this.pairing(move.game), move.table - 1);
      case 'rename':
        return this.#schedule.rename(move.entrant, move.name);
      case 'withdrawal': {
        const { type, entrant, reseated } = move;
        if (!isInPlay || !this.#isIn(entrant)) refuse('That player cannot withdraw.');
        if (!reseated) return this.#addFact(move);
        return this.#reseat({ type: 'absences', changes: [], reseated }, { type, entrant });
      }
      default: {
        const pairing = this.pairing(move);
        if (!pairing || !this.canPlay(pairing)) refuse('Those two have no game to play now.');
        return this.#addFact(move, pairing);
      }
    }
  }

  /** Changes the Swiss round in play. If it has results, the change goes before them, and they are played through again. */
  #reseat(...change: Fact[]): void {
    const round = this.#schedule.currentRound;
    if (!this.setup.referee || round?.plan.stage !== 'swiss') {
      refuse('Only a refereed Swiss round can be changed.');
    }
    const first = this.facts.findIndex((fact) => 'round' in fact && fact.round === round.id);
    const facts = this.facts.toSpliced(first, 0, ...change);
    if (first === -1) for (const fact of change) this.#addFact(fact);
    else if (this.#rebuild(this.#schedule.names, facts).length > 0) {
      refuse('A game that has a result cannot be changed.');
    }
    this.venue?.findGamesAgain();
  }

  #changeRound(change: RoundChange): void {
    if (!this.setup.referee || !this.format.canChangeRound) {
      refuse('Only a refereed Swiss round with no result yet can be paired again.');
    }
    this.#addFact(change);
    // The tables are given out afresh, so that the top game has the first.
    this.venue?.games.fill(undefined);
    this.venue?.findGamesAgain();
  }

  #isIn(entrant: number): boolean {
    return entrant < this.#schedule.names.length && !this.withdrawn.has(entrant);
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
    } else if (fact.type === 'absences') this.format.reseat?.(fact);
    else if (fact.type === 'withdrawal') {
      this.withdrawn.add(fact.entrant);
      this.away.delete(fact.entrant);
      for (const round of this.format.rounds) round.gameOf(fact.entrant)?.forfeitIfWithdrawn();
    } else if (fact.type === 'late-correction') correctLate(this, fact);
    else pairing?.record(fact);
  }

  /** Starts again from round 1. A result is cleared unless the same two still meet in that round. */
  #rebuild(names: readonly string[], facts: readonly Fact[]): GameId[] {
    const cleared: GameId[] = [];
    this.facts.length = 0;
    this.withdrawn.clear();
    this.#schedule = this.#newSchedule(names);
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

  #newSchedule(names: readonly string[]): Schedule {
    return new Schedule(names, {
      setup: this.setup,
      latecomers: this.latecomers,
      withdrawn: this.withdrawn,
      isBeforePlay: () => this.facts.length === 0,
      isCutShort: () => this.isCutShort,
    });
  }
}
