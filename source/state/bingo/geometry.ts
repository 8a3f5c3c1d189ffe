// The shape of cards and balls, for screens, which do not reach into the engines.
export {
  BALL_COUNT,
  ballName,
  BALLS_PER_COLUMN,
  ballsInColumn,
  columnOf,
  LETTERS,
} from '../../engine/bingo/balls';
export { FREE_MASK, FREE_SPOT, hasSpot, SIDE, SPOTS } from '../../engine/bingo/masks';
export type { Pattern } from '../../engine/bingo/patterns';
