import { omit } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import { memoizeLatest } from '../../text/memoize';
import { withMove } from '../core/history';
import {
  type BingoMove,
  type BingoRecord,
  currentGame,
  drawBalls,
  type DrawUntil,
  managerFor,
  moveFor,
  variantIn,
  winnersIn,
} from './record';

/** The numbers that have been called and that the person has yet to mark. */
function unmarked(record: BingoRecord): [card: number, ball: number][] {
  const { balls, daubs, isOver } = currentGame(record);
  if (!daubs || isOver) return [];
  return record.setup.players[daubs.player]!.cards.flatMap((numbers, card) =>
    balls
      .filter((ball) => numbers.includes(ball) && !daubs.calls[card]![ball])
      .map((ball): [number, number] => [card, ball]),
  );
}

/** Whether the game has reached its target, but is held open for the person to make their last marks. */
export const isLastChance = memoizeLatest(
  (record: BingoRecord): boolean =>
    record.setup.human !== undefined &&
    !currentGame(record).isOver &&
    managerFor(record).isGameOver(record.setup.winsPerGame),
);

/** The move that draws on or, during the last chance, ends the game. */
export function nextMove(record: BingoRecord, until: DrawUntil): BingoMove {
  if (record.setup.human === undefined) return drawBalls(record, until);
  if (isLastChance(record)) return moveFor(managerFor(record), [], record.setup.winsPerGame);
  return endingIfDone(record, omit(drawBalls(record, 'ball'), ['winners']));
}

/** Marks a number on one of the person's cards, or else on all that have it. */
export function markMove(record: BingoRecord, ball: number, card?: number): BingoMove {
  const { game, balls, isOver } = currentGame(record);
  const name = variantIn(record).nameOf(ball);
  if (isOver) refuse('That game is over.');
  if (!balls.includes(ball)) refuse(`${name} has not been called yet.`);
  const marks = unmarked(record).filter(([on, number]) => number === ball && on === (card ?? on));
  if (marks.length > 0) return endingIfDone(record, { game, balls: [], marks });
  const { cards } = record.setup.players[record.setup.human!]!;
  const isOnACard = cards.some((numbers) => numbers.includes(ball));
  return refuse(isOnACard ? `${name} is marked already.` : `You do not have ${name}.`);
}

/** Makes a move end the game if it reaches the target and leaves the person nothing to mark. */
function endingIfDone(record: BingoRecord, move: BingoMove): BingoMove {
  const after = withMove(record, move);
  return isLastChance(after) && unmarked(after).length === 0
    ? { ...move, winners: winnersIn(managerFor(after)) }
    : move;
}
