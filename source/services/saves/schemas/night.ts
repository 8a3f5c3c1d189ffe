import * as v from 'valibot';
import { SPOT_COUNT } from '../../../engine/bingo/masks';
import { Pack } from '../../../engine/bingo/pack';
import { LIMITS } from '../../../text/limits';
import { readLabel } from '../../../text/names';
import { ball } from './bingo';
import { cursor, name, pair, some, whole } from './parts';

export const packCode = v.pipe(
  v.string(),
  v.transform((code) => new Pack(code).code),
);
const cardNumber = whole(1, LIMITS.cards);
export const cardRanges = some(
  v.pipe(
    pair(cardNumber),
    v.check(([first, last]) => first <= last),
  ),
);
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

export const night = v.object({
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
