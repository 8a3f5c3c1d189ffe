import { Pack } from '../engine/bingo/pack';
import type { Variant, Word } from '../engine/bingo/variant';
import { variantOf, variantWithBalls } from '../engine/bingo/variants/variant-of';
import { wordSpec } from '../engine/bingo/variants/words';
import type { PatternSource } from '../services/pattern-file';
import { refuse } from '../text/input-error';
import type { Flags } from './flags';
import { told } from './names';
import { openStorage } from './storage';

export type VariantFlags = {
  balls?: string;
  words?: string;
  size?: string;
  free?: boolean;
  encoding?: string;
  pack?: string;
};

async function givenWords({ words, encoding }: VariantFlags): Promise<Word[] | undefined> {
  return words === undefined
    ? undefined
    : told((await import('../services/word-list')).readWordList(words, encoding));
}

/** A pack's code says its kind. Anything else that is given has to agree with it. */
export async function givenVariant(
  flags: VariantFlags,
): Promise<{ variant: Variant; pack: Pack | undefined }> {
  const { balls, size, free = true } = flags;
  const words = await givenWords(flags);
  const pack = flags.pack === undefined ? undefined : new Pack(flags.pack, words);
  if (!words && (size !== undefined || !free)) {
    refuse(`${free ? '--size' : '--no-free'} is for cards of words, so it needs --words.`);
  }
  if (!pack) {
    const variant = words
      ? variantOf(wordSpec(words, Number(size) || undefined, free))
      : variantWithBalls(balls);
    return { variant, pack };
  }
  const { variant } = pack;
  if (
    (balls && Number(balls) !== variant.balls.length) ||
    (size && Number(size) !== variant.rows) ||
    (!free && variant.freeMask !== 0)
  ) {
    refuse(
      `Pack ${pack.code} is for ${variant.title}${variant.freeMask ? ', with a free centre' : ''}. Its code says so, and needs no other option.`,
    );
  }
  return { variant, pack };
}

/** Patterns by name: built in, from a file, or drawn on screen before. */
export function patternSource(variant: Variant, flags: Flags): PatternSource {
  return { variant, own: openStorage(flags).memory.patterns() };
}
