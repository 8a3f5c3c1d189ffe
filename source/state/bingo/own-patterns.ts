import { isEqual } from 'es-toolkit';
import { plainPattern } from '../../engine/bingo/patterns';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import { memoizeWeakly } from '../../text/memoize';
import type { Remembered } from '../core/remembered';

const builtIn = memoizeWeakly((variant: Variant): Pattern[] =>
  variant.patterns().map(plainPattern),
);

/** A pattern of the user's own takes the place of a built-in one with its name. */
export function availablePatterns(
  { ownPatterns }: Pick<Remembered, 'ownPatterns'>,
  variant: Variant,
): Pattern[] {
  const own = ownPatterns.filter(({ card }) => card === variant.card);
  return [
    ...builtIn(variant).filter(({ name }) => !own.some((pattern) => pattern.name === name)),
    ...own,
  ];
}

/** The usual stages of a game first, and then any other game that has a name, such as tambola. */
export function namedGames(remembered: Remembered, variant: Variant): Pattern[][] {
  const patterns = availablePatterns(remembered, variant);
  return Object.values(variant.games).map((stages) =>
    stages.flatMap((stage) => patterns.filter(({ name }) => name === stage)),
  );
}

export function aliasesOf({ name, masks }: Pattern, variant: Variant): readonly string[] {
  return (
    variant.patterns().find((pattern) => pattern.name === name && isEqual(pattern.masks, masks))
      ?.aliases ?? []
  );
}
