import { fileURLToPath } from 'node:url';
import { drawBalls } from '../../source/state/bingo/record';
import { withMove } from '../../source/state/core/history';
import { aBingo, numberedNames } from '../support/games';
import { CLI } from '../support/terminal';
import { lastRelease } from './last-release';
import { report, reportRatio, reportUnder, resuming, timeBalls } from './measure';

/** A session that has been played ball by ball up to a game. */
function bingoAt(players: number, cardsEach: number, game: number) {
  let record = aBingo(
    { names: numberedNames(players), cardsEach, games: 1000, winsPerGame: 5 },
    'bench',
  );
  while ((record.moves.at(-1)?.game ?? 1) < game)
    record = withMove(record, drawBalls(record, 'ball'));
  return resuming(record);
}

const GAME = 'bingo --players A,B,C,D,E --cards 3 --games 100 --seed bench'.split(' ');

export async function benchKeys() {
  const [last, usual, naive, manyCards, late] = await timeBalls([
    [lastRelease(), ...GAME],
    [CLI, ...GAME],
    [fileURLToPath(new URL('box-a-cell.js', import.meta.url))],
    bingoAt(200, 5, 1),
    bingoAt(5, 3, 500),
  ]);
  reportUnder('a bingo key, 15 cards', usual, 16);
  report('  in version 1.2.0', `${last.toFixed(1)} ms`);
  report(
    'unbundled Ink with a <Box> a cell',
    `${naive.toFixed(1)} ms, ${(naive / usual).toFixed(1)}×`,
    { text: '≥ 6×', isMet: naive >= 6 * usual },
  );
  reportRatio('a bingo key, 1,000 cards', manyCards, usual, 2);
  reportRatio('a bingo key in game 500', late, usual, 2);
}
