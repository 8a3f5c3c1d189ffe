import { BALL_COUNT, ballName, ballsInColumn, callsOf, LETTERS } from '../../engine/bingo/balls';
import { BingoCard } from '../../engine/bingo/bingo-card';
import { lastMove } from '../../state/history';
import type { NightRecord } from '../../state/night/record';
import {
  describeStage,
  describeWinner,
  describeWinners,
  type NightGameView,
  nightView,
  type NightView,
  playedGames,
  playedStages,
} from '../../state/night/view';

/** What is being played for, or what comes next. */
export function describeSituation({ game, stage, nextStages }: NightView): string {
  if (stage) return `Game ${game.number}: ${describeStage(stage)}.`;
  return `Game ${game.number} is over. Type ${nextStages ? 'next for another game, or ' : ''}end to finish the night.`;
}

export function describeCalls({ balls }: NightGameView): string {
  return `Calls: ${balls.map(ballName).join(' ') || 'none'}`;
}

export function boardLines({ balls }: NightGameView): string[] {
  return LETTERS.map((letter, column) =>
    `${letter}: ${ballsInColumn(column)
      .filter((ball) => balls.includes(ball))
      .join(' ')}`.trimEnd(),
  );
}

export function nightSummary(record: NightRecord, listsCalls: boolean): string[] {
  const { pack } = record.setup;
  const view = nightView(record);
  const open = view.isOver ? undefined : view.stage;
  const games = playedGames(view).flatMap((game) => [
    `Game ${game.number}`,
    ...playedStages(game).map(
      (stage) =>
        `  ${describeStage(stage)}: ${stage === open && stage.winners.length === 0 ? 'still open' : describeWinners(stage)}`,
    ),
    ...(listsCalls ? [`  ${describeCalls(game)}`] : []),
  ]);
  return [`Bingo night${pack === undefined ? '' : `, pack ${pack}`}`, ...games];
}

export function cardLines(numbers: readonly number[], balls: readonly number[]): string[] {
  const card = new BingoCard(numbers);
  card.restore(callsOf(balls));
  return card.displayCard();
}

export function lastMoveLines(record: NightRecord): string[] {
  const move = lastMove(record)!;
  const view = nightView(record);
  switch (move.type) {
    case 'call':
      return [`${ballName(move.ball)}, call ${view.game.balls.length} of ${BALL_COUNT}`];
    case 'award-card':
    case 'award-name': {
      const { pattern, winners } = view.stage!;
      return [
        `${pattern.title} is ${winners.length > 1 ? 'also ' : ''}won by ${describeWinner(winners.at(-1)!)}. Type close when every claim is in.`,
      ];
    }
    case 'close-stage':
    case 'next-game':
      return [describeSituation(view)];
    case 'edit-programme':
      return [`The programme is changed. ${describeSituation(view)}`];
    default:
      return [];
  }
}
