import { cpus } from 'node:os';
import { benchGrowth } from './growth';
import { benchKeys } from './keys';
import { benchKinds } from './kinds';
import { benchMemory } from './memory';
import { benchOdds } from './odds';
import { benchPatches } from './patches';
import { benchRoom } from './room';
import { benchRosters } from './rosters';
import { benchStart } from './start';
import { benchTournaments } from './tournaments';
import { benchWorkbooks } from './workbooks';

const BENCHES = {
  start: benchStart,
  keys: benchKeys,
  tournaments: benchTournaments,
  growth: benchGrowth,
  rosters: benchRosters,
  workbooks: benchWorkbooks,
  kinds: benchKinds,
  room: benchRoom,
  memory: benchMemory,
  odds: benchOdds,
  patches: benchPatches,
};

const chosen = process.argv.slice(2);

console.log(
  `Node ${process.version} on ${process.platform}, ${cpus().length} × ${cpus()[0].model}`,
);
for (const [name, bench] of Object.entries(BENCHES)) {
  if (chosen.length === 0 ? name !== 'patches' : chosen.includes(name)) await bench();
}
