import { times } from 'es-toolkit/compat';
import { refuse } from '../../../text/input-error';
import { counted } from '../../../text/numbers';
import { type Format, type FormatRules } from '../format';
import type { FormatContext, Placing } from '../format-context';
import { keepsOldRules, type Pairings } from '../moves';
import type { Pairing } from '../pairing';
import type { Round } from '../round';
import { numberedRound } from '../round-plan';
import { seatedRound } from './league';
import { type Contender, pairSwiss } from './swiss-pairing';
import { Table } from './table';
import { SWISS_TIE_BREAKS } from './tie-breaks';

/** For a set number of rounds, each player meets another on about the same points. */
class Swiss implements Format {
  readonly trees = [];
  readonly tables: readonly Table[];
  readonly #table: Table;
  readonly #context: FormatContext;
  readonly #rounds: Round[] = [];
  #roundCount: number;

  constructor(context: FormatContext) {
    const starters =
      context.setup.entrants.length +
      context.latecomers.filter(({ isBeforePlay }) => isBeforePlay).length;
    const half = starters >> 1;
    this.#context = context;
    this.#roundCount = context.setup.rounds ?? 0;
    this.#table = new Table(context);
    this.tables = [this.#table];
    // The top half meets the bottom half.
    this.#seat([
      ...times(half, (seed) => [seed, seed + half] as const),
      ...(starters % 2 === 1 ? [[starters - 1, null] as const] : []),
    ]);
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

  pairNextRound(): Pairings | undefined {
    return this.#needsPairings ? pairSwiss(this.#contenders()) : undefined;
  }

  /** An empty list ends the event early. After withdrawals, those who are left may all have met. */
  seatNextRound(pairings: Pairings): void {
    const seated = pairings.flat().filter((entrant) => entrant !== null);
    const isPlayable =
      this.#needsPairings &&
      new Set(seated).size === seated.length &&
      seated.every(
        (entrant) => entrant < this.#context.playerCount && !this.#context.withdrawn.has(entrant),
      ) &&
      pairings.every(([left, right], at) =>
        right === null ? at > 0 : !this.#rounds.some((round) => round.gameBetween([left, right])),
      );
    if (!isPlayable) refuse('Those pairings cannot be played.');
    if (pairings.length > 0) return this.#seat(pairings);
    this.#roundCount = this.#rounds.length;
    this.#table.close();
  }

  get #needsPairings(): boolean {
    return this.#rounds.length < this.#roundCount && this.#rounds.at(-1)!.isFinished;
  }

  /** Ranked by the rules of 1.1, so that a game code gives the same pairings in every release. */
  #contenders(): Contender[] {
    return this.#table
      .lines(true)
      .filter(({ hasWithdrawn }) => !hasWithdrawn)
      .map(({ entrant, meetings, wins, draws, losses }) => ({
        entrant,
        met: meetings.map(({ opponent }) => opponent),
        hasHadBye: wins + draws + losses > meetings.length,
      }));
  }

  #seat(pairings: Pairings): void {
    const number = this.#rounds.length + 1;
    let gamesLeft = pairings.length;
    const uncounted: Pairing[] = [];
    const onDecided = (game: Pairing): void => {
      uncounted.push(game);
      // A bye counts once a game of its round is decided. In 1.1 it counted at once.
      const hasStarted = gamesLeft < pairings.length || !game.isBye;
      if (hasStarted || keepsOldRules(this.#context.setup)) {
        for (const each of uncounted.splice(0)) this.#table.add(each);
      }
      if (--gamesLeft === 0 && number === this.#roundCount) this.#table.close();
    };
    const plan = numberedRound('swiss', number, this.#roundCount);
    this.#rounds.push(seatedRound(this.#context, plan, pairings, onDecided));
  }
}

export const swissRules: FormatRules = {
  title: 'Swiss',
  summary: 'Everyone plays every round, against somebody on like points.',
  options: ['rounds', 'points', 'tieBreaks'],
  defaults: (players) => ({ rounds: Math.ceil(Math.log2(players)), tieBreaks: SWISS_TIE_BREAKS }),
  check({ entrants: { length }, rounds = 0 }) {
    const most = Math.ceil(length / 2);
    if (rounds < 1 || rounds > most) {
      refuse(
        `A Swiss event of ${counted(length, 'player')} takes at most ${counted(most, 'round')}, half the field, not ${rounds}.`,
      );
    }
  },
  size: ({ entrants: { length }, rounds = 0 }) => ({
    waves: times(rounds, () => length >> 1),
    fewestGames: rounds - (length % 2),
  }),
  create: (context) => new Swiss(context),
};
