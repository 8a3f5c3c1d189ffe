import { capitalize } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import { NINETY } from '../../engine/bingo/variants/ninety';
import type { AppState } from '../core/app-state';
import { settingsIn } from './drafts';
import { kindOfPack, likelyVariant } from '../bingo/kind-settings';
import { variantIn } from '../bingo/record';

/** The kind of bingo that is being played or set up, if any is. */
function variantOnScreen(state: AppState): Variant | undefined {
  const screen = state.screens.findLast(({ name }) =>
    ['form', 'printed', 'night', 'bingo'].includes(name),
  );
  if (screen?.name === 'form') {
    const settings = settingsIn(state, screen.form);
    return 'kind' in settings ? likelyVariant(settings) : undefined;
  }
  if (screen?.name === 'printed') return kindOfPack(screen.pack) === 90 ? NINETY : undefined;
  const record = screen && state.session?.record;
  return record && record.kind !== 'tournament' ? variantIn(record) : undefined;
}

/** Keys, labels and hints are written with "card", which in 90-ball is a "ticket". This is not for a user's own text. */
export function worded(state: AppState, text: string): string {
  return text.replace(/\b[Cc]ard(?=s?\b)/g, (word) => {
    const noun = variantOnScreen(state)?.nouns.card ?? 'card';
    return word === 'Card' ? capitalize(noun) : noun;
  });
}
