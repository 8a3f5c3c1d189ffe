import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import InkOutput from '../../node_modules/ink/build/output.js';
import Compositor from '../../source/terminal/compositor';
import { times } from '../../source/text/numbers';
import { hueAt, theme } from '../../source/ui/theme';

const SIZE = { width: 40, height: 4 };
const PAINTS = [...Object.values(theme), hueAt(1).fill, String];

function compose(Output, writes: [number, number, string][]) {
  const output = new Output(SIZE);
  for (const [x, y, text] of writes) output.write(x, y, text, { transformers: [] });
  return output.get().output as string;
}

async function cellsOf(frame: string) {
  const terminal = new xterm.Terminal({
    cols: SIZE.width,
    rows: SIZE.height,
    convertEol: true,
    allowProposedApi: true,
  });
  await new Promise<void>((resolve) => terminal.write(frame, resolve));
  return times(SIZE.width * SIZE.height, (index) => {
    const cell = terminal.buffer.active
      .getLine(Math.floor(index / SIZE.width))!
      .getCell(index % SIZE.width)!;
    return [
      cell.getChars() || ' ',
      cell.getFgColor(),
      cell.getBgColor(),
      cell.isBold(),
      cell.isInverse(),
    ].join();
  });
}

test("it draws what Ink's own output would", async () => {
  const piece = fc
    .tuple(
      fc.constantFrom(...PAINTS),
      fc.constantFrom(...PAINTS),
      fc.constantFrom('ab', '─│', ' ', '★\nx'),
    )
    .map(([outer, inner, text]) => outer(`[${inner(text)}]`));
  const write = fc.tuple(
    fc.nat(20),
    fc.nat(3),
    fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join('')),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(write), async (writes) => {
      expect(await cellsOf(compose(Compositor, writes))).toEqual(
        await cellsOf(compose(InkOutput, writes)),
      );
    }),
  );
});

test('a wide character that is half covered, or half off the edge, is left out', () => {
  expect(
    compose(Compositor, [
      [0, 0, '李雷韩|'],
      [1, 0, 'ab'],
      [37, 1, '李雷'],
    ])
      .split('\n')
      .slice(0, 2),
  ).toEqual([' ab 韩|', `${' '.repeat(37)}李`]);
});
