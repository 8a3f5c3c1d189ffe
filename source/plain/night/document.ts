import { pick, uniq } from 'es-toolkit';
import { amountTaken } from '../../state/night/accounts';
import {
  amountLeftOver,
  amountPaid,
  amountsOf,
  type Payout,
  payoutsFor,
  payoutsIn,
  payoutsOf,
} from '../../state/night/payouts';
import type { NightRecord } from '../../state/night/record';
import { nameOfGame, nightView, playedGames, sealOfNight } from '../../state/night/view';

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
        name: nameOfGame(view, game.number),
        balls: game.balls.map(view.variant.faceOf),
        stages: uniq(payouts.map(({ stage }) => stage)).map((stage) => ({
          pattern: stage.pattern.name,
          ...pick(stage, ['prize', 'within', 'otherwise']),
          leftOver: amountLeftOver(payoutsFor(game, stage)),
        })),
        winners: payouts.flatMap(winnersOf),
      };
    }),
    paid: amountPaid(payoutsOf(view)),
    takings: amountTaken(record),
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
