import { CLI } from '../support/terminal';
import { firstRelease } from './first-release';
import { END_OF_FRAME, median, Probe, report, reportRatio, timeProcess } from './measure';

const RUNS = 61;
/** Taking turns spreads the machine's noise over all the programs. */
export async function timeMenus(programs: string[]) {
  const starts = programs.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, program] of programs.entries()) {
      const start = performance.now();
      const menu = new Probe([program]);
      await menu.until(END_OF_FRAME);
      starts[index].push(performance.now() - start);
      await menu.stop();
    }
  }
  return starts.map(median);
}

export async function benchStart() {
  const [first, now] = await timeMenus([firstRelease(), CLI]);
  report("the menu's first frame in version 1.0.0", `${first.toFixed(0)} ms`);
  reportRatio("the menu's first frame", now, first, 1.1);
  const bare = timeProcess(['--eval', '0'], RUNS);
  report('  against bare Node', `${bare.toFixed(0)} ms, ${(now / bare).toFixed(1)}×`);
  report('--help', `${timeProcess([CLI, '--help'], RUNS).toFixed(0)} ms`);
}
