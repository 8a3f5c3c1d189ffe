import type { Format } from './format';
import type { Table } from './formats/table';
import { byMerit, type Placing } from './format-context';
import { isPlayer } from './pairing';

/**
 * Where everybody ends when a tournament is stopped: on the tables as they stand, unless a bracket has
 * been drawn. Those who are level at the top share the title.
 */
export function placingsAtEarlyFinish(format: Format): Placing[] {
  const isDrawn = format.trees.some(({ rounds }) => rounds[0]!.currentPlayers.some(isPlayer));
  const placings = isDrawn
    ? format.placings()
    : byMerit(format.tables.flatMap(placingsAcrossGroups));
  const leaders = placings.filter(({ merit, isOut }) => merit === placings[0]!.merit && !isOut);
  const outcome = leaders.length > 1 ? 'Joint champion' : 'Champion';
  return placings.map((placing) =>
    leaders.includes(placing) ? { ...placing, outcome } : { ...placing, isOut: true },
  );
}

/** What one place counts for. It is more points than anybody can have, so places are compared first. */
const PLACE_WORTH = 1e6;

/** Of those with the same place in different groups, more points rank higher. */
function placingsAcrossGroups(table: Table): Placing[] {
  const lines = table.lines();
  return table.placings().map((placing, index) => ({
    ...placing,
    merit: placing.merit * PLACE_WORTH + lines[index]!.points,
  }));
}
