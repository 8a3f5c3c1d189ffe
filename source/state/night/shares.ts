import type { PlayedStage } from '../../engine/bingo/night-game';
import {
  amountOf,
  type Money,
  moneyIn,
  splitMoney,
  totalsOf,
  writeMoney,
} from '../../engine/bingo/prizes';
import type { NightView } from './view';

type Split = ReturnType<typeof splitMoney>;

function splitOf({ prize, winners }: PlayedStage): Split | undefined {
  const money = moneyIn(prize);
  return money && winners.length > 0 ? splitMoney(money, winners.length) : undefined;
}

/** Each winner's share, and what cannot be split, where the prize is an amount. */
export function amountsOf(stage: PlayedStage): { share: number; leftOver: number } | undefined {
  const split = splitOf(stage);
  return split && { share: amountOf(split.share), leftOver: amountOf(split.leftOver) };
}

export function describeSplit(stage: PlayedStage): string | undefined {
  const split = stage.winners.length > 1 ? splitOf(stage) : undefined;
  return (
    split &&
    `${writeMoney(split.share)} each${split.leftOver.minor > 0 ? `, ${writeMoney(split.leftOver)} left over` : ''}`
  );
}

export function describeTotalPaid(view: NightView): string | undefined {
  const splits = view.games.flatMap(({ stages }) =>
    stages.flatMap((stage) => {
      const split = splitOf(stage);
      return split
        ? [
            {
              paid: { ...split.share, minor: split.share.minor * stage.winners.length },
              left: split.leftOver,
            },
          ]
        : [];
    }),
  );
  const written = (amounts: Money[]): string =>
    totalsOf(amounts)
      .filter(({ minor }) => minor > 0)
      .map(writeMoney)
      .join(' and ');
  const [paid, left] = [
    written(splits.map((split) => split.paid)),
    written(splits.map((split) => split.left)),
  ];
  return paid === '' ? undefined : `Total paid: ${paid}${left && `, with ${left} left over`}`;
}

export function writtenShare(stage: PlayedStage): string | undefined {
  const split = splitOf(stage);
  return split && writeMoney(split.share);
}
