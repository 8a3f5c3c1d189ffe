import * as v from 'valibot';
import { BALL_COUNT } from '../../../engine/bingo/balls';
import { LIMITS } from '../../../text/limits';
import { cursor, name, pair, some, whole } from './parts';

export const ball = whole(1, BALL_COUNT);
export const bingo = v.object({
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
