import { chunk, sum } from 'es-toolkit';
import type { Odds } from '../engine/odds/distribution';
import { oddsFigures, oddsView } from '../state/bingo/odds';

const BAR_WIDTH = 50;
const MOST_BARS = 24;
/** Calls rarer than this, at either end, get no bar. */
const NEGLIGIBLE = 0.0005;

export function oddsLines(odds: Odds, secondsPerCall: number): string[] {
  const view = oddsView(odds);
  const first = odds.cumulative.findIndex((chance) => chance > NEGLIGIBLE);
  const last = odds.cumulative.findIndex((chance) => chance >= 1 - NEGLIGIBLE);
  const step = Math.ceil((last - first + 1) / MOST_BARS);
  const bins = chunk(view.chances.slice(first, last + 1), step).map((chances, index) => {
    const from = first + index * step;
    const to = from + chances.length - 1;
    return {
      label: from === to ? String(from) : `${from}-${to}`,
      chance: sum(chances),
      overBy: odds.cumulative[to]!,
    };
  });
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`.padStart(8);
  return [
    // Scripts read these lines, with the mean first.
    ...oddsFigures(view, secondsPerCall, 4)
      .reverse()
      .map(([label, value]) => `${label}:`.padEnd(9) + value),
    '',
    ' Call  Chance Over by',
    ...bins.map(({ label, chance, overBy }) =>
      `${label.padStart(5)}${percent(chance)}${percent(overBy)}  ${'█'.repeat(Math.round((chance / tallest) * BAR_WIDTH))}`.trimEnd(),
    ),
  ];
}
