import * as v from 'valibot';
import {
  ATTENDANCES,
  FORMAT_NAMES,
  RULES,
  SPORT_NAMES,
  TIE_BREAK_NAMES,
} from '../../../../engine/formats/moves';
import { OPPONENT_KINDS, THROWS } from '../../../../engine/tournament/moves';
import { LIMITS } from '../../../../text/limits';
import { cursor, name, pair, some, whole } from './parts';

const entrant = whole(0, LIMITS.tournamentPlayers - 1);
const count = v.optional(whole(1, LIMITS.tournamentPlayers));
const pairings = v.array(v.strictTuple([entrant, v.nullable(entrant)]));
const paired = v.optional(pairings);
const attendance = { entrant, attendance: v.picklist(ATTENDANCES) };
const gameId = { round: v.union([whole(1, 10), name]), entrants: pair(entrant), paired };
const score = { type: v.literal('score'), sets: some(pair(whole(0, 9999))) };
const noWinner = { type: v.picklist(['draw', 'double-forfeit']) };
const ruling = v.variant('type', [
  v.object({ type: v.picklist(['point', 'forfeit']), winner: v.picklist([0, 1]) }),
  v.object(score),
  v.object(noWinner),
]);

export const tournament = v.object({
  kind: v.literal('tournament'),
  setup: v.object({
    randomSeed: name,
    entrants: v.array(name),
    isShuffled: v.optional(v.boolean()),
    title: v.optional(name),
    sport: v.optional(v.picklist(SPORT_NAMES)),
    sides: v.optional(v.boolean()),
    format: v.picklist(FORMAT_NAMES),
    rounds: count,
    groups: count,
    advance: count,
    points: v.optional(v.strictTuple([v.number(), v.number(), v.number()])),
    tieBreaks: v.optional(v.array(v.picklist(TIE_BREAK_NAMES))),
    forfeitPoints: v.optional(whole(0, 999)),
    walkover: v.optional(score.sets),
    followsSport: v.optional(v.boolean()),
    seasonPoints: v.optional(some(v.pipe(v.number(), v.minValue(0), v.maxValue(9999)))),
    rules: v.object({
      longRuns: v.picklist(RULES.longRuns),
      withdrawalCosts: v.picklist(RULES.withdrawalCosts),
      unplayedRounds: v.picklist(RULES.unplayedRounds),
      stillLevel: v.picklist(RULES.stillLevel),
      scored: v.picklist(RULES.scored),
    }),
    scores: v.optional(v.boolean()),
    venueTables: v.optional(whole(1, LIMITS.tables)),
    startTime: v.optional(v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/))),
    minutes: v.optional(whole(1, LIMITS.gameMinutes)),
    bracket: v.picklist(['reseed', 'fixed']),
    bestOf: v.number(),
    thirdPlace: v.boolean(),
    referee: v.boolean(),

    humans: v.optional(v.array(entrant)),
    opponents: v.optional(v.picklist(OPPONENT_KINDS)),
  }),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('throws'), ...gameId, throws: some(pair(v.picklist(THROWS))) }),
      v.object({ type: v.picklist(['point', 'forfeit']), ...gameId, winner: entrant }),
      v.object({ type: v.literal('correction'), ...gameId, winner: entrant }),
      v.object({ ...score, ...gameId }),
      v.object({ ...noWinner, ...gameId }),
      v.object({ type: v.literal('new-result'), ...gameId, ruling }),
      v.object({ type: v.literal('late-correction'), ...gameId, ruling }),
      v.object({
        type: v.literal('finish'),
        title: v.optional(v.picklist(['best', 'nobody'])),
        paired,
      }),
      v.object({
        type: v.literal('delay'),
        minutes: whole(0, LIMITS.delayMinutes),
        gameMinutes: whole(1, LIMITS.gameMinutes),
        paired,
      }),
      v.object({
        type: v.literal('absences'),
        changes: v.array(v.object(attendance)),
        reseated: pairings,
        paired,
      }),
      v.object({ type: v.literal('pair-again'), paired }),
      v.object({ type: v.literal('withdrawal'), entrant, reseated: paired, paired }),
      v.object({ type: v.picklist(['away', 'back']), entrant, paired }),
      v.object({
        type: v.literal('table'),
        game: v.object(gameId),
        table: whole(1, LIMITS.tables),
        paired,
      }),
      v.object({ type: v.literal('rename'), entrant, name, paired }),
      v.object({
        type: v.literal('latecomer'),
        name,
        opponent: v.optional(entrant),
        joinsRound: v.optional(v.boolean()),
        reseated: paired,
        paired,
      }),
      v.object({
        type: v.literal('attendance'),
        ...attendance,
        paired,
      }),
      v.object({ type: v.literal('swap'), players: pair(entrant), paired }),
    ]),
  ),
  cursor,
});
