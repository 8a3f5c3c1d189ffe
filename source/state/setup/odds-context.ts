import { partition } from 'es-toolkit';
import { matchesFilter } from '../../engine/bingo/patterns';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import { type CardRanges, countIn } from '../../engine/night/card-ranges';
import type { OddsQuestion } from '../../engine/odds/exact';
import { counted } from '../../text/numbers';
import { likelyVariant } from '../bingo/kind-settings';
import { aliasesOf, availablePatterns } from '../bingo/own-patterns';
import { type AppState, openScreen, screenNamed } from '../core/app-state';
import { recordOf } from '../core/session';
import type { PatternPurpose } from '../night/screens';
import { nightView } from '../night/view';
import { settingsIn } from './drafts';

// What the pattern picker and the programme are working on: the open night, or else the form under them.

/** The number of cards that is assumed until the host says which are in play. */
const TYPICAL_CARDS = 30;

export const cardsExpected = (inPlay: CardRanges | undefined): number =>
  inPlay ? countIn(inPlay) : TYPICAL_CARDS;

type OddsContext = {
  variant: Variant;
  /** The cards in play, if they are known. */
  cards: number | undefined;
  skipsUnused?: boolean;
  cage?: boolean;
};

function oddsContext(state: AppState): OddsContext {
  if (state.screens.some(({ name }) => name === 'night')) {
    const record = recordOf(state, 'night');
    const { variant, inPlay } = nightView(record);
    return { ...record.setup, variant, cards: inPlay && countIn(inPlay) };
  }
  const settings = settingsIn(state, screenNamed(state, 'form').form === 'odds' ? 'odds' : 'night');
  const cards = 'cards' in settings ? settings.cards : settings.inPlay && countIn(settings.inPlay);
  return { ...settings, variant: likelyVariant(settings), cards };
}

/** What the expected calls and minutes rest on, as far as the host has said it. */
export function describeOddsContext(state: AppState): string {
  const { variant, cards, cage } = oddsContext(state);
  return cards && !cage
    ? `${counted(cards, variant.nouns.card)}, ${state.secondsPerCall} s a call`
    : '';
}

export const variantInContext = (state: AppState): Variant => oddsContext(state).variant;

/** What the expected calls are worked out for, given the patterns that share a game. */
export function oddsQuestionInContext(
  state: AppState,
  pattern: Pattern,
  game: readonly Pattern[] = [pattern],
): OddsQuestion {
  const { variant, cards = TYPICAL_CARDS, skipsUnused } = oddsContext(state);
  const balls = skipsUnused ? variant.ballsFor?.(game.flatMap(({ masks }) => masks)) : undefined;
  return { variant, pattern, cards, balls };
}

export function withOwnPattern(state: AppState, pattern: Pattern): AppState {
  const others = state.ownPatterns.filter(
    ({ name, card }) => name !== pattern.name || card !== pattern.card,
  );
  return { ...state, ownPatterns: [...others, pattern] };
}

/** Opens the list of patterns, pointing at the one named `current`. */
export function openPatterns(
  state: AppState,
  purpose: PatternPurpose,
  current: string | undefined,
): AppState {
  const index = availablePatterns(state, variantInContext(state)).findIndex(
    ({ name }) => name === current,
  );
  return openScreen(state, { name: 'patterns', purpose, typed: '', index: Math.max(0, index) });
}

/** The patterns that match a filter. Those whose titles begin with it come first. */
export function patternsListed(state: AppState, filter: string): Pattern[] {
  const variant = variantInContext(state);

  const matches = availablePatterns(state, variant).filter((pattern) =>
    matchesFilter({ ...pattern, aliases: aliasesOf(pattern, variant) }, filter),
  );
  return partition(matches, ({ title }) =>
    title.toLowerCase().startsWith(filter.toLowerCase()),
  ).flat();
}
