import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { CLI } from '../support/terminal';
import { END_OF_FRAME, median, newHome, Probe, report, reportRatio, timeProcess } from './measure';

const RUNS = 61;
/** Version 1.0.0, whose start is the yardstick. */
const FIRST_RELEASE = '4a4ce32';

function buildFirstRelease() {
  const folder = newHome();
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', FIRST_RELEASE], { maxBuffer: Infinity }),
  });
  execFileSync('npm', ['ci', '--silent'], { cwd: folder });
  return join(folder, 'dist/cli.js');
}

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
  const [first, now] = await timeMenus([process.env.FIRST_RELEASE ?? buildFirstRelease(), CLI]);
  report("the menu's first frame in version 1.0.0", `${first.toFixed(0)} ms`);
  reportRatio("the menu's first frame", now, first, 1.1);
  report('--help', `${timeProcess([CLI, '--help'], RUNS).toFixed(0)} ms`);
}
