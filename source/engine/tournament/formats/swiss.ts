import { range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { refuse } from '../../../text/input-error';
import { counted } from '../../../text/numbers';
import type { Entry } from '../entry';
import type { Format, FormatRules } from '../format';
import type { Pairings } from '../moves';
import type { Pairing } from '../pairing';
import type { Placing } from '../placing';
import type { Round } from '../round';
import { numberedRound } from '../round-plan';
import { keepsOldRules } from '../rules-version';
import { seatedRound } from './league';
import { type Contender, pairSwiss } from './swiss-pairing';
import { Table } from './table';
import { SWISS_TIE_BREAKS } from './tie-breaks';

/** Like points meet like, for a set number of rounds. */
class Swiss implements Format {
  readonly trees = [];
  readonly tables: readonly [Table];
  readonly #entry: Entry;
  readonly #rounds: Round[] = [];
  #roundCount: number;

  constructor(entry: Entry) {
    const starters =
      entry.setup.entrants.length +
      entry.latecomers.filter(({ isBeforePlay }) => isBeforePlay).length;
    const half = starters >> 1;
    this.#entry = entry;
    this.#roundCount = entry.setup.rounds!;
    this.tables = [new Table(entry, { name: '', entrants: range(entry.count) })];
    // The top half meets the bottom half.
    this.#seat([
      ...times(half, (seed) => [seed, seed + half] as const),
      ...(starters % 2 === 1 ? [[starters - 1, null] as const] : []),
    ]);
  }

  get schedule(): readonly Round[] {
    return this.#rounds.concat(this.tables[0].playOffRounds);
  }

  /** A latecomer is paired from the next round, or from the first while nothing has happened. */
  get door(): Format['door'] {
    return this.#rounds.length < this.#roundCount || this.#entry.isBeforePlay() ? 'open' : 'closed';
  }

  get champion(): number | undefined {
    return this.tables[0].through?.[0];
  }

  placings(): Placing[] {
    return this.tables[0].placings();
  }

  pairNextRound(): Pairings | undefined {
    return this.#isWaiting ? pairSwiss(this.#contenders()) : undefined;
  }

  /** No games at all end the event early: after withdrawals, those who are left may all have met. */
  seatNextRound(pairings: Pairings): void {
    const seated = pairings.flat().filter((entrant) => entrant !== null);
    const isSound =
      this.#isWaiting &&
      new Set(seated).size === seated.length &&
      seated.every(
        (entrant) => entrant < this.#entry.count && !this.#entry.withdrawn.has(entrant),
      ) &&
      pairings.every(([left, right], at) =>
        right === null
          ? at > 0
          : !this.#rounds.some((round) => round.pairingBetween([left, right])),
      );
    if (!isSound) refuse('Those pairings cannot be played.');
    if (pairings.length > 0) return this.#seat(pairings);
    this.#roundCount = this.#rounds.length;
    this.tables[0].close();
  }

  get #isWaiting(): boolean {
    return this.#rounds.length < this.#roundCount && this.#rounds.at(-1)!.isFinished;
  }

  /** Ranked as 1.1 ranked them, so that a game code gives the pairings that it always has. */
  #contenders(): Contender[] {
    return this.tables[0]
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
      const hasStarted = gamesLeft < pairings.length || game.players !== undefined;
      if (hasStarted || keepsOldRules(this.#entry.setup)) {
        for (const each of uncounted.splice(0)) this.tables[0].add(each);
      }
      if (--gamesLeft === 0 && number === this.#roundCount) this.tables[0].close();
    };
    this.#rounds.push(
      seatedRound(
        this.#entry,
        numberedRound('swiss', number, this.#roundCount),
        pairings,
        onDecided,
      ),
    );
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
  size: ({ entrants: { length }, rounds }) => ({
    waves: times(rounds!, () => length >> 1),
    fewestGames: rounds! - (length % 2),
  }),
  create: (entry) => new Swiss(entry),
};
