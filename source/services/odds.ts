import { setImmediate } from 'node:timers/promises';
import { dealCards } from '../engine/bingo/variant';
import { GameLengths, type Odds } from '../engine/odds/distribution';
import { exactOdds, hasExactOdds, type OddsQuestion } from '../engine/odds/exact';
import { Simulator } from '../engine/odds/simulator';
import { Random } from '../engine/random';
import { keyOfQuestion } from '../state/bingo/odds';

const MOST_CACHED = 300;
/** The cards that a simulation plays in all, roughly, and in each step. */
const CARDS_SIMULATED = 1_000_000;
const CARDS_PER_STEP = 10_000;

const cache = new Map<string, Odds>();

/** Works in steps of a few milliseconds, so that no key ever waits for it. Returns nothing if aborted. */
export async function workOutOdds(
  question: OddsQuestion,
  signal?: AbortSignal,
): Promise<Odds | undefined> {
  const key = keyOfQuestion(question);
  const steps = hasExactOdds(question) ? exactOdds(question) : simulatedOdds(question);
  while (!cache.has(key)) {
    await setImmediate();
    if (signal?.aborted) return undefined;
    const step = steps.next();
    if (step.done) cache.set(key, step.value);
  }
  const odds = cache.get(key);
  if (cache.size > MOST_CACHED) cache.clear();
  return odds;
}

function* simulatedOdds(question: OddsQuestion): Generator<void, Odds> {
  const { variant, cards } = question;
  const simulator = new Simulator(
    question,
    dealCards(variant, cards, new Random('odds', 'cards')),
    new Random('odds', 'simulation'),
  );
  const lengths = new GameLengths(variant.balls.length);
  while (lengths.games < Math.max(500, CARDS_SIMULATED / cards)) {
    simulator.playGames(Math.ceil(CARDS_PER_STEP / Math.max(10, cards)), 1, false, lengths);
    yield;
  }
  return lengths.estimate();
}
