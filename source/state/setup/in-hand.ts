import { sumBy } from 'es-toolkit';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import type { CardRanges } from '../../engine/night/card-ranges';
import type { OddsQuestion } from '../../engine/odds/exact';
import { type AppState, screenNamed } from '../app-state';
import { likelyVariant } from '../bingo/kind-settings';
import { recordOf } from '../games/session';
import { nightView } from '../night/view';
import { settingsIn } from './drafts';

// What the pattern picker and the programme are working on: the open night, or else the form under them.

/** Stands in for the size of the room until the host says which cards are in play. */
const TYPICAL_ROOM = 30;

export const cardsInRoom = (inPlay: CardRanges | undefined): number =>
  inPlay ? sumBy(inPlay, ([first, last]) => last - first + 1) : TYPICAL_ROOM;

function roomInHand(state: AppState): { variant: Variant; cards: number; skipsUnused?: boolean } {
  if (state.screens.some(({ name }) => name === 'night')) {
    const record = recordOf(state, 'night');
    const { variant, inPlay } = nightView(record);
    return { variant, cards: cardsInRoom(inPlay), skipsUnused: record.setup.skipsUnused };
  }
  const settings = settingsIn(state, screenNamed(state, 'form').form === 'odds' ? 'odds' : 'night');
  const cards = 'cards' in settings ? settings.cards : cardsInRoom(settings.inPlay);
  return { variant: likelyVariant(settings), cards, skipsUnused: settings.skipsUnused };
}

export const variantInHand = (state: AppState): Variant => roomInHand(state).variant;

/** What the expected calls are worked out for, given the patterns that share a game. */
export function questionInHand(
  state: AppState,
  pattern: Pattern,
  game: readonly Pattern[] = [pattern],
): OddsQuestion {
  const { variant, cards, skipsUnused } = roomInHand(state);
  const balls = skipsUnused ? variant.ballsFor?.(game.flatMap(({ masks }) => masks)) : undefined;
  return { variant, pattern, cards, balls };
}

export function withOwnPattern(state: AppState, pattern: Pattern): AppState {
  const others = state.ownPatterns.filter(
    ({ name, card }) => name !== pattern.name || card !== pattern.card,
  );
  return { ...state, ownPatterns: [...others, pattern] };
}
