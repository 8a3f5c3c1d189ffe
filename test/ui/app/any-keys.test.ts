import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listOf } from '../../../source/state/core/remembered';
import { widthOf } from '../../../source/text/width';
import { DIALOGS } from '../../../source/ui/app/screen-stack';
import { openApp } from '../../support/app';
import { anyPick, anyStart, AWKWARD_NAMES, keyFor } from '../../support/random-play';
import { KEY } from '../../support/terminal';

const BYTES: Record<string, string> = {
  ...KEY,
  space: ' ',
  tab: '\t',
  'shift+tab': '\x1b[Z',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
  home: '\x1b[H',
  'ctrl+u': KEY.ctrlU,
};

const anySize = fc.noBias(
  fc.oneof(
    {
      weight: 4,
      arbitrary: fc.tuple(fc.integer({ min: 58, max: 125 }), fc.integer({ min: 15, max: 42 })),
    },
    {
      weight: 1,
      arbitrary: fc.tuple(fc.integer({ min: 20, max: 300 }), fc.integer({ min: 5, max: 80 })),
    },
  ),
);

const anyStep = fc.oneof({ weight: 8, arbitrary: anyPick }, { weight: 1, arbitrary: anySize });

// Files are left alone: every task fails, as one can.
const services = {
  perform: async () => ({ type: 'task-failed', message: 'The disk is full.' }) as const,
  save() {},
  workOutOdds: async () => undefined,
};

test('any sequence of keys at any size never throws or overflows the window', async () => {
  await fc.assert(
    fc.asyncProperty(
      anyStart,
      anySize,
      fc.boolean(),
      fc.boolean(),
      fc.array(anyStep, { minLength: 40, maxLength: 40 }),
      async (game, firstSize, hasColor, isAscii, steps) => {
        let size = firstSize;
        const app = await openApp({
          game,
          size,
          hasColor,
          isAscii,
          services,
          nameLists: [listOf(AWKWARD_NAMES, 'Awkward')],
        });
        for (const step of steps) {
          if (Array.isArray(step)) app.resize((size = step));
          else await app.send(BYTES[keyFor(step, app.state)] ?? keyFor(step, app.state));

          const lines = app.text.split('\n');
          const count = (corner: string) => app.text.split(corner).length - 1;
          expect(lines, app.text).toHaveLength(size[1]);
          expect(Math.max(...lines.map(widthOf)), app.text).toBeLessThanOrEqual(size[0]);
          // A pane that is cut off, or written over, loses a corner. Dialogs and notices cover some by design.
          if (!app.state.notice && !DIALOGS.includes(app.state.screens.at(-1)!.name)) {
            expect([count('╮'), count('╰'), count('╯')], app.text).toEqual([
              count('╭'),
              count('╭'),
              count('╭'),
            ]);
          }
        }
        await app.close();
      },
    ),
    { numRuns: 16, endOnFailure: true },
  );
});

test('the awkward names reach the form for a tournament', async () => {
  const app = await openApp({ services, nameLists: [listOf(AWKWARD_NAMES, 'Awkward')] });
  await app.press('5');
  expect(app.text).toContain('Awkward (7)');
});
