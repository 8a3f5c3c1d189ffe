import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tournamentView } from '../../../source/state/formats/view';
import { unstyled } from '../../../source/text/width';
import { drawTree } from '../../../source/ui/formats/draw-tree';
import { numberedNames } from '../../support/games';
import { byLot, refereeing } from '../../support/tournaments';

/** The directions in which each piece of a line reaches out: left, right, up and down. */
const ARMS = {
  '─': 'lr',
  '│': 'ud',
  '┐': 'ld',
  '┘': 'lu',
  '┬': 'lrd',
  '┴': 'lru',
  '├': 'rud',
  '┤': 'lud',
  '╮': 'ld',
  '╯': 'lu',
  '┆': 'ud',
};
const NEIGHBOURS = { l: [0, -1, 'r'], r: [0, 1, 'l'], u: [-1, 0, 'd'], d: [1, 0, 'u'] };

/** Where a line runs into a piece that does not take it, or an upright stops short. A level one may end at words. */
function brokenJoins(rows: string[]) {
  const first = rows.findIndex((row) => /[─│]/.test(row));
  return rows.flatMap((line, row) =>
    [...line].flatMap((piece, column) =>
      [...(ARMS[piece] ?? '')].flatMap((arm) => {
        const [down, across, back] = NEIGHBOURS[arm];
        const next = row + down < first ? undefined : rows[row + down]?.[column + across];
        const isJoined = ARMS[next] ? ARMS[next].includes(back) : down === 0 || next === undefined;
        return isJoined ? [] : [line];
      }),
    ),
  );
}

test('every line that is drawn joins up, for any field, in any window, at any point of play', () => {
  const formats = fc.constantFrom({ format: 'double' }, { format: 'groups' }, { bracket: 'fixed' });
  const area = fc.record({
    width: fc.integer({ min: 30, max: 200 }),
    height: fc.integer({ min: 6, max: 55 }),
  });
  fc.assert(
    fc.property(
      formats,
      fc.integer({ min: 4, max: 70 }),
      fc.nat(100),
      area,
      (format, count, played, size) => {
        const { record } = refereeing({ names: numberedNames(count), ...format }).playOn(
          byLot(count),
          played,
        );
        const view = tournamentView(record);
        const focus = { game: view.choices[0]?.game, isMarked: true };
        for (const tree of view.trees) {
          expect(brokenJoins(drawTree(view, tree, focus, size).lines.map(unstyled))).toEqual([]);
        }
      },
    ),
    {
      seed: 24,
      numRuns: 200,
      examples: [[{ format: 'double' }, 24, 0, { width: 50, height: 20 }]],
    },
  );
});
