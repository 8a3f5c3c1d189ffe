import { difference, union } from 'es-toolkit';
import { fewestCalls } from '../../engine/bingo/patterns';
import type { Pattern } from '../../engine/bingo/variant';
import type { NightMove } from '../../engine/night/moves';
import { movesMade } from '../../state/games/history';
import { nightView } from '../../state/night/view';
import { Controller } from '../controller';

/** Any other move, such as correcting a ball that was mistyped, can come in the middle of a claim. */
const ENDS_A_CLAIM: readonly NightMove['type'][] = [
  'call',
  'award-card',
  'award-name',
  'close-stage',
];

/** Hosts a night by typed lines, and keeps what `read` was given for the `winner` that follows it. */
export class Host extends Controller<'night'> {
  /** Each `read` line, under the move that came before its claim, so that an undo brings them back. */
  readonly #linesRead = new Map<NightMove | undefined, number[][]>();

  get #beforeClaim(): NightMove | undefined {
    return movesMade(this.record).findLast(({ type }) => ENDS_A_CLAIM.includes(type));
  }

  noteRead(balls: number[]): void {
    const lines = this.#linesRead.get(this.#beforeClaim) ?? [];
    this.#linesRead.set(this.#beforeClaim, [...lines, balls]);
  }

  /** A card may be read in several lines. After a whole claim or a false one, a whole claim is another card's. */
  ballsRead(pattern: Pattern): number[] {
    const { variant, game } = nightView(this.record);
    const isWhole = (balls: number[]): boolean => balls.length >= fewestCalls(pattern, variant);
    const isFalse = (balls: number[]): boolean => difference(balls, game.balls).length > 0;
    return (this.#linesRead.get(this.#beforeClaim) ?? []).reduce(
      (read, line) => union(isWhole(line) && (isWhole(read) || isFalse(read)) ? [] : read, line),
      [],
    );
  }
}
