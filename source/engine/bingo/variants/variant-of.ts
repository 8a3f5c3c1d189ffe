import { memoizeWeakly } from '../../../text/memoize';
import type { Variant, VariantSpec, Word } from '../variant';
import { NINETY } from './ninety';
import { SEVENTY_FIVE } from './seventy-five';
import { wordVariant } from './words';

/** The kinds that are known by how many balls they have. The first is the default. */
const NUMBERED_VARIANTS = [SEVENTY_FIVE, NINETY] as const;

const cachedWordVariant = memoizeWeakly(wordVariant);

export function variantWithBalls(count?: number | string): Variant {
  return NUMBERED_VARIANTS.find(({ balls }) => balls.length === Number(count)) ?? SEVENTY_FIVE;
}

export function variantOf(spec: VariantSpec | undefined): Variant {
  return spec && 'words' in spec ? cachedWordVariant(spec) : variantWithBalls(spec?.balls);
}

export function wordsOf(spec: VariantSpec | undefined): readonly Word[] | undefined {
  return spec && 'words' in spec ? spec.words : undefined;
}
