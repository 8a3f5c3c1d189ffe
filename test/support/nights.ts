import type { NightSetup } from '../../source/engine/bingo/night-moves';
import { Pack } from '../../source/engine/bingo/pack';
import { findPattern } from '../../source/engine/bingo/patterns';
import { newNight } from '../../source/state/night/record';

/** Books of three. */
export const PACK = new Pack('7KYM-BCQB');

export const topRowOf = (card: number) => PACK.card(card, 1).slice(0, 5);

export function aNight(setup: Partial<NightSetup> = {}) {
  const stages = [
    { pattern: findPattern('line')!, prize: 'Chocolates' },
    { pattern: findPattern('corners')!, prize: '' },
  ];
  return newNight({
    randomSeed: 'demo',
    pack: PACK.code,
    inPlay: [[1, 60]],
    programme: [stages],
    cage: false,
    lastBall: false,
    voice: false,
    ...setup,
  });
}
