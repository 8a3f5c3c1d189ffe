import { CLI } from '../support/terminal';
import { lastRelease } from './last-release';
import { median, report, reportRatioInTurns, timeMenus, timeProcess } from './measure';

const RUNS = 61;

export async function benchStart() {
  const [last, now] = await timeMenus([{ program: lastRelease() }, { program: CLI }]);
  report("the menu's first frame in version 1.2.0", `${median(last).toFixed(0)} ms`);
  reportRatioInTurns("the menu's first frame", now, last, 1.03);
  const bare = timeProcess(['--eval', '0'], RUNS);
  report('  against bare Node', `${bare.toFixed(0)} ms, ${(median(now) / bare).toFixed(1)}×`);
  report('--help', `${timeProcess([CLI, '--help'], RUNS).toFixed(0)} ms`);
}
