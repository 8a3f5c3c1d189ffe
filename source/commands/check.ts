import { readBall } from '../engine/bingo/balls';
import { readCardNumber } from '../engine/bingo/card-ranges';
import { judgeClaim } from '../engine/bingo/claim';
import { Pack } from '../engine/bingo/pack';
import { cardLines } from '../plain/night/lines';
import { readPattern } from '../services/pattern-file';
import { describeVerdict } from '../state/night/view';
import { LIMITS } from '../text/limits';
import { readCount } from '../text/numbers';
import type { Flags } from './flags';
import { print, printJson } from './output';

type CheckFlags = Flags &
  Record<'pack' | 'card' | 'game' | 'pattern' | 'called', string> & { lastBall?: boolean };

export function run(flags: CheckFlags): number {
  const card = readCardNumber(flags.card);
  const numbers = new Pack(flags.pack).card(card, readCount(flags.game, 'The game', LIMITS.games));
  const pattern = readPattern(flags.pattern);
  const balls = flags.called
    .replace(/([a-z]) (?=\d)/gi, '$1')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(readBall);
  const verdict = judgeClaim(numbers, pattern, balls, flags.lastBall ?? false);

  const { outcome, completedOnCall, missing } = verdict;
  if (flags.json) {
    printJson({
      valid: outcome === 'win',
      completedOnCall,
      missing,
      ...(outcome === 'late' && { late: true }),
    });
  } else print(flags, [...cardLines(numbers, balls), describeVerdict(verdict, card, pattern)]);
  return outcome === 'win' ? 0 : 1;
}
