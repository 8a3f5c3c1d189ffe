import * as v from 'valibot';
import { readPackCode } from '../../../../engine/bingo/pack-code';
import { BOOK_SIZES } from '../../../../engine/night/card-ranges';
import { VOICE_STYLES } from '../../../../engine/night/moves';
import { LIMITS } from '../../../../text/limits';
import { readLabel, readLanguage } from '../../../../text/names';
import { ball, variantSpec } from './bingo';
import { cursor, name, pair, readWith, some, whole } from './parts';

export const packCode = readWith((code) => readPackCode(code).code);
export const cardNumber = whole(1, LIMITS.cards);
export const cardRanges = some(
  v.pipe(
    pair(cardNumber),
    v.check(([first, last]) => first <= last),
  ),
);
export const holders = v.optional(v.array(v.strictTuple([cardNumber, name])));
export const ticketsInBook = v.optional(v.picklist(BOOK_SIZES));
const label = readWith(readLabel);

export const pattern = v.object({
  name,
  title: name,
  masks: v.pipe(some(whole(1, 2 ** 25 - 1)), v.maxLength(LIMITS.shapes)),
  card: v.optional(name),
  anyOf: v.optional(whole(1, 15)),
  isSidePrize: v.optional(v.boolean()),
});
export const stage = v.object({
  pattern,
  prize: label,
  within: v.optional(ball),
  otherwise: v.optional(label),
  gameName: v.optional(label),
});
const stages = v.array(stage);
const programme = v.array(stages);

export const night = v.object({
  kind: v.literal('night'),
  setup: v.object({
    randomSeed: name,
    variant: v.optional(variantSpec),
    title: v.optional(name),
    pack: v.optional(packCode),
    inPlay: v.optional(cardRanges),
    holders,
    ticketsInBook,
    programme,
    price: v.optional(name),
    cage: v.boolean(),
    lastBall: v.boolean(),
    skipsUnused: v.optional(v.boolean()),
    voice: v.boolean(),
    voiceStyles: v.optional(v.array(v.picklist(VOICE_STYLES))),
    language: v.optional(readWith(readLanguage)),
    nicknames: v.optional(v.array(v.strictTuple([ball, label]))),
  }),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('call'), ball }),
      v.object({ type: v.literal('correct-call'), call: ball, ball }),
      v.object({ type: v.literal('award-card'), card: cardNumber, overruled: v.boolean() }),
      v.object({
        type: v.literal('award-name'),
        name,
        stage: v.optional(whole(0, LIMITS.stages)),
        read: v.optional(v.array(ball)),
        overruled: v.optional(v.boolean()),
      }),
      v.object({ type: v.literal('name-winner'), card: cardNumber, name }),
      v.object({
        type: v.literal('rename-winner'),
        game: whole(0, LIMITS.games),
        stage: whole(0, LIMITS.stages),
        winner: whole(0, LIMITS.cards),
        name,
      }),
      v.object({ type: v.literal('set-price'), price: label }),
      v.object({ type: v.literal('reveal') }),
      v.object({ type: v.literal('close-stage') }),
      v.object({ type: v.literal('next-game') }),
      v.object({ type: v.literal('set-in-play'), inPlay: cardRanges, holders }),
      v.object({ type: v.literal('set-programme'), programme }),
      v.object({
        type: v.literal('edit-programme'),
        from: whole(0, LIMITS.games),
        replaced: whole(0, LIMITS.games),
        programme,
        keepsGame: v.optional(v.boolean()),
      }),
      v.object({
        type: v.literal('edit-stages'),
        from: whole(0, LIMITS.stages),
        replaced: whole(0, LIMITS.stages),
        stages,
      }),
      v.object({ type: v.literal('restage'), stages }),
      v.object({ type: v.literal('end-night') }),
    ]),
  ),
  cursor,
});
