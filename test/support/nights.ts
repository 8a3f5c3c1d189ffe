import { uniq } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { Pack } from '../../source/engine/bingo/pack';
import { findPattern } from '../../source/engine/bingo/patterns';
import type { Variant, Word } from '../../source/engine/bingo/variant';
import { SEVENTY_FIVE } from '../../source/engine/bingo/variants/seventy-five';
import { variantOf } from '../../source/engine/bingo/variants/variant-of';
import { wordSpec } from '../../source/engine/bingo/variants/words';
import { newStage, type NightMove, type NightSetup } from '../../source/engine/night/moves';
import { Random } from '../../source/engine/random';
import { plainProgramme, verifyNight } from '../../source/state/night/record';

/** Books of three. */
export const PACK = new Pack('7KYM-BCQB');

export const topRowOf = (card: number, game = 1) => PACK.card(card, game).slice(0, 5);

export const stageOf = (name: string, prize = '') =>
  newStage(findPattern(name, SEVENTY_FIVE)!, prize);

/** A ball that comes twice is called once. */
export const calls = (balls: readonly number[]): NightMove[] =>
  uniq(balls).map((ball) => ({ type: 'call', ball }));

export function aNight(setup: Partial<NightSetup> = {}) {
  const stages = [stageOf('line', 'Chocolates'), stageOf('corners')];
  const whole = {
    randomSeed: 'demo',
    pack: PACK.code,
    inPlay: [[1, 60]],
    programme: [stages],
    cage: false,
    lastBall: false,
    voice: false,
    ...setup,
  };
  const record = { kind: 'night', setup: whole, moves: [], cursor: 0 };
  verifyNight(record);
  return record;
}

export const wordsVariant = (
  count: number,
  size?: number,
  hasFree = true,
  wordAt = (index: number): Word => ({ word: `w${index}` }),
) => variantOf(wordSpec(times(count, wordAt), size, hasFree));

export const LONG_WORDS = wordsVariant(30, 5, true, (index) => ({
  word: `${'very '.repeat(index % 9)}long answer ${index}!`,
  clue: `Question ${index}?`,
}));

export function aNightOf(variant: Variant, game = 'usual', setup: Partial<NightSetup> = {}) {
  const patterns = variant.games[game].map((name) => findPattern(name, variant)!);
  return aNight({
    variant: variant.spec,
    pack: Pack.create(variant.spec, 1, new Random('pack')).code,
    inPlay: [[1, 12]],
    programme: plainProgramme(patterns, 1),
    ...setup,
  });
}
