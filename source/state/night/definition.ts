import { capitalize, compact } from 'es-toolkit';
import { isAmendment } from '../../engine/night/moves';
import type { Winner } from '../../engine/night/night-game';
import { abridged } from '../../text/numbers';
import { variantIn } from '../bingo/record';
import type { GameDefinition } from '../core/game-definition';
import { movesMade } from '../core/history';
import { describeAccounts } from './accounts';
import { writePrize } from './jackpots';
import { amountsOf, describeTotalPaid, payoutsOf } from './payouts';
import { type NightRecord, verifyNight } from './record';
import { nightProgress, nightView, sealOfNight } from './view';
import { describeGame, describeStage, describeWinners } from './wording';

export const NIGHT: GameDefinition<NightRecord> = {
  name: 'Bingo night',
  firstScreen: () => ({ name: 'night', typed: '', scroll: 0 }),
  title: ({ setup }) => setup.title,
  about: (record) =>
    `${variantIn(record).title}, ${record.setup.pack === undefined ? `shop-bought ${variantIn(record).nouns.card}s` : `pack ${record.setup.pack}`}`,
  seal: sealOfNight,
  progress: nightProgress,
  isFinished: (record) =>
    movesMade(record).findLast((move) => !isAmendment(move))?.type === 'end-night',
  doPeopleCompete: () => true,
  verify: verifyNight,
  resultsGrid: winnersGrid,
  report: (record) => [
    { heading: 'Results', grid: winnersGrid(record, capitalize(variantIn(record).nouns.card)) },
    { heading: 'Prizes', items: describeAccounts(record) },
  ],
  chat(record) {
    const view = nightView(record);
    const payouts = payoutsOf(view);
    const won = payouts
      .filter(({ winners }) => winners.length > 0)
      .map(
        (payout) =>
          `${describeGame(payout.game, payout.gameName)}, ${describeStage(payout)}: ${describeWinners(payout, view.variant)}`,
      );
    return compact([...abridged(won, 7), describeTotalPaid(payouts)]);
  },
  whyNotAutomatic({ setup: { cage, pack, inPlay } }, isUnattended) {
    if (cage) return 'cannot go with --cage, where you type each ball.';
    return isUnattended && pack !== undefined && !inPlay
      ? 'finds the winners itself, so it needs --in-play, such as --in-play 1-60.'
      : undefined;
  },
};

/** A row for each winner, and for each prize that had none. The CSV's headings are the same for every kind of bingo. */
function winnersGrid(record: NightRecord, cardHeading = 'Card'): (string | number)[][] {
  const payouts = payoutsOf(nightView(record));
  const ifNamed = (cell = ''): string[] => (payouts.some(({ gameName }) => gameName) ? [cell] : []);
  return [
    [
      'Game',
      'Pattern',
      'Prize',
      cardHeading,
      'Name',
      'Call',
      'Overruled',
      'Share',
      'Left over',
      ...ifNamed('Game name'),
    ],
    ...payouts.flatMap((payout) => {
      const { share = '', leftOver = '' } = amountsOf(payout);
      const winners: readonly Partial<Winner>[] = payout.winners.length > 0 ? payout.winners : [{}];
      return winners.map(({ card = '', name = '', call = '', overruled }, index) => [
        payout.game,
        payout.pattern.title,
        writePrize(payout),
        card,
        name,
        call,
        overruled ? 'yes' : '',
        share,
        index === 0 ? leftOver : '',
        ...ifNamed(payout.gameName),
      ]);
    }),
  ];
}
