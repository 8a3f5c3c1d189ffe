import { setImmediate } from 'node:timers/promises';
import type { Pattern } from '../engine/bingo/patterns';
import type { Odds } from '../engine/odds/distribution';
import { exactOdds } from '../engine/odds/exact';

const MOST_REMEMBERED = 200;
const known = new Map<string, Odds>();

/** Works in steps of a few milliseconds, so that no key ever waits for it. */
export async function workOutOdds(
  { masks }: Pattern,
  cards: number,
  signal?: AbortSignal,
): Promise<Odds | undefined> {
  const key = `${cards} ${masks.join()}`;
  const steps = exactOdds(masks, cards);
  while (!known.has(key)) {
    await setImmediate();
    if (signal?.aborted) return undefined;
    const step = steps.next();
    if (step.done) known.set(key, step.value);
  }
  const odds = known.get(key);
  if (known.size > MOST_REMEMBERED) known.clear();
  return odds;
}
