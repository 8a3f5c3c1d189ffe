import { pick } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { drawShape } from '../engine/bingo/masks';
import type { Pattern, Word } from '../engine/bingo/variant';
import { variantOf, variantWithBalls } from '../engine/bingo/variants/variant-of';
import { wordSpec } from '../engine/bingo/variants/words';
import { patternLines } from '../plain/patterns';
import { aliasesOf, knownPatterns } from '../state/setup/known-patterns';
import type { Flags } from './flags';
import { print, printJson } from './output';
import { patternSource, type VariantFlags } from './variant';

export function run(flags: Flags & VariantFlags): number {
  const size = Number(flags.size);
  // The patterns depend on the card alone, so any words will do.
  const anyWords = (): Word[] => times(size * size, (index) => ({ word: String(index) }));
  const variant = size
    ? variantOf(wordSpec(anyWords(), size, true))
    : variantWithBalls(flags.balls);
  const patterns = knownPatterns({ ownPatterns: patternSource(variant, flags).own! }, variant);
  if (!flags.json) print(flags, patternLines(patterns, variant));
  else {
    const describe = (pattern: Pattern): object => ({
      ...pick(pattern, ['name', 'title', 'anyOf']),
      aliases: aliasesOf(pattern, variant),
      shapes: pattern.masks.map((mask) => drawShape(variant, mask)),
    });
    printJson({ patterns: patterns.map(describe) });
  }
  return 0;
}
