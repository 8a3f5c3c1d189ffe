import xterm from '@xterm/headless';
import chalk from 'chalk';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import InkOutput from '../../node_modules/ink/build/output.js';
import Compositor from '../../source/terminal/compositor';
import { hueAt, theme } from '../../source/ui/theme';

const SIZE = { width: 40, height: 4 };
const PAINTS = [
  ...Object.values(theme),
  hueAt(1).fill,
  String,

  chalk.underline,
  chalk.italic,
  chalk.strikethrough,
  chalk.bgGreen,
  chalk.redBright,
  chalk.reset,
];

function compose(Output, writes) {
  const output = new Output(SIZE);
  for (const [x, y, text, clip] of writes) {
    if (clip)
      output.clip({ x1: clip[0], x2: clip[0] + clip[1], y1: clip[2], y2: clip[2] + clip[3] });
    output.write(x, y, text, { transformers: [] });
    if (clip) output.unclip();
  }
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
      cell.isDim(),
      cell.isUnderline(),
      cell.isItalic(),
      cell.isStrikethrough(),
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
    fc.option(fc.tuple(fc.nat(15), fc.nat(20), fc.nat(2), fc.nat(2)), { freq: 2 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(write), async (writes) => {
      expect(await cellsOf(compose(Compositor, writes))).toEqual(
        await cellsOf(compose(InkOutput, writes)),
      );
    }),
  );
});

// Ink's own loses bold text that follows dim text, so it cannot be the judge of this.
test('dim and bold end together, and bold can go on after dim', async () => {
  const text = chalk.bold(`a${chalk.dim('b')}c`) + chalk.dim('d') + 'e';
  expect(await cellsOf(compose(Compositor, [[0, 0, text]]))).toEqual(await cellsOf(text));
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
