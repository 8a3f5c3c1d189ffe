import { range, sum } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { refuse } from '../../../text/input-error';
import { counted } from '../../../text/numbers';
import type { Format, FormatRules } from '../format';
import type { FormatContext, Placing } from '../format-context';
import { keepsOldRules, type PairAgain, type Pairings, type RoundChange } from '../moves';
import { BYE, Pairing } from '../pairing';
import type { Round } from '../round';
import { type Absence, numberedRound, type RoundPlan } from '../round-plan';
import { seatedRound } from './league';
import { pairOpening, pairSwiss } from './swiss-pairing';
import { contendersIn, swapped } from './swiss-rounds';
import { pairWithSides } from './swiss-sides';
import { Table } from './table';
import { SWISS_TIE_BREAKS } from './tie-breaks';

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

/** For a set number of rounds, each player meets another on about the same points. */
class Swiss implements Format {
  readonly trees = [];
  readonly #context: FormatContext;
  readonly #rounds: Round[] = [];
  #table: Table;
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
    this.#table = new Table(context);
    this.#seat(pairOpening(range(entrants.length + early.length), sides));
  }

  get tables(): readonly Table[] {
    return [this.#table];
  }

  get schedule(): readonly Round[] {
    return this.#rounds.concat(this.#table.playOffRounds);
  }

  /** A latecomer is paired from the next round, or from the first while nothing has happened. */
  get admitsLatecomers(): Format['admitsLatecomers'] {
    return this.#rounds.length < this.#roundCount || this.#context.isBeforePlay() ? 'yes' : 'no';
  }

  get champion(): number | undefined {
    return this.#table.qualifiers?.[0];
  }

  placings(): Placing[] {
    return this.#table.placings();
  }

  /** A game that was forfeited by a withdrawal is no result, since nobody has played. */
  get canChangeRound(): boolean {
    const { isFinished, pairings } = this.#rounds.at(-1)!;
    const isUntouched = ({ isBye, isWalkover, isOpen, scorecard }: Pairing): boolean =>
      isBye || isWalkover || (isOpen && sum(scorecard.score) === 0);
    return !isFinished && pairings.every(isUntouched);
  }

  changeRound(change: RoundChange | PairAgain): void {
    const round = this.#rounds.pop()!;
    this.#absences = round.plan.absences ?? [];
    this.#counted = this.#counted.filter((game) => game.round !== round.id);
    this.#table = new Table(this.#context);
    for (const game of this.#counted) this.#table.add(game);
    if (change.type === 'pair-again') return;
    if (change.type === 'swap') {
      return this.#seat(swapped(round, change.players, this.#context.withdrawn));
    }
    const { entrant, attendance } = change;
    if (!this.#isInEvent(entrant)) refuse('That player is not in the tournament.');
    this.#absences = [
      ...this.#absences.filter((absence) => absence.entrant !== entrant),
      ...(attendance === 'present' ? [] : [{ entrant, hasHalfPoint: attendance !== 'absent' }]),
    ];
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
    const seated = pairings.flat().filter((entrant) => entrant !== null);
    const isPlayable =
      this.#needsPairings &&
      new Set(seated).size === seated.length &&
      seated.every((entrant) => this.#isPresent(entrant)) &&
      pairings.every(([left, right], at) =>
        right === null ? at > 0 : !this.#rounds.some((round) => round.gameBetween([left, right])),
      );
    if (!isPlayable) refuse('Those pairings cannot be played.');
    if (pairings.length > 0) return this.#seat(pairings);
    if (this.#absences) refuse('That would leave this round with no game to play.');
    this.#roundCount = this.#rounds.length;
    this.#table.close();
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
    const {
      playerCount,
      setup: { sides = false },
    } = this.#context;
    if (this.#rounds.length === 0) {
      return pairOpening(
        range(playerCount).filter((entrant) => this.#isPresent(entrant)),
        sides,
      );
    }
    // Ranked by the rules of 1.1, so that a game code gives the same pairings in every release.
    const contenders = contendersIn(this.#table.lines(true), this.#rounds).filter(({ entrant }) =>
      this.#isPresent(entrant),
    );
    return sides ? pairWithSides(contenders) : pairSwiss(contenders);
  }

  #seat(pairings: Pairings): void {
    const number = this.#rounds.length + 1;
    const absences = this.#absences ?? [];
    const plan = { ...numberedRound('swiss', number, this.#roundCount), absences };
    const uncounted: Pairing[] = absences
      .filter(({ hasHalfPoint }) => hasHalfPoint)
      .map(({ entrant }) => new HalfPointBye(this.#context, plan, entrant));
    let gamesLeft = pairings.length;
    // A bye counts once a game of its round is decided. In 1.1 it counted at once.
    let countsByes = keepsOldRules(this.#context.setup);
    const onDecided = (game: Pairing): void => {
      uncounted.push(game);
      countsByes ||= !game.isBye;
      for (const each of countsByes ? uncounted.splice(0) : []) {
        this.#counted.push(each);
        this.#table.add(each);
      }
      if (--gamesLeft === 0 && number === this.#roundCount) this.#table.close();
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
