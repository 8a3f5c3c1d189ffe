import { partition } from 'es-toolkit';
import { matchesFilter } from '../../engine/bingo/patterns';
import type { Pattern } from '../../engine/bingo/variant';
import { type AppState, openScreen } from '../app-state';
import { variantInHand } from '../setup/in-hand';
import { aliasesOf, knownPatterns } from '../setup/known-patterns';
import type { PatternPurpose } from './screens';

/** Opens on a pattern, by its name. */
export function openPatterns(
  state: AppState,
  purpose: PatternPurpose,
  current: string | undefined,
): AppState {
  const index = knownPatterns(state, variantInHand(state)).findIndex(
    ({ name }) => name === current,
  );
  return openScreen(state, { name: 'patterns', purpose, filter: '', index: Math.max(0, index) });
}

/** Those that begin with what was typed come first. */
export function patternsListed(state: AppState, filter: string): Pattern[] {
  const variant = variantInHand(state);

  const matches = knownPatterns(state, variant).filter((pattern) =>
    matchesFilter({ ...pattern, aliases: aliasesOf(pattern, variant) }, filter),
  );
  return partition(matches, ({ title }) => title.toLowerCase().startsWith(filter)).flat();
}
