import { CLI } from '../support/terminal';
import { END_OF_FRAME, median, Probe, report, reportRatio } from './measure';

const RUNS = 21;

export async function benchStart() {
  const times = { node: [] as number[], help: [] as number[], menu: [] as number[] };
  const timeToExit = async (parameters: string[]) => {
    const start = performance.now();
    await new Probe(parameters).exited;
    return performance.now() - start;
  };
  // Taking turns spreads the machine's noise over all three.
  for (let run = 0; run < RUNS; run++) {
    times.node.push(await timeToExit(['-e', '']));
    times.help.push(await timeToExit([CLI, '--help']));
    const start = performance.now();
    const menu = new Probe([CLI]);
    await menu.until(END_OF_FRAME);
    times.menu.push(performance.now() - start);
    await menu.stop();
  }
  report('node -e ""', `${median(times.node).toFixed(1)} ms`);
  reportRatio('--help', median(times.help), median(times.node), 1.5);
  reportRatio("the menu's first frame", median(times.menu), median(times.node), 3);
}
