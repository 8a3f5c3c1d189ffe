import { omit } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import { memoizeWeakly } from '../../text/memoize';
import { withMove } from '../games/history';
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
export function unmarked(record: BingoRecord): [card: number, ball: number][] {
  const { balls, daubs, isOver } = currentGame(record);
  if (!daubs || isOver) return [];
  return record.setup.players[daubs.player]!.cards.flatMap((numbers, card) =>
    balls
      .filter((ball) => numbers.includes(ball) && !daubs.calls[card]![ball])
      .map((ball): [number, number] => [card, ball]),
  );
}

/** A game that has reached its target, and waits a moment for the person's last marks. */
export const isLastChance = memoizeWeakly(
  (record: BingoRecord): boolean =>
    record.setup.human !== undefined &&
    !currentGame(record).isOver &&
    managerFor(record).isGameOver(record.setup.winsPerGame),
);

/** The next ball, or the end of the last chance. */
export function nextMove(record: BingoRecord, until: DrawUntil): BingoMove {
  if (record.setup.human === undefined) return drawBalls(record, until);
  if (isLastChance(record)) return moveFor(managerFor(record), [], record.setup.winsPerGame);
  return settled(record, omit(drawBalls(record, 'ball'), ['winners']));
}

/** Marks a number on one of the person's cards, or else on all that have it. */
export function markMove(record: BingoRecord, ball: number, card?: number): BingoMove {
  const { game, balls, isOver } = currentGame(record);
  const name = variantIn(record).nameOf(ball);
  if (isOver) refuse('That game is over.');
  if (!balls.includes(ball)) refuse(`${name} has not been called yet.`);
  const marks = unmarked(record).filter(
    (mark) => mark[1] === ball && mark[0] === (card ?? mark[0]),
  );
  if (marks.length > 0) return settled(record, { game, balls: [], marks });
  const { cards } = record.setup.players[record.setup.human!]!;
  return refuse(
    cards.some((numbers) => numbers.includes(ball))
      ? `${name} is marked already.`
      : `You do not have ${name}.`,
  );
}

/** With nothing left to mark, there is nothing to wait for. */
function settled(record: BingoRecord, move: BingoMove): BingoMove {
  const after = withMove(record, move);
  return isLastChance(after) && unmarked(after).length === 0
    ? { ...move, winners: winnersIn(managerFor(after)) }
    : move;
}
