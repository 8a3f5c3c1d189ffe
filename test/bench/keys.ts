import { fileURLToPath } from 'node:url';
import { drawBalls } from '../../source/state/bingo/record';
import { withMove } from '../../source/state/games/history';
import { aBingo, numberedNames } from '../support/games';
import { CLI } from '../support/terminal';
import { firstRelease } from './first-release';
import { END_OF_FRAME, median, Probe, report, reportRatio, resuming } from './measure';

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

/** The same keys go to each program in turn, so that a change in the machine's speed falls on both. */
async function timeKeysInTurns(programs: string[]) {
  const game = [
    'bingo',
    '--players',
    'A,B,C,D,E',
    '--cards',
    '3',
    '--games',
    '100',
    '--seed',
    'bench',
  ];
  const probes = programs.map((program) => new Probe([program, ...game]));
  await Promise.all(probes.map((probe) => probe.until(END_OF_FRAME)));
  const times = probes.map((): number[] => []);
  for (let key = 0; key < KEYS; key++) {
    for (const [index, probe] of probes.entries())
      times[index].push(await probe.timeKeys(() => ' ', 1));
  }
  await Promise.all(probes.map((probe) => probe.stop()));
  return times.map(median);
}

export async function benchKeys() {
  const [first, now] = await timeKeysInTurns([firstRelease(), CLI]);
  reportRatio('a bingo key, against version 1.0.0', now, first, 1);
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
    { text: '≥ 6×', isMet: yardstick >= 6 * usual },
  );
  reportRatio('a bingo key, 1,000 cards', await timeKeys(bingoAt(200, 5, 1), space), usual, 2);
  reportRatio('a bingo key in game 500', await timeKeys(bingoAt(5, 3, 500), space), usual, 2);
}
