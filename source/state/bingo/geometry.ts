// The shape of cards and balls, for screens, which do not reach into the engines.
export { hasSpot, type Mask } from '../../engine/bingo/masks';
export type { CardNumbers, Pattern, Variant } from '../../engine/bingo/variant';
