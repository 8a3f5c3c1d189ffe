import { range } from 'es-toolkit';
import { THROWS } from '../moves';
import { LONGEST_CYCLE } from './adaptive';
import { type Exchange, stepsBetween } from './opponent';

/** A pattern in a person's throws, and how often they followed it when they had the chance. */
type Tell = { words: string; hits: number; chances: number };

const FEWEST_CHANCES = 5;
/**
 * The bar for a tell, in standard deviations above chance. Many tells are tried, so a lower bar
 * would find some in noise.
 */
const LEAST_SURPRISE = 2.5;
const MOST_TELLS = 2;

const OUTCOMES = ['a tie', 'a win', 'a loss'];
const REACTIONS = ['threw the same again', 'moved to what beats it', 'moved to what it beats'];

/** The patterns that stand out in a person's throws, strongest first, worded to follow their name. */
export function tellsIn(history: readonly Exchange[]): string[] {
  const tell = (words: string, test: (now: Exchange, at: number) => boolean | undefined): Tell => {
    const results = history.map(test).filter((result) => result !== undefined);
    return { words, hits: results.filter(Boolean).length, chances: results.length };
  };
  const tells = [
    ...THROWS.map((favourite) => tell(`threw ${favourite}`, ({ thrown }) => thrown === favourite)),
    ...range(2, LONGEST_CYCLE + 1).map((period) =>
      tell(`repeated the throw from ${period} before`, ({ thrown }, at) =>
        at < period ? undefined : thrown === history[at - period]!.thrown,
      ),
    ),
    tell('went round rock, paper, scissors', ({ thrown }, at) =>
      at === 0 ? undefined : stepsBetween(history[at - 1]!.thrown, thrown) === 1,
    ),
    tell("copied the other's last throw", ({ thrown }, at) =>
      at === 0 ? undefined : thrown === history[at - 1]!.faced,
    ),
    ...OUTCOMES.flatMap((outcome, lead) =>
      REACTIONS.map((reaction, steps) =>
        tell(`${reaction} after ${outcome}`, ({ thrown }, at) => {
          const last = history[at - 1];
          return last && stepsBetween(last.faced, last.thrown) === lead
            ? stepsBetween(last.thrown, thrown) === steps
            : undefined;
        }),
      ),
    ),
  ];
  return tells
    .filter((each) => each.chances >= FEWEST_CHANCES && surprise(each) >= LEAST_SURPRISE)
    .sort((a, b) => surprise(b) - surprise(a))
    .slice(0, MOST_TELLS)
    .map(({ words, hits, chances }) => `${words} ${hits} times out of ${chances}`);
}

/** How many standard deviations a tell's hits are above one in three. */
function surprise({ hits, chances }: Tell): number {
  return (hits - chances / 3) / Math.sqrt((chances * 2) / 9);
}
