// A night that is repeated asks again about each of its jackpots, won or not.

import { pick } from 'es-toolkit';
import type { Programme } from '../../engine/night/moves';
import { variantFor } from '../bingo/kind-settings';
import { ask, type AppState } from '../core/app-state';
import { plansWithout } from '../core/remembered';
import { seedForSetUp } from '../core/session';
import { startGame } from '../games/start';
import { readPrize, rolloversIn, withJackpot } from '../night/jackpots';
import { newNight } from '../night/settings';
import { forgetForm, settingsIn } from './drafts';

/** Asks about the next jackpot, or starts the night once `asked` covers them all. */
export function startNight(state: AppState, programme: Programme, asked = 0): AppState {
  const settings = settingsIn(state, 'night');
  const next = rolloversIn(settings)[asked];
  if (next) {
    const answer = { screen: 'form', type: 'set-jackpot', programme, asked } as const;
    return ask(state, { ...pick(next, ['question', 'fields']), answer });
  }
  const ready = {
    ...forgetForm(state, 'night'),
    plans: plansWithout(state, settings.programme),
    secondsPerCall: settings.secondsPerCall,
    isHighContrast: state.isHighContrast || settings.isHighContrast,
  };
  return startGame(ready, newNight({ ...settings, programme }, seedForSetUp(state)));
}

export function setJackpot(
  state: AppState,
  programme: Programme,
  asked: number,
  texts: readonly string[],
): AppState {
  const settings = settingsIn(state, 'night');
  const answered = withJackpot(
    programme,
    rolloversIn(settings)[asked]!,
    readPrize(texts, variantFor(settings)),
  );
  return startNight(state, answered, asked + 1);
}
