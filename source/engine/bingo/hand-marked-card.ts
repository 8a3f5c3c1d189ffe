import { BingoCard } from './bingo-card';
import type { CardNumbers, Variant } from './variant';

/** A card that a person marks. It has the marks that they have made, and a ball adds none. */
export class HandMarkedCard extends BingoCard {
  constructor(numbers: CardNumbers, variant: Variant, marked: readonly number[]) {
    super(numbers, variant);
    for (const number of marked) super.playBall(variant.poolOf(number), number);
  }

  override playBall(): void {}
}
