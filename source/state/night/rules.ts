import type { Winner } from '../../engine/bingo/night-game';
import { variantIn } from '../bingo/record';
import type { GameRules } from '../game-rules';
import { lastMove } from '../history';
import { type NightRecord, verifyNight } from './record';
import { amountsOf } from './shares';
import { nightProgress, nightView, playedGames, playedStages, sealOfNight } from './view';

export const nightRules: GameRules<NightRecord> = {
  name: 'Bingo night',
  firstScreen: { name: 'night', typed: '', lastCallKeyAt: undefined, showsTally: false, scroll: 0 },
  title: ({ setup }) => setup.title,
  about: (record) =>
    `${variantIn(record).title}, ${record.setup.pack === undefined ? 'shop-bought cards' : `pack ${record.setup.pack}`}`,
  seal: sealOfNight,
  progress: nightProgress,
  isFinished: (record) => lastMove(record)?.type === 'end-night',
  doPeopleCompete: () => true,
  verify: verifyNight,
  table: (record) => [
    ['Game', 'Pattern', 'Prize', 'Card', 'Name', 'Call', 'Overruled', 'Share', 'Left over'],
    ...playedGames(nightView(record)).flatMap((game) =>
      playedStages(game).flatMap((stage) => {
        const { share = '', leftOver } = amountsOf(stage) ?? {};
        const winners: Partial<Winner>[] = stage.winners.length > 0 ? stage.winners : [{}];
        return winners.map(({ card = '', name = '', call = '', overruled }, index) => [
          game.number,
          stage.pattern.title,
          stage.prize,
          card,
          name,
          call,
          overruled ? 'yes' : '',
          share,
          (index === 0 && leftOver) || '',
        ]);
      }),
    ),
  ],
  whyNotAutomatic({ setup: { cage, pack, inPlay } }, isUnattended) {
    if (cage) return 'cannot go with --cage, where you type each ball.';
    return isUnattended && pack !== undefined && !inPlay
      ? 'finds the winners itself, so it needs --in-play, such as --in-play 1-60.'
      : undefined;
  },
};
