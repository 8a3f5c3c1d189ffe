import { compact, omit, partition, sumBy } from 'es-toolkit';
import { prizeOnCall } from '../../engine/night/moves';
import { isSettled, type PlayedStage } from '../../engine/night/night-game';
import {
  amountOf,
  type Money,
  type Split,
  splitPrize,
  totalsOf,
  writeMoney,
} from '../../engine/night/prizes';
import { counted } from '../../text/numbers';
import { type NightGameView, type NightView, playedGames } from './view';

/** A prize that was played for, and how it was shared. Every report of a night is made from these. */
export type Payout = PlayedStage & {
  game: number;
  /** The stage as it was planned. Once a jackpot's stage is won, the payout's own `prize` is the one that was won. */
  stage: PlayedStage;
  /** The shares, if the prize is an amount and has been won. */
  split: Split | undefined;
};

/** A stage has one payout, unless it is a jackpot with winners on both sides of its limit. */
export function payoutsFor({ number: game }: NightGameView, stage: PlayedStage): Payout[] {
  if (stage.winners.length === 0) return [{ ...stage, game, stage, split: undefined }];
  return partition(stage.winners, ({ call }) => call <= (stage.within ?? Infinity))
    .filter(({ length }) => length > 0)
    .map((winners) => {
      const prize = prizeOnCall(stage, winners[0]!.call);
      const split = splitPrize(prize, winners.length);
      return { ...omit(stage, ['within', 'otherwise']), game, stage, prize, winners, split };
    });
}

/** The best prize that a stage has paid, or else the one that it is for. */
export function payoutOf(game: NightGameView, stage: PlayedStage): Payout {
  return payoutsFor(game, stage)[0]!;
}

/**
 * A game's payouts, for its settled and open stages. A win stays on the list when a correction
 * reopens an earlier stage.
 */
export function payoutsIn(game: NightGameView): Payout[] {
  return game.stages
    .filter((stage) => isSettled(stage) || game.openStages.includes(stage))
    .flatMap((stage) => payoutsFor(game, stage));
}

export function payoutsOf(view: NightView): Payout[] {
  return playedGames(view).flatMap(payoutsIn);
}

/** A winner's share and what cannot be split, in the currency's main unit. */
export function amountsOf({ split }: Payout): { share?: number; leftOver?: number } {
  return split
    ? { share: amountOf(split.share), leftOver: amountOf(split.leftOver) || undefined }
    : {};
}

/** A sum for each currency. */
export function totalOf(payouts: readonly Payout[], part: 'paid' | 'leftOver'): Money[] {
  return totalsOf(payouts.flatMap(({ split }) => (split ? [split[part]] : [])));
}

/** The total paid in the currency's main unit, if the amounts that were won are all in one currency. */
export function amountPaid(payouts: readonly Payout[]): number | undefined {
  const [total, ...others] = totalOf(payouts, 'paid');
  return total && others.length === 0 ? amountOf(total) : undefined;
}

/** What could not be split, in the currency's main unit, if there is any. */
export function amountLeftOver(payouts: readonly Payout[]): number | undefined {
  return sumBy(payouts, ({ split }) => split?.leftOver.hundredths ?? 0) / 100 || undefined;
}

/** The money paid, with any other prizes and any money left over. Nothing, until an amount has been won. */
export function describeTotalPaid(payouts: readonly Payout[]): string | undefined {
  const paid = totalOf(payouts, 'paid');
  if (paid.length === 0) return undefined;
  const leftOver = totalOf(payouts, 'leftOver').filter(({ hundredths }) => hundredths > 0);
  const others = payouts.filter(
    ({ prize, winners, split }) => prize && winners.length > 0 && !split,
  );
  const written = (totals: Money[]): string => totals.map(writeMoney).join(' and ');
  return compact([
    `Total paid: ${written(paid)}`,
    others.length > 0 && `and ${counted(others.length, 'other prize')}`,
    leftOver.length > 0 && `with ${written(leftOver)} left over`,
  ]).join(', ');
}

export function describeSplit({ split, winners }: Payout): string | undefined {
  if (!split || winners.length === 1) return undefined;
  const { share, leftOver } = split;
  return `${writeMoney(share)} each${leftOver.hundredths > 0 ? `, ${writeMoney(leftOver)} left over` : ''}`;
}

export function writtenShare({ split }: Payout): string | undefined {
  return split && writeMoney(split.share);
}
