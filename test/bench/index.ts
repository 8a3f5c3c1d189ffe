import { cpus } from 'node:os';
import { benchGrowth } from './growth';
import { benchKeys } from './keys';
import { benchMemory } from './memory';
import { benchCards, benchOdds } from './odds';
import { benchPatches } from './patches';
import { benchStart } from './start';
import { benchTournaments } from './tournaments';

const BENCHES = {
  start: benchStart,
  keys: benchKeys,
  tournaments: benchTournaments,
  growth: benchGrowth,
  memory: benchMemory,
  odds: benchOdds,
  cards: benchCards,
  patches: benchPatches,
};
// It slows every start of Node, and so would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;

const chosen = process.argv.slice(2);

console.log(
  `Node ${process.version} on ${process.platform}, ${cpus().length} × ${cpus()[0].model}`,
);
for (const [name, bench] of Object.entries(BENCHES)) {
  if (chosen.length === 0 ? name !== 'patches' : chosen.includes(name)) await bench();
}
