import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { omit } from 'es-toolkit';
import { bundleProgram } from '../../build/bundle.js';
import { PATCHES } from '../../build/patches.js';
import { CLI } from '../support/terminal';
import { END_OF_FRAME, median, newHome, Probe, report, timeBalls, timeMenus } from './measure';

const SESSION = [
  'bingo',
  '--players',
  'Ann,Bob,Cy,Di,Ed',
  '--cards',
  '3',
  '--games',
  '1000',
  '--no-save',
];

/** What each patch is worth: the program is built without it, and measured in the same run. */
export async function benchPatches() {
  const programs = { 'all patches': CLI };
  for (const name of Object.keys(PATCHES)) {
    const folder = newHome();
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    await bundleProgram(folder, omit(PATCHES, [name]));
    programs[`without ${name}`] = join(folder, 'cli.js');
  }
  const starts = (await timeMenus(Object.values(programs).map((program) => ({ program })))).map(
    median,
  );
  const keys = await timeBalls(Object.values(programs).map((program) => [program, ...SESSION]));
  for (const [index, name] of Object.keys(programs).entries()) {
    report(`${name}: start, key`, `${starts[index].toFixed(0)} ms, ${keys[index].toFixed(1)} ms`);
  }
  for (const name of ['all patches', 'without measure-text']) {
    const probe = new Probe([programs[name], ...SESSION]);
    await probe.until(END_OF_FRAME);
    await probe.until(/Game 200 of/, '++++++++a');
    report(`${name}: memory in game 200`, `${probe.residentMegabytes.toFixed(0)} MB`);
    await probe.stop();
  }
}
