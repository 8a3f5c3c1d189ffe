import * as v from 'valibot';
import { OPPONENT_KINDS, THIRD_PLACE, THROWS } from '../../../engine/tournament/moves';
import { LIMITS } from '../../../text/limits';
import { cursor, name, pair, some, whole } from './parts';

const entrant = whole(0, LIMITS.tournamentPlayers - 1);
const gameId = { round: v.union([whole(1, 10), v.literal(THIRD_PLACE)]), entrants: pair(entrant) };

export const tournament = v.object({
  kind: v.literal('tournament'),
  setup: v.object({
    randomSeed: name,
    entrants: v.array(name),
    bracket: v.picklist(['reseed', 'fixed']),
    bestOf: v.number(),
    thirdPlace: v.boolean(),
    referee: v.boolean(),
    human: v.optional(entrant),
    humans: v.optional(v.array(entrant)),
    opponents: v.optional(v.picklist(OPPONENT_KINDS)),
  }),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('throws'), ...gameId, throws: some(pair(v.picklist(THROWS))) }),
      v.object({ type: v.picklist(['point', 'forfeit']), ...gameId, winner: entrant }),
      v.object({ type: v.literal('correction'), ...gameId, winner: entrant }),
      v.object({ type: v.literal('rename'), entrant, name }),
      v.object({ type: v.literal('latecomer'), name, opponent: entrant }),
    ]),
  ),
  cursor,
});
