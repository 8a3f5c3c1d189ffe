import { setTimeout as pause } from 'node:timers/promises';
import { numberedNames } from '../support/games';
import { CLI } from '../support/terminal';
import { END_OF_FRAME, median, movesSaved, newHome, Probe, report, reportUnder } from './measure';

const BALLS = 20_000;

export async function benchMemory() {
  const home = newHome();
  const probe = new Probe(
    [
      CLI,
      'bingo',
      '--players',
      numberedNames(5).join(),
      '--cards',
      '3',
      '--games',
      '1000',
      '--seed',
      'bench',
    ],
    home,
  );
  await probe.until(END_OF_FRAME);
  await probe.until(/flat out/, '++++++++a');

  const samples: { balls: number; megabytes: number }[] = [];
  while ((samples.at(-1)?.balls ?? 0) < BALLS) {
    await pause(1000);
    samples.push({ balls: movesSaved(home), megabytes: probe.residentMegabytes });
  }
  const during = (from: number, to: number) =>
    median(
      samples.filter(({ balls }) => balls >= from && balls <= to).map(({ megabytes }) => megabytes),
    );
  const [early, late] = [during(4000, 8000), during(16_000, Infinity)];
  const peak = Math.max(...samples.map(({ megabytes }) => megabytes));
  report('most resident memory in 20,000 balls of autoplay', `${peak.toFixed(0)} MB`, {
    text: '< 150 MB',
    isMet: peak < 150,
  });
  report(
    'balls 4,000 to 8,000, and after 16,000',
    `${early.toFixed(0)} MB, ${late.toFixed(0)} MB`,
    { text: 'within 10%', isMet: late <= early * 1.1 },
  );

  if (process.platform === 'linux') {
    await probe.until(/ auto /, 'a');
    reportUnder('CPU time in 10 s of idling', await probe.idleCpuMs(), 2);
  }
  await probe.stop();
}
