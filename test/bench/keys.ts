import { fileURLToPath } from 'node:url';
import { drawBalls } from '../../source/state/bingo/record';
import { withMove } from '../../source/state/games/history';
import { aBingo, numberedNames } from '../support/games';
import { END_OF_FRAME, Probe, report, reportRatio, resuming } from './measure';

const KEYS = 150;

export async function timeKeys(parameters: string[], keyAt: (index: number) => string) {
  const probe = new Probe(parameters);
  await probe.until(END_OF_FRAME);
  const ms = await probe.timeKeys(keyAt, KEYS);
  await probe.stop();
  return ms;
}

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

export async function benchKeys() {
  const space = () => ' ';
  const usual = await timeKeys(bingoAt(5, 3, 1), space);
  report('a bingo key, 15 cards', `${usual.toFixed(1)} ms`, {
    text: '≤ 16 ms',
    isMet: usual <= 16,
  });
  const yardstick = await timeKeys(
    [fileURLToPath(new URL('box-a-cell.js', import.meta.url))],
    space,
  );
  report(
    'unbundled Ink with a <Box> a cell',
    `${yardstick.toFixed(1)} ms, ${(yardstick / usual).toFixed(1)}×`,
    { text: '≥ 4×', isMet: yardstick >= 4 * usual },
  );
  reportRatio('a bingo key, 1,000 cards', await timeKeys(bingoAt(200, 5, 1), space), usual, 2);
  reportRatio('a bingo key in game 500', await timeKeys(bingoAt(5, 3, 500), space), usual, 2);
}
