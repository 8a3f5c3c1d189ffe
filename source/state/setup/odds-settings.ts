import type { Pattern } from '../../engine/bingo/variant';
import type { OddsQuestion } from '../../engine/odds/exact';
import {
  KIND_SETTINGS,
  type KindSettings,
  likelyVariant,
  PACK_CODE,
  variantFor,
} from '../bingo/kind-settings';
import { PACE_AND_SKIPPING } from '../night/settings';
import { availablePatterns } from '../bingo/own-patterns';
import { readCardCount } from '../bingo/odds';
import type { Settings } from '../core/settings';

export type OddsSettings = KindSettings & {
  pack: string | undefined;
  pattern: Pattern;
  cards: number;
  skipsUnused: boolean;
  secondsPerCall: number;
};

export const ODDS_SETTINGS: Settings<OddsSettings> = {
  ...KIND_SETTINGS,
  pack: { ...PACK_CODE, help: "Simulate with this pack's cards, from number 1." },
  pattern: {
    flag: '--pattern <pattern>',
    help: 'A name or a file (default: line).',
    label: 'Pattern',
    hint: 'The game ends at the first win. Enter finds a pattern, or draws one.',
    usual: (settings) => availablePatterns({ ownPatterns: [] }, likelyVariant(settings))[0]!,
    choices: (settings, remembered) =>
      availablePatterns(remembered, likelyVariant(settings)).map((value) => ({
        value,
        label: value.title,
      })),
  },
  cards: {
    flag: '--cards <n>',
    label: 'Cards',
    hint: 'How many cards are in play.',
    usual: 1,
    suggested: () => 30,
    read: readCardCount,
    step: 1,
  },
  secondsPerCall: {
    ...PACE_AND_SKIPPING.secondsPerCall,
    hint: 'The time for a call, for the minutes.',
    isExtra: false,
  },
  skipsUnused: { ...PACE_AND_SKIPPING.skipsUnused, isExtra: false },
};

export function oddsQuestionFor(settings: OddsSettings): OddsQuestion {
  const { pattern, cards, skipsUnused } = settings;
  const variant = variantFor(settings);
  return {
    variant,
    pattern,
    cards,
    balls: skipsUnused ? variant.ballsFor?.(pattern.masks) : undefined,
  };
}
