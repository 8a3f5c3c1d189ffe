import { pick } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { drawShape } from '../engine/bingo/masks';
import type { Pattern, Word } from '../engine/bingo/variant';
import { variantOf, variantWithBalls } from '../engine/bingo/variants/variant-of';
import { WORD_CARD_SIZES, wordSpec } from '../engine/bingo/variants/words';
import { patternLines } from '../plain/patterns';
import { aliasesOf, availablePatterns } from '../state/bingo/own-patterns';
import { refuse } from '../text/input-error';
import { simpleCommand } from './options';
import { print, printJson } from './output';
import { openStorage } from './storage';

const OPTIONS = {
  balls: {
    flag: '--balls <n>',
    help: 'American or British bingo. Default: 75.',
    choices: ['75', '90'],
  },
  size: {
    flag: '--size <n>',
    help: 'The side of a card of words.',
    choices: WORD_CARD_SIZES.map(String),
  },
} as const;

export const setUp = simpleCommand(OPTIONS, (flags) => {
  if (flags.balls && flags.size) refuse('--balls cannot be used with --size.');
  const size = Number(flags.size);
  // The patterns depend on the card alone, so any words will do.
  const anyWords = (): Word[] => times(size * size, (index) => ({ word: String(index) }));
  const variant = size
    ? variantOf(wordSpec(anyWords(), size, true))
    : variantWithBalls(flags.balls);
  const patterns = availablePatterns(openStorage(flags).remembered(), variant);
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
});
