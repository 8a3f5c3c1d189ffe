import type { GameRules } from '../game-rules';
import { lastMove } from '../history';
import { type NightRecord, verifyNight } from './record';
import { nightProgress, nightView, playedGames, playedStages } from './view';

export const nightRules: GameRules<NightRecord> = {
  name: 'Bingo night',
  firstScreen: { name: 'night', typed: '', lastCallKeyAt: undefined, showsTally: false, scroll: 0 },
  about: ({ setup: { pack } }) => (pack === undefined ? 'Shop-bought cards' : `Pack ${pack}`),
  progress: nightProgress,
  isFinished: (record) => lastMove(record)?.type === 'end-night',
  doPeopleCompete: () => true,
  verify: verifyNight,
  table: (record) => [
    ['Game', 'Pattern', 'Prize', 'Card', 'Name', 'Call', 'Overruled'],
    ...playedGames(nightView(record)).flatMap((game) =>
      playedStages(game).flatMap(({ pattern, prize, winners }) =>
        (winners.length > 0 ? winners : [undefined]).map((winner) => [
          game.number,
          pattern.title,
          prize,
          winner?.card ?? '',
          winner?.name ?? '',
          winner?.call ?? '',
          winner?.overruled ? 'yes' : '',
        ]),
      ),
    ),
  ],
  whyNotAutomatic({ setup: { cage, pack, inPlay } }, isUnattended) {
    if (cage) return 'cannot go with --cage, where you type each ball.';
    return isUnattended && pack !== undefined && !inPlay
      ? 'finds the winners itself, so it needs --in-play, such as --in-play 1-60.'
      : undefined;
  },
};
