import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';

export function checkGameCount(games: number): void {
  if (games === 0) refuse('The programme has no games.');
  if (games > LIMITS.games) refuse(`A programme has at most ${grouped(LIMITS.games)} games.`);
}

export function checkStageCount(stages: number): void {
  if (stages === 0) refuse('A game needs something to play for.');
  if (stages > LIMITS.stages) refuse(`A game has at most ${LIMITS.stages} stages.`);
}
