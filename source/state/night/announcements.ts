import { compact } from 'es-toolkit';
import type { Stage } from '../../engine/night/moves';
import { counted } from '../../text/numbers';
import { describeSplit, payoutsFor } from './payouts';
import { callsLeft, type NightView, type PlayedStage } from './view';
import { describeWinner } from './wording';

/** How long a jackpot has to run, or that it has gone. Nothing, for any other stage. */
export function describeCallsLeft(view: NightView, stage: Stage): string | undefined {
  if (stage.within === undefined) return undefined;
  const left = callsLeft(view, stage);
  if (left === undefined) return 'Jackpot gone';
  return left === 0 ? 'Last call!' : `${counted(left, 'call')} left`;
}

/** Who won each of these stages of the latest game, and their shares. */
export function describeWins(
  { game, variant }: NightView,
  stages: readonly PlayedStage[],
): string[] {
  return stages
    .filter(({ winners }) => winners.length > 0)
    .flatMap((stage) => payoutsFor(game, stage))
    .map((won) => {
      const winners = won.winners.map((winner) => describeWinner(winner, variant)).join(', ');
      const split = describeSplit(won);
      return compact([`${won.pattern.title} won by ${winners}`, split]).join(': ');
    });
}

/** What is left of an interval, if there is one. */
export function describeClock(seconds = 0): string | undefined {
  if (seconds === 0) return undefined;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
