import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';

/**
 * Refuses a programme that is too long.
 * @param games How many games it has.
 */
export function checkGameCount(games: number): void {
  if (games > LIMITS.games) refuse(`A programme has at most ${grouped(LIMITS.games)} games.`);
}

/**
 * Refuses a game that is too long.
 * @param stages How many stages it has.
 */
export function checkStageCount(stages: number): void {
  if (stages > LIMITS.stages) refuse(`A game has at most ${LIMITS.stages} stages.`);
}
