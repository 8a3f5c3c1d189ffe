import type { Variant, VariantSpec, Word } from '../variant';
import { NINETY } from './ninety';
import { SEVENTY_FIVE } from './seventy-five';
import { wordVariant } from './words';

const wordVariants = new WeakMap<VariantSpec, Variant>();

export function variantOf(spec: VariantSpec | undefined): Variant {
  if (!spec) return SEVENTY_FIVE;
  if ('balls' in spec) return NINETY;
  if (!wordVariants.has(spec)) wordVariants.set(spec, wordVariant(spec));
  return wordVariants.get(spec)!;
}

export function wordsOf(spec: VariantSpec | undefined): readonly Word[] | undefined {
  return spec && 'words' in spec ? spec.words : undefined;
}
