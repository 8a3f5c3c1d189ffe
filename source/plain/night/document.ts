import {
  amountPaid,
  amountsOf,
  type Payout,
  payoutsIn,
  payoutsOf,
} from '../../state/night/payouts';
import type { NightRecord } from '../../state/night/record';
import { nightView, playedGames, sealOfNight } from '../../state/night/view';

export function nightDocument(record: NightRecord): object {
  const view = nightView(record);
  return {
    title: record.setup.title,
    pack: record.setup.pack ?? null,
    seal: sealOfNight(record) ?? null,
    games: playedGames(view).map((game) => {
      const payouts = payoutsIn(game);
      return {
        game: game.number,
        balls: game.balls.map(view.variant.faceOf),
        stages: payouts.map((payout) => ({
          pattern: payout.pattern.name,
          prize: payout.prize,
          leftOver: amountsOf(payout).leftOver,
        })),
        winners: payouts.flatMap(winnersOf),
      };
    }),
    paid: amountPaid(payoutsOf(view)),
  };
}

function winnersOf(payout: Payout): object[] {
  const { pattern, prize, winners } = payout;
  return winners.map(({ card = null, name, call, overruled }) => ({
    pattern: pattern.name,
    card,
    name,
    call,
    ...(prize && { prize, share: amountsOf(payout).share }),
    ...(overruled && { overruled }),
  }));
}
