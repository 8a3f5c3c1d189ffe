import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';
import type { Variant } from './variant';

export function checkGameCount(games: number): void {
  if (games === 0) refuse('The programme has no games.');
  if (games > LIMITS.games) refuse(`A programme has at most ${grouped(LIMITS.games)} games.`);
}

export function checkStageCount(stages: number): void {
  if (stages === 0) refuse('A game needs something to play for.');
  if (stages > LIMITS.stages) refuse(`A game has at most ${LIMITS.stages} stages.`);
}

export function checkSkipping(variant: Variant): void {
  if (!variant.ballsFor) refuse(`A game of ${variant.title} has no columns to skip.`);
}
