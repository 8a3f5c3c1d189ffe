import { CLI } from '../support/terminal';
import { firstRelease } from './first-release';
import { median, report, reportRatioInTurns, timeMenus, timeProcess } from './measure';

const RUNS = 61;

export async function benchStart() {
  const [first, now] = await timeMenus([{ program: firstRelease() }, { program: CLI }]);
  report("the menu's first frame in version 1.0.0", `${median(first).toFixed(0)} ms`);
  reportRatioInTurns("the menu's first frame", now, first, 1.1);
  const bare = timeProcess(['--eval', '0'], RUNS);
  report('  against bare Node', `${bare.toFixed(0)} ms, ${(median(now) / bare).toFixed(1)}×`);
  report('--help', `${timeProcess([CLI, '--help'], RUNS).toFixed(0)} ms`);
}
