import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { Pack } from '../../source/engine/bingo/pack';
import { findPattern } from '../../source/engine/bingo/patterns';
import { SEVENTY_FIVE } from '../../source/engine/bingo/variants/seventy-five';
import { Random } from '../../source/engine/random';
import { Journal } from '../../source/services/storage/saves/journal';
import { drawBalls } from '../../source/state/bingo/record';
import { withMove } from '../../source/state/core/history';
import { plainProgramme } from '../../source/state/night/record';
import { aBingo, numberedNames } from '../support/games';
import { aNight } from '../support/nights';
import { CLI } from '../support/terminal';
import {
  END_OF_FRAME,
  median,
  newHome,
  Probe,
  report,
  reportRatio,
  reportRatioInTurns,
  reportUnder,
  resuming,
  timeMenus,
  timeProcess,
} from './measure';

const PACK = '7KYM-BCQB';
const ONE_GAME_PACK = Pack.create(undefined, 1, new Random('bench')).code;

function hostingGames(games: number) {
  const file = join(newHome(), 'programme.txt');
  writeFileSync(file, 'line, blackout\n'.repeat(games));
  return timeProcess(
    [CLI, 'host', '--programme', file, '--json', '--pack', ONE_GAME_PACK, '--in-play', '1-60'],
    3,
  );
}

/** A night that has called all its balls in every game before this one. */
function nightAt(game: number, setup = {}) {
  const programme = plainProgramme([findPattern('blackout', SEVENTY_FIVE)!], 1);
  const start = aNight({ pack: undefined, inPlay: undefined, cage: true, programme, ...setup });
  const moves = range(game - 1).flatMap(() => [
    ...range(1, 76).map((ball) => ({ type: 'call', ball })),
    { type: 'close-stage' },
    { type: 'next-game' },
  ]);
  return resuming({ ...start, moves, cursor: moves.length });
}

/** The median time of the Enter that calls a ball from a real cage. */
async function timeCalls(parameters: string[], firstKeys = '') {
  const probe = new Probe(parameters);
  await probe.until(END_OF_FRAME);
  if (firstKeys) await probe.until(END_OF_FRAME, firstKeys);
  const calls = [];
  for (const ball of range(10, 70)) {
    for (const digit of String(ball)) await probe.timeKey(digit);
    calls.push(await probe.timeKey('\r'));
  }
  await probe.stop();
  return median(calls);
}

function timeRefusal(command: string[], content: string) {
  const file = join(newHome(), 'input.txt');
  writeFileSync(file, content);
  return timeProcess([CLI, ...command, file, '--json'], 3, 2);
}

export async function benchGrowth() {
  const hundred = hostingGames(100);
  reportUnder('host --json, 100 games of two stages', hundred, 10_000);
  reportUnder('host --json, 1,000 games', hostingGames(1000), Math.min(10_000, 10 * hundred));

  const first = await timeCalls(nightAt(1));
  report('a call in game 1', `${first.toFixed(1)} ms`);
  reportRatio('a call in game 1,000', await timeCalls(nightAt(1000)), first, 2);
  reportUnder(
    'a call with the tally on, 10,000 cards',
    await timeCalls(nightAt(1, { pack: PACK, inPlay: [[1, 10_000]] }), 't'),
    30,
  );

  const home = newHome();

  let record = aBingo({ names: numberedNames(1000), cardsEach: 10, games: 1000 });
  while (record.cursor < 990) record = withMove(record, drawBalls(record, 'game'));
  new Journal(join(home, 'saves', 'big.json')).write({ record });
  const [empty, full] = await timeMenus([{ program: CLI }, { program: CLI, home }]);
  reportRatioInTurns('the menu, with 10,000 cards in game 991 to continue', full, empty, 1.2);

  reportUnder(
    'refusing a prize of 100,000 commas',
    timeRefusal(['host', '--programme'], `line: ${'a,'.repeat(100_000)}`),
    500,
  );
  reportUnder(
    'refusing a name of 100,000 accents',
    timeRefusal(['bingo', '--roster'], `x${'\u0301\u0323'.repeat(50_000)}`),
    500,
  );
}
