import { partition } from 'es-toolkit';
import { matchesFilter } from '../../engine/bingo/patterns';
import type { Pattern } from '../../engine/bingo/variant';
import { type AppState, openScreen } from '../app-state';
import { variantInHand } from '../setup/in-hand';
import { aliasesOf, knownPatterns } from '../setup/known-patterns';
import type { PatternPurpose } from './screens';

/** Opens the list of patterns, pointing at the one named `current`. */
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

/** The patterns that match a filter. Those whose titles begin with it come first. */
export function patternsListed(state: AppState, filter: string): Pattern[] {
  const variant = variantInHand(state);

  const matches = knownPatterns(state, variant).filter((pattern) =>
    matchesFilter({ ...pattern, aliases: aliasesOf(pattern, variant) }, filter),
  );
  return partition(matches, ({ title }) => title.toLowerCase().startsWith(filter)).flat();
}
