import { compact } from 'es-toolkit';
import { BingoCard } from '../../engine/bingo/bingo-card';
import { callsOf } from '../../engine/bingo/calls';
import type { CardNumbers, Variant } from '../../engine/bingo/variant';
import { titleOf } from '../../state/games/games';
import { lastMove } from '../../state/games/history';
import { describeTotalPaid, payoutsIn, payoutsOf } from '../../state/night/payouts';
import type { NightRecord } from '../../state/night/record';
import {
  labelOf,
  nightView,
  type NightView,
  playedGames,
  stagesJustWon,
} from '../../state/night/view';
import {
  describeStage,
  describeWinner,
  describeWinners,
  patterOf,
} from '../../state/night/wording';

/** What is being played for, or what comes next. */
export function describeSituation({ game, stage, nextStages }: NightView): string {
  if (stage) return `Game ${game.number}: ${game.openStages.map(describeStage).join('; ')}.`;
  return `Game ${game.number} is over. Type ${nextStages ? 'next for another game, or ' : ''}end to finish the night.`;
}

function describeCalls(
  balls: readonly number[],
  label: (ball: number) => string,
  { isNumeric }: Variant,
): string {
  return `Calls: ${balls.map(label).join(isNumeric ? ' ' : ', ') || 'none'}`;
}

export function callsSoFar(view: NightView): string {
  return describeCalls(view.game.balls, (ball) => labelOf(view, ball), view.variant);
}

export function boardLines(view: NightView): string[] {
  const { variant, game } = view;
  return variant.board.map((row, index) => {
    const called = row.filter((ball) => game.balls.includes(ball));
    if (!variant.isNumeric) {
      return called
        .map((ball) => labelOf(view, ball))
        .sort()
        .join(', ');
    }
    return `${variant.headings[index] ?? `${row[0]}-${row.at(-1)}`}: ${called.join(' ')}`.trimEnd();
  });
}

export function nightSummary(record: NightRecord, listsCalls: boolean): string[] {
  const { pack } = record.setup;
  const view = nightView(record);
  const { variant } = view;
  const games = playedGames(view).flatMap((game) => [
    `Game ${game.number}`,
    ...payoutsIn(game).map(
      (payout) =>
        `  ${describeStage(payout)}: ${view.isOver || payout.isSettled ? describeWinners(payout, variant) : 'still open'}`,
    ),
    ...(listsCalls
      ? [`  ${describeCalls(game.balls, (ball) => variant.nameOf(ball), variant)}`]
      : []),
  ]);
  return compact([
    `${titleOf(record)}${pack === undefined ? '' : `, pack ${pack}`}`,
    ...games,
    describeTotalPaid(payoutsOf(view)),
  ]);
}

export function cardLines(
  variant: Variant,
  numbers: CardNumbers,
  balls: readonly number[],
): string[] {
  return new BingoCard(numbers, variant).restore(callsOf(variant, balls)).displayCard();
}

export function lastMoveLines(record: NightRecord): string[] {
  const move = lastMove(record)!;
  const view = nightView(record);
  const { variant, game } = view;
  switch (move.type) {
    case 'call':
      return [
        compact([
          `${labelOf(view, move.ball)}, call ${game.balls.length} of ${view.ballCount}`,
          patterOf(record, move.ball),
        ]).join(' · '),
      ];
    case 'reveal':
      return [`The answer is ${variant.nameOf(game.balls.at(-1)!)}.`];
    case 'award-card':
    case 'award-name':
      return stagesJustWon(record).map(
        ({ pattern, winners }) =>
          `${pattern.title} is ${winners.length > 1 ? 'also ' : ''}won by ${describeWinner(winners.at(-1)!, variant)}. Type close when every claim is in.`,
      );
    case 'close-stage':
    case 'next-game':
      return [describeSituation(view)];
    case 'edit-programme':
      return [`The programme is changed. ${describeSituation(view)}`];
    default:
      return [];
  }
}
