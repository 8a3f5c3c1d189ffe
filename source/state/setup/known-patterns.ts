import { isEqual } from 'es-toolkit';
import { plainPattern } from '../../engine/bingo/patterns';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import { memoizeWeakly } from '../../text/memoize';
import type { AppState } from '../app-state';
import type { Question } from '../screens';

const builtIn = memoizeWeakly((variant: Variant): Pattern[] =>
  variant.patterns().map(plainPattern),
);

/** A pattern of the user's own takes the place of a built-in one with its name. */
export function knownPatterns(
  { ownPatterns }: Pick<AppState, 'ownPatterns'>,
  variant: Variant,
): Pattern[] {
  const own = ownPatterns.filter(({ card }) => card === variant.card);
  return [
    ...builtIn(variant).filter(({ name }) => !own.some((pattern) => pattern.name === name)),
    ...own,
  ];
}

/** One pattern, or the stages of a whole game such as tambola. By default, the variant's usual game. */
export function patternsNamed(
  state: AppState,
  variant: Variant,
  name: string | undefined,
): Pattern[] {
  const patterns = knownPatterns(state, variant);
  const known = (wanted: string | undefined): Pattern | undefined =>
    patterns.find((pattern) => pattern.name === wanted);
  const single = known(name);
  return single
    ? [single]
    : (variant.games[name ?? ''] ?? variant.games.usual).map((stage) => known(stage)!);
}

export function withOwnPattern(state: AppState, pattern: Pattern): AppState {
  const others = state.ownPatterns.filter(
    ({ name, card }) => name !== pattern.name || card !== pattern.card,
  );
  return { ...state, ownPatterns: [...others, pattern] };
}

export function patternFileQuestion(
  screen: 'form' | 'patterns',
  { rows, columns }: Variant,
): Question {
  const question = `Which file? It has ${rows} lines of ${columns}: X for a marked spot, a dot for the rest`;
  return { question, isPath: true, answer: { screen, type: 'read-pattern' } };
}

export function aliasesOf({ name, masks }: Pattern, variant: Variant): readonly string[] {
  return (
    variant.patterns().find((pattern) => pattern.name === name && isEqual(pattern.masks, masks))
      ?.aliases ?? []
  );
}
