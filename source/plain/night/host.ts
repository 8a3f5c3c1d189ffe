import { difference, union } from 'es-toolkit';
import { fewestCalls } from '../../engine/bingo/patterns';
import type { Pattern } from '../../engine/bingo/variant';
import type { NightMove } from '../../engine/night/moves';
import { movesMade } from '../../state/core/history';
import { nightView, type NightView } from '../../state/night/view';
import type { ActionOf } from '../../state/core/screens';
import { Controller } from '../controller';

/** The moves that end a claim. Any other, such as a correction, can come in the middle of one. */
const ENDS_A_CLAIM: readonly NightMove['type'][] = [
  'call',
  'award-card',
  'award-name',
  'close-stage',
];

/** Hosts a night by typed lines, and keeps what `read` was given for the `winner` that follows it. */
export class Host extends Controller<'night'> {
  /** The `read` lines of each claim, keyed by the move before it, so that an undo brings them back. */
  readonly #linesRead = new Map<NightMove | undefined, number[][]>();

  get #beforeClaim(): NightMove | undefined {
    return movesMade(this.record).findLast(({ type }) => ENDS_A_CLAIM.includes(type));
  }

  /** Returns whether the game changed. */
  act(action: ActionOf<'night'>): boolean {
    return this.dispatch({ screen: 'night', ...action });
  }

  say(...lines: string[]): void {
    this.services.dialogue.say(...lines);
  }

  get view(): NightView {
    return nightView(this.record);
  }

  /** A line with no balls starts another claim. */
  noteRead(balls: number[]): void {
    const lines = (balls.length > 0 && this.#linesRead.get(this.#beforeClaim)) || [];
    this.#linesRead.set(this.#beforeClaim, [...lines, balls]);
  }

  /**
   * The balls of the claim being checked. Its lines add up, except that a line long enough to win
   * alone starts a new card if what came before it was already enough, or had an uncalled ball.
   */
  ballsRead(pattern: Pattern): number[] {
    const { variant, game } = this.view;
    const isWhole = (balls: number[]): boolean => balls.length >= fewestCalls(pattern, variant);
    const isFalse = (balls: number[]): boolean => difference(balls, game.balls).length > 0;
    return (this.#linesRead.get(this.#beforeClaim) ?? []).reduce(
      (read, line) => union(isWhole(line) && (isWhole(read) || isFalse(read)) ? [] : read, line),
      [],
    );
  }
}
