import { at, difference, intersection, keyBy, partition, range, union } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import { counted } from '../../text/numbers';
import type { Format, FormatRules } from './format';
import type { FormatContext, Placing } from './format-context';
import { seatedRound } from './league';
import type { AttendanceChange, Pairings, Reseating, RoundChange } from './moves';
import { BYE, Pairing } from './pairing';
import { numberedRound, type Absence, type RoundPlan } from './round-plan';
import type { ScheduledRound } from './scheduled-round';
import { Standings } from './standings';
import { pairOpening, pairSwiss } from './swiss-pairing';
import { boardsFor, contendersIn, entrantsIn, fewestChanges, swapped } from './swiss-rounds';
import { pairWithSides } from './swiss-sides';
import { SWISS_TIE_BREAKS } from './tie-breaks';

const NEWCOMER = { points: 0, met: [], hasHadBye: false, sides: [], hasFloated: false };

/** An absence that earns a draw's points. It is a game only to the table, and is in no round. */
class HalfPointBye extends Pairing {
  constructor(context: FormatContext, plan: RoundPlan, entrant: number) {
    super([0, 1], { ...context, plan, onDecided: undefined });
    this.seats[0] = context.newPlayer(entrant);
    this.seats[1] = BYE;
  }

  override get isDrawn(): boolean {
    return true;
  }
}

/** A tournament of a set number of rounds, in which each player meets another on about the same points. */
class Swiss implements Format {
  readonly trees = [];
  readonly #context: FormatContext;
  readonly #rounds: ScheduledRound[] = [];
  #standings: Standings;
  /** The games in the table. */
  #counted: Pairing[] = [];
  #roundCount: number;
  /** Who misses a round that has been taken back, while it waits to be paired again. */
  #absences: readonly Absence[] | undefined;

  constructor(context: FormatContext) {
    const { entrants, rounds = 0, sides = false } = context.setup;
    const early = context.latecomers.filter(({ isBeforePlay }) => isBeforePlay);
    this.#context = context;
    this.#roundCount = rounds;
    this.#standings = new Standings(context, undefined, this.#rounds);
    this.#seat(pairOpening(range(entrants.length + early.length), sides));
  }

  get standings(): readonly Standings[] {
    return [this.#standings];
  }

  get rounds(): readonly ScheduledRound[] {
    return this.#rounds.concat(this.#standings.playOffRounds);
  }

  /** A latecomer is paired from the next round, or from the first while nothing has happened. */
  get admitsLatecomers(): Format['admitsLatecomers'] {
    return this.#rounds.length < this.#roundCount || this.#context.isBeforePlay() ? 'yes' : 'no';
  }

  get champion(): number | undefined {
    return this.#standings.qualifiers?.[0];
  }

  placings(): Placing[] {
    return this.#standings.placings();
  }

  /** A game that was forfeited by a withdrawal is no result, since nobody has played. */
  get canChangeRound(): boolean {
    const { isFinished, pairings } = this.#rounds.at(-1)!;
    return (
      !isFinished && pairings.every((game) => game.isBye || game.isWalkover || game.isUntouched)
    );
  }

  changeRound(change: RoundChange): void {
    const round = this.#takeRoundBack(change.type === 'attendance' ? [change] : []);
    if (change.type === 'swap') {
      this.#seat(swapped(round, change.players, this.#context.withdrawn), round.plan.boards);
    }
  }

  reseatingFor(changes: readonly AttendanceChange[]): Pairings | undefined {
    const round = this.#rounds.at(-1)!;
    const [joining, leaving] = partition(changes, ({ attendance }) => attendance === 'present').map(
      (some) => some.map(({ entrant }) => entrant),
    ) as [number[], number[]];
    const [free, fixed] = partition(round.pairings, (game) => game.isBye || game.isUntouched);
    if (round.isFinished || intersection(fixed.flatMap(entrantsIn), leaving).length > 0) {
      return undefined;
    }
    const movers = difference(union(free.flatMap(entrantsIn), joining), [
      ...leaving,
      ...this.#context.withdrawn,
      ...fixed.flatMap(entrantsIn),
    ]);
    const known = contendersIn(this.#standings.lines(), this.#rounds.slice(0, -1));
    const byEntrant = keyBy(known, ({ entrant }) => entrant);
    const contenders = movers.map((entrant) => byEntrant[entrant] ?? { ...NEWCOMER, entrant });
    const pairings = [
      ...fixed.map(({ id }) => id.entrants),
      ...fewestChanges(contenders, round, this.#context.setup.sides ?? false),
    ];
    return pairings.some(([, right]) => right !== null) ? pairings : undefined;
  }

  reseat({ changes, reseated }: Reseating): void {
    if (this.#rounds.at(-1)!.isFinished) refuse('That round is over.');
    const before = this.#takeRoundBack(changes);
    const isKept = (entrant: number): boolean => before.gameOf(entrant) !== undefined;
    if (reseated.length === 0 || !this.#canSeat(reseated, isKept)) {
      refuse('Those pairings cannot be played.');
    }
    this.#seat(reseated, boardsFor(reseated, before));
  }

  #takeRoundBack(changes: readonly AttendanceChange[]): ScheduledRound {
    const round = this.#rounds.pop()!;
    this.#counted = this.#counted.filter((game) => game.round !== round.id);
    this.#standings = new Standings(this.#context, undefined, this.#rounds);
    for (const game of this.#counted) this.#standings.add(game);
    this.#absences = round.plan.absences ?? [];
    for (const { entrant, attendance } of changes) {
      if (!this.#isInEvent(entrant)) refuse('That player is not in the tournament.');
      this.#absences = [
        ...this.#absences.filter((absence) => absence.entrant !== entrant),
        ...(attendance === 'present' ? [] : [{ entrant, hasHalfPoint: attendance !== 'absent' }]),
      ];
    }
    return round;
  }

  /** Whether everybody in some games is here, or `isKept` from before, and is in only one. */
  #canSeat(pairings: Pairings, isKept: (entrant: number) => boolean = () => false): boolean {
    const seated = pairings.flat().filter((entrant) => entrant !== null);
    return (
      new Set(seated).size === seated.length &&
      seated.every((entrant) => this.#isPresent(entrant) || isKept(entrant)) &&
      pairings[0]?.[1] !== null
    );
  }

  pairNextRound(): Pairings | undefined {
    if (!this.#needsPairings) return undefined;
    const pairings = this.#pair();
    const byes = pairings.filter(([, right]) => right === null).length;
    // An absence never ends the event, so those whom it leaves with nobody new to meet have byes.
    return byes === pairings.length || (byes > 1 && !this.#absences) ? [] : pairings;
  }

  /** An empty list ends the event early, when there is no round without a rematch. */
  seatNextRound(pairings: Pairings): void {
    if (!this.#needsPairings || !this.#canSeat(pairings)) {
      refuse('Those pairings cannot be played.');
    }
    if (pairings.length > 0) return this.#seat(pairings);
    if (this.#absences) refuse('That would leave this round with no game to play.');
    this.#roundCount = this.#rounds.length;
    this.#standings.close();
  }

  get #needsPairings(): boolean {
    return this.#rounds.length < this.#roundCount && (this.#rounds.at(-1)?.isFinished ?? true);
  }

  #isInEvent(entrant: number): boolean {
    return entrant < this.#context.playerCount && !this.#context.withdrawn.has(entrant);
  }

  #isPresent(entrant: number): boolean {
    return this.#isInEvent(entrant) && !this.#absences?.some((each) => each.entrant === entrant);
  }

  #pair(): Pairings {
    const { playerCount, setup } = this.#context;
    const { sides = false } = setup;
    if (this.#rounds.length === 0) {
      const present = range(playerCount).filter((entrant) => this.#isPresent(entrant));
      return pairOpening(present, sides);
    }

    const contenders = contendersIn(this.#standings.lines(), this.#rounds).filter(({ entrant }) =>
      this.#isPresent(entrant),
    );
    return sides ? pairWithSides(contenders) : pairSwiss(contenders);
  }

  #seat(games: Pairings, numbers: readonly number[] = range(games.length)): void {
    const order = range(games.length).sort((one, other) => numbers[one]! - numbers[other]! || 0);
    const [boards, pairings] = [at(numbers, order), at(games, order)];
    const number = this.#rounds.length + 1;
    const absences = this.#absences ?? [];
    const plan = { ...numberedRound('swiss', number, this.#roundCount), absences, boards };
    const uncounted: Pairing[] = absences
      .filter(({ hasHalfPoint }) => hasHalfPoint)
      .map(({ entrant }) => new HalfPointBye(this.#context, plan, entrant));
    let gamesLeft = pairings.length;
    // A bye usually counts only once a game of its round is decided.
    let countsByes = this.#context.setup.rules.unplayedRounds === 'nothing';
    const onDecided = (game: Pairing): void => {
      uncounted.push(game);
      countsByes ||= !game.isBye;
      for (const each of countsByes ? uncounted.splice(0) : []) {
        this.#counted.push(each);
        this.#standings.add(each);
      }
      if (--gamesLeft === 0 && number === this.#roundCount) this.#standings.close();
    };
    this.#absences = undefined;
    this.#rounds.push(seatedRound(this.#context, plan, pairings, onDecided));
  }
}

export const swissRules: FormatRules = {
  title: 'Swiss',
  summary: 'Everyone plays every round, against somebody on like points.',
  options: ['rounds', 'points', 'tieBreaks'],
  defaults: (players) => ({ rounds: Math.ceil(Math.log2(players)), tieBreaks: SWISS_TIE_BREAKS }),
  check({ entrants: { length }, rounds = 0 }) {
    const most = length - 1;
    if (rounds < 1 || rounds > most) {
      refuse(
        `A Swiss event of ${counted(length, 'player')} takes at most ${counted(most, 'round')}, not ${rounds}.`,
      );
    }
  },
  size: ({ entrants: { length }, rounds = 0 }) => ({
    waves: times(rounds, () => length >> 1),
    fewestGames: rounds - (length % 2),
  }),
  create: (context) => new Swiss(context),
};
