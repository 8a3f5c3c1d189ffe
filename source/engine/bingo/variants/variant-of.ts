import type { Variant, VariantSpec, Word } from '../variant';
import { NINETY } from './ninety';
import { SEVENTY_FIVE } from './seventy-five';
import { wordVariant } from './words';

/** The kinds that are known by how many balls they have. The first is the default. */
export const NUMBERED_VARIANTS = [SEVENTY_FIVE, NINETY] as const;

const wordVariants = new WeakMap<VariantSpec, Variant>();

export function variantWithBalls(count?: number | string): Variant {
  return (
    NUMBERED_VARIANTS.find(({ balls }) => balls.length === Number(count)) ?? NUMBERED_VARIANTS[0]
  );
}

export function variantOf(spec: VariantSpec | undefined): Variant {
  if (!spec || 'balls' in spec) return variantWithBalls(spec?.balls);
  if (!wordVariants.has(spec)) wordVariants.set(spec, wordVariant(spec));
  return wordVariants.get(spec)!;
}

export function wordsOf(spec: VariantSpec | undefined): readonly Word[] | undefined {
  return spec && 'words' in spec ? spec.words : undefined;
}
