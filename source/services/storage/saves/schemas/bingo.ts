import * as v from 'valibot';
import { MARKING_PACES } from '../../../../state/core/pace';
import { tidy } from '../../../../text/clean';
import { LIMITS } from '../../../../text/limits';
import { cursor, name, pair, some, whole } from './parts';

export const ball = whole(1, LIMITS.words);

const entry = v.pipe(
  v.string(),
  v.maxLength(4 * LIMITS.wordLength),
  v.transform(tidy),
  v.minLength(1),
);
export const words = v.pipe(
  some(v.object({ word: entry, clue: v.optional(entry) })),
  v.maxLength(LIMITS.words),
);

export const variantSpec = v.union([
  v.object({ balls: v.literal(90) }),
  v.pipe(
    v.object({ size: whole(3, 5), hasFree: v.boolean(), words }),
    v.check(({ size, hasFree }) => !hasFree || size % 2 === 1),
  ),
]);

// One check for a whole card, since a session can have 10,000 of them.
const card = v.custom<number[]>(
  (numbers) => Array.isArray(numbers) && numbers.every(Number.isInteger),
);

export const bingo = v.object({
  kind: v.literal('bingo'),
  setup: v.object({
    randomSeed: name,
    variant: v.optional(variantSpec),
    players: v.array(v.object({ name, cards: v.array(card) })),
    games: whole(1, LIMITS.games),
    winsPerGame: v.number(),
    human: v.optional(whole(0, LIMITS.bingoPlayers)),
    msPerBall: v.optional(v.picklist(MARKING_PACES)),
  }),
  moves: v.array(
    v.object({
      game: v.number(),
      balls: v.array(ball),
      marks: v.optional(some(pair(whole(0, LIMITS.cards)))),
      winners: v.optional(v.array(pair(v.number()))),
    }),
  ),
  cursor,
});
