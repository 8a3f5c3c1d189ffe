import { compact, intersection } from 'es-toolkit';
import { HandMarkedCard } from '../../engine/bingo/hand-marked-card';
import type { CardNumbers, Variant } from '../../engine/bingo/variant';
import { prizeOnCall } from '../../engine/night/moves';
import { isSettled } from '../../engine/night/night-game';
import { lastMove } from '../../state/core/history';
import { titleOf } from '../../state/games/games';
import { describeAccounts } from '../../state/night/accounts';
import { payoutsIn } from '../../state/night/payouts';
import type { NightRecord } from '../../state/night/record';
import {
  callsLeft,
  labelOf,
  nameOfGame,
  nightView,
  playedGames,
  prizeNow,
  stagesJustWon,
  type NightView,
} from '../../state/night/view';
import {
  describeGame,
  describeStage,
  describeWinner,
  describeWinners,
  patterOf,
} from '../../state/night/wording';

/** What is being played for, or what comes next. */
export function describeSituation({ game, stage, nextStages }: NightView): string {
  if (stage) {
    return `${describeGame(game.number, stage.gameName)}: ${game.openStages.map(describeStage).join('; ')}.`;
  }
  return `Game ${game.number} is over. Type ${nextStages ? 'next for another game, or ' : ''}end to finish the night.`;
}

function describeCalls(labels: readonly string[], { separator }: Variant): string {
  return `Calls: ${labels.join(separator) || 'none'}`;
}

const labelsOfCalls = (view: NightView): string[] =>
  view.game.balls.map((ball) => labelOf(view, ball));

export function callsSoFar(view: NightView): string {
  return describeCalls(labelsOfCalls(view), view.variant);
}

/** The calls row by row of the board, or in alphabetical order where there is none. */
export function boardLines(view: NightView): string[] {
  const { flashboard, headings, separator } = view.variant;
  if (!flashboard) return [labelsOfCalls(view).sort().join(separator)];
  return flashboard.map((row, index) => {
    const called = intersection(row, view.game.balls).join(separator);
    return `${headings[index] ?? `${row[0]}-${row.at(-1)}`}: ${called}`.trimEnd();
  });
}

export function nightSummary(record: NightRecord, listsCalls: boolean): string[] {
  const { pack } = record.setup;
  const view = nightView(record);
  const { variant } = view;
  const games = playedGames(view).flatMap((game) => [
    describeGame(game.number, nameOfGame(view, game.number)),
    ...payoutsIn(game).map(
      (payout) =>
        `  ${describeStage(payout)}: ${view.isOver || isSettled(payout) ? describeWinners(payout, variant) : 'still open'}`,
    ),
    listsCalls && `  ${describeCalls(game.balls.map(variant.nameOf), variant)}`,
  ]);
  return compact([
    `${titleOf(record)}${pack === undefined ? '' : `, pack ${pack}`}`,
    ...games,
    ...describeAccounts(record),
  ]);
}

export function cardLines(
  variant: Variant,
  numbers: CardNumbers,
  balls: readonly number[],
): string[] {
  return new HandMarkedCard(numbers, variant, balls).displayCard();
}

/** Says when a jackpot's calls are about to run out, and when they have. */
function jackpotLines(view: NightView): string[] {
  return view.game.openStages.flatMap((stage) => {
    if (callsLeft(view, stage) === 0) return [`That was the last call for ${stage.prize}.`];
    if (stage.within !== view.game.balls.length - 1) return [];
    return [`${stage.pattern.title} is now for ${prizeNow(view, stage) || 'no prize'}.`];
  });
}

export function lastMoveLines(record: NightRecord): string[] {
  const move = lastMove(record)!;
  const view = nightView(record);
  const { variant, game } = view;
  switch (move.type) {
    case 'call': {
      const call = `${labelOf(view, move.ball)}, call ${game.balls.length} of ${view.ballsInGame.length}`;
      return [compact([call, patterOf(record, move.ball)]).join(' · '), ...jackpotLines(view)];
    }
    case 'reveal':
      return [`The answer is ${variant.nameOf(game.balls.at(-1)!)}.`];
    case 'award-card':
    case 'award-name':
      return stagesJustWon(record).map((stage) => {
        const { pattern, winners, within } = stage;
        const winner = winners.at(-1)!;
        const prize = within ? `, for ${prizeOnCall(stage, winner.call) || 'no prize'}` : '';
        return `${pattern.title} is ${winners.length > 1 ? 'also ' : ''}won by ${describeWinner(winner, variant)}${prize}. Type close when every claim is in.`;
      });
    case 'close-stage':
    case 'next-game':
      return [describeSituation(view)];
    case 'edit-programme':
      return [`The programme is changed. ${describeSituation(view)}`];
    default:
      return [];
  }
}
