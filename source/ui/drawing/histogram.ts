import { clamp } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { OddsView } from '../../state/bingo/odds';
import type { Area } from '../display';
import { type Paint, theme } from '../theme';
import { windowStart } from './arrange';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const LABEL_EVERY = 5;

/** The chance of ending on each call, with the calls that hold nine games in ten picked out. */
export function drawHistogram({ chances, usual, median }: OddsView, area: Area): string[] {
  const ballCount = chances.length - 1;
  const barWidth = Math.max(1, Math.floor(area.width / ballCount));
  // A narrow window shows the calls around the median.
  const count = Math.min(ballCount, area.width);
  const first = windowStart(median, count, ballCount) + 1;
  const calls = times(count, (index) => first + index);
  const height = area.height - 1;
  const tallest = Math.max(...chances);

  const paintOf = (call: number): Paint => {
    if (call === median) return theme.gold;
    return call >= usual[0] && call <= usual[1] ? theme.accent : theme.muted;
  };
  const pieceOf = (call: number, row: number): string => {
    const eighths = Math.round((chances[call]! / tallest) * height * 8) - (height - 1 - row) * 8;
    return paintOf(call)(EIGHTHS[clamp(eighths, 0, 8)]!.repeat(barWidth));
  };
  const bars = times(height, (row) => calls.map((call) => pieceOf(call, row)).join(''));
  const axis = calls.reduce(
    (line, call, index) =>
      call % (ballCount > 99 ? 2 * LABEL_EVERY : LABEL_EVERY) === 0
        ? line + String(call).padStart((index + 1) * barWidth - line.length)
        : line,
    '',
  );
  return [...bars, theme.muted(axis.padEnd(count * barWidth))];
}
