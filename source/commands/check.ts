import { readBalls } from '../engine/bingo/calls';
import { readCardNumber } from '../engine/night/card-ranges';
import { judgeClaim } from '../engine/night/claim';
import { cardLines } from '../plain/night/lines';
import { readPattern } from '../services/pattern-file';
import { describeCard, describeClaim } from '../state/night/wording';
import { LIMITS } from '../text/limits';
import { readCount } from '../text/numbers';
import type { Flags } from './flags';
import { print, printJson } from './output';
import { givenVariant, patternSource, type VariantFlags } from './variant';

type CheckFlags = Flags &
  VariantFlags &
  Record<'card' | 'game' | 'pattern' | 'called', string> & { lastBall?: boolean };

export async function run(flags: CheckFlags): Promise<number> {
  const card = readCardNumber(flags.card);
  const { variant, pack } = await givenVariant(flags);
  const numbers = pack!.card(card, readCount(flags.game, 'The game', LIMITS.games));
  const balls = readBalls(variant, flags.called);
  const verdict = judgeClaim(
    variant,
    numbers,
    readPattern(flags.pattern, patternSource(variant, flags)),
    balls,
    flags.lastBall ?? false,
  );
  const { outcome, completedOnCall, missing } = verdict;

  if (flags.json) {
    printJson({
      valid: outcome === 'win',
      completedOnCall,
      missing: missing.map((ball) => variant.faceOf(ball)),
      ...(outcome === 'late' && { late: true }),
    });
  } else {
    print(flags, [
      ...cardLines(variant, numbers, balls),
      describeClaim(verdict, describeCard({ variant, holders: new Map() }, card), variant),
    ]);
  }
  return outcome === 'win' ? 0 : 1;
}
