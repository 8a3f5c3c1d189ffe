import { setTimeout as pause } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { CLI } from '../support/terminal';
import { END_OF_FRAME, newHome, Probe, reportUnder } from './measure';

/** From the host's key to the room's frame. */
export async function benchRoom() {
  const home = newHome();
  const host = new Probe([CLI, 'host', '--cage'], home);
  await host.until(END_OF_FRAME);
  const room = new Probe([CLI, 'watch'], home);
  await room.until(/call 0 of/);

  const delays = [];
  for (const ball of range(1, 41)) {
    await pause(100);
    const shown = room.until(new RegExp(`call ${ball} of`));
    await host.until(END_OF_FRAME, `${ball}\r`);
    delays.push(await shown);
  }
  reportUnder("a call reaches the room's screen, the slowest of 40", Math.max(...delays), 200);

  // It looks once a second for a folder that has been moved, or a drive that has come back.
  if (process.platform === 'linux')
    reportUnder("the room's CPU time in 10 s of idling", await room.idleCpuMs(), 10);
  await room.stop();
  await host.stop();
}
