import * as v from 'valibot';
import { BALL_COUNT } from '../../engine/bingo/balls';
import { SPOT_COUNT } from '../../engine/bingo/masks';
import { Pack } from '../../engine/bingo/pack';
import { THIRD_PLACE, THROWS } from '../../engine/tournament/moves';
import { MOST_SECONDS_PER_CALL } from '../../state/pace';
import type { GameKind, GameRecord, RecordOf } from '../../state/record';
import { printable } from '../../text/clean';
import { LIMITS } from '../../text/limits';
import { readLabel, readStoredName } from '../../text/names';

export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const pair = <T>(item: v.GenericSchema<T>): v.GenericSchema<[T, T]> => v.strictTuple([item, item]);
const some = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.minLength(1));

export const name = v.pipe(v.string(), v.transform(readStoredName));
export const packCode = v.pipe(
  v.string(),
  v.transform((code) => new Pack(code).code),
);

const ball = whole(1, BALL_COUNT);
const cardNumber = whole(1, LIMITS.cards);
const entrant = whole(0, LIMITS.tournamentPlayers - 1);
const cursor = whole(0, Number.MAX_SAFE_INTEGER);

export const cardRanges = some(
  v.pipe(
    pair(cardNumber),
    v.check(([first, last]) => first <= last),
  ),
);

const gameId = { round: v.union([whole(1, 10), v.literal(THIRD_PLACE)]), entrants: pair(entrant) };

const tournament = v.object({
  kind: v.literal('tournament'),
  setup: v.object({
    randomSeed: name,
    entrants: v.array(name),
    bracket: v.picklist(['reseed', 'fixed']),
    bestOf: v.number(),
    thirdPlace: v.boolean(),
    referee: v.boolean(),
    human: v.optional(entrant),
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

const bingo = v.object({
  kind: v.literal('bingo'),
  setup: v.object({
    randomSeed: name,
    players: v.array(v.object({ name, cards: v.array(v.array(whole(0, BALL_COUNT))) })),
    games: whole(1, LIMITS.games),
    winsPerGame: v.number(),
  }),
  moves: v.array(
    v.object({
      game: v.number(),
      balls: some(ball),
      winners: v.optional(v.array(pair(v.number()))),
    }),
  ),
  cursor,
});

const masks = v.pipe(v.array(whole(1, 2 ** SPOT_COUNT - 1)), v.maxLength(LIMITS.shapes));
export const programme = v.array(
  v.array(
    v.object({
      pattern: v.object({ name, title: name, masks }),
      prize: v.pipe(
        v.string(),
        v.transform((prize) => readLabel(prize)),
      ),
    }),
  ),
);

const night = v.object({
  kind: v.literal('night'),
  setup: v.object({
    randomSeed: name,
    pack: v.optional(packCode),
    inPlay: v.optional(cardRanges),
    programme,
    cage: v.boolean(),
    lastBall: v.boolean(),
    voice: v.boolean(),
  }),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('call'), ball }),
      v.object({ type: v.literal('correct-call'), call: ball, ball }),
      v.object({ type: v.literal('award-card'), card: cardNumber, overruled: v.boolean() }),
      v.object({ type: v.literal('award-name'), name }),
      v.object({ type: v.literal('close-stage') }),
      v.object({ type: v.literal('next-game') }),
      v.object({ type: v.literal('set-in-play'), inPlay: cardRanges }),
      v.object({ type: v.literal('set-programme'), programme }),
      v.object({
        type: v.literal('edit-programme'),
        from: whole(0, LIMITS.games),
        replaced: whole(0, LIMITS.games),
        programme,
      }),
      v.object({ type: v.literal('end-night') }),
    ]),
  ),
  cursor,
});

const RECORDS = { tournament, bingo, night } satisfies {
  [Kind in GameKind]: v.GenericSchema<unknown, RecordOf<Kind>>;
};

/** The shape of a record. Whether its moves are legal is for the engines to say. */
export const RECORD: v.GenericSchema<unknown, GameRecord> = v.variant(
  'kind',
  Object.values(RECORDS),
);

export const BESIDE_RECORD = v.object({
  secondsPerCall: v.optional(whole(1, MOST_SECONDS_PER_CALL)),
  copyOf: v.optional(v.pipe(v.string(), v.transform(printable))),
});
