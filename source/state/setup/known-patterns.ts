import { capitalize, isEqual } from 'es-toolkit';
import { plainPattern } from '../../engine/bingo/patterns';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import { memoizeWeakly } from '../../text/memoize';
import type { Known } from './known';
import type { Choice } from './settings';

const builtIn = memoizeWeakly((variant: Variant): Pattern[] =>
  variant.patterns().map(plainPattern),
);

/** A pattern of the user's own takes the place of a built-in one with its name. */
export function knownPatterns(
  { ownPatterns }: Pick<Known, 'ownPatterns'>,
  variant: Variant,
): Pattern[] {
  const own = ownPatterns.filter(({ card }) => card === variant.card);
  return [
    ...builtIn(variant).filter(({ name }) => !own.some((pattern) => pattern.name === name)),
    ...own,
  ];
}

/** What a game can be played for: a whole game of several stages, such as tambola, or one pattern. */
export function patternChoices(known: Known, variant: Variant): Choice<readonly Pattern[]>[] {
  const patterns = knownPatterns(known, variant);
  const games = Object.entries(variant.games).filter(([, stages]) => stages.length > 1);
  return [
    ...games.map(([game, stages]) => ({
      value: stages.flatMap((stage) => patterns.filter(({ name }) => name === stage)),
      label: game === 'usual' ? `The usual ${stages.length} stages` : capitalize(game),
    })),
    ...patterns.map((pattern) => ({ value: [pattern], label: pattern.title })),
  ];
}

export function aliasesOf({ name, masks }: Pattern, variant: Variant): readonly string[] {
  return (
    variant.patterns().find((pattern) => pattern.name === name && isEqual(pattern.masks, masks))
      ?.aliases ?? []
  );
}
