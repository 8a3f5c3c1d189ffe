import { range, sumBy } from 'es-toolkit';
import type { SeatView } from '../../state/formats/game-view';
import type { TreeLayout } from '../../state/formats/tree-layout';
import { memoizeWeakly } from '../../text/memoize';
import { widthOf } from '../../text/width';
import { windowStart } from '../drawing/arrange';
import { widestOf } from '../drawing/short-names';

/** A round's share of the width. `numberWidth` is for its games' numbers, where they are shown. */
export type TreeColumn = { index: number; nameWidth: number; numberWidth: number; width: number };

/** Rounds scroll out of view before a name is cut to less than this. */
const READABLE_NAME = 12;
/** A space before the name, the mark after it, and the corner. */
const AROUND_NAME = 3;
/** The most that spare width may add to the line after a name. */
const LONGEST_ARM = 22;

export const STAR_WIDTH = 4;

/** What a column needs besides its names. The widths are 0 where there is nothing of the kind. */
export type ColumnExtras = { labelWidth: number; numberWidth: number };

/**
 * Fits as many rounds around the one in focus as have readable names, and gives the width that is
 * left for the champion.
 */
export function fitColumns(
  { columns }: TreeLayout,
  names: readonly string[],
  extras: readonly ColumnExtras[],
  focus: number,
  available: number,
): { shown: TreeColumn[]; championWidth: number } {
  const longest = widestOf(names);
  const widths = nameWidths(names);
  const widthIn = (seat: SeatView): number => (typeof seat === 'number' ? widths[seat]! : 0);
  const longestIn = columns.map((games, index) =>
    games.reduce(
      (most, { seats }) => Math.max(most, widthIn(seats[0]), widthIn(seats[1])),
      extras[index]!.labelWidth || 1,
    ),
  );
  const sized = (indexes: number[], nameWidthOf: (index: number) => number): TreeColumn[] =>
    indexes.map((index) => {
      const [{ numberWidth }, nameWidth] = [extras[index]!, nameWidthOf(index)];
      return { index, nameWidth, numberWidth, width: nameWidth + numberWidth + AROUND_NAME };
    });
  const spareBeside = (shown: TreeColumn[]): number =>
    available -
    sumBy(shown, ({ width }) => width) -
    (shown.at(-1)!.index === columns.length - 1 ? STAR_WIDTH : 0);
  const cutTo = (indexes: number[], most: number): TreeColumn[] =>
    sized(indexes, (index) => Math.min(longestIn[index]!, most));

  // The round after the one in focus stays in view, to show where a winner goes.
  const all = columns.flatMap((games, index) => (games.length > 0 ? [index] : []));
  const windows = range(all.length, 0, -1).map((count) => {
    const first = Math.min(
      windowStart(focus - all[0]!, count - 1, all.length - 1),
      all.length - count,
    );
    return count === 1 ? [focus] : all.slice(first, first + count);
  });
  const isReadable = (window: number[]): boolean => spareBeside(cutTo(window, READABLE_NAME)) >= 0;
  const indexes = windows.find(isReadable) ?? [focus];
  // Best is the longest name's width for every column, since then none moves as the winners go on.
  const ways = [
    sized(indexes, (index) => Math.max(longest, longestIn[index]!)),
    ...range(Math.max(longest, ...longestIn), 0, -1).map((most) => cutTo(indexes, most)),
  ];
  const shown = ways.find((way) => spareBeside(way) >= 0) ?? ways.at(-1)!;

  const spare = Math.max(0, spareBeside(shown));
  const hasFinal = indexes.includes(columns.length - 1);
  const forChampion = hasFinal && spare >= longest ? longest : 0;
  const arm = Math.min(LONGEST_ARM, Math.floor((spare - forChampion) / shown.length));
  return {
    shown: shown.map((column) => ({ ...column, width: column.width + arm })),
    championWidth: hasFinal ? STAR_WIDTH + forChampion : 0,
  };
}

const nameWidths = memoizeWeakly((names: readonly string[]) => names.map((name) => widthOf(name)));
