// What screens need of the engine's cards and balls, since ui/ may not import engine/.
export { hasSpot, type Mask } from '../../engine/bingo/masks';
export type { CardNumbers, Pattern, Variant } from '../../engine/bingo/variant';
