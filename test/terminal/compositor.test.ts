import xterm from '@xterm/headless';
import chalk from 'chalk';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import InkOutput from '../../node_modules/ink/build/output.js';
import Compositor from '../../source/terminal/compositor';
import { repaintRow } from '../../source/terminal/repaint-row';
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

test("it draws what Ink's own output would", async () => {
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

test('a row that is repainted in part looks as if it had been painted whole', async () => {
  const firstRow = (writes) =>
    compose(
      Compositor,
      writes.map((each) => each.with(1, 0)),
    ).split('\n')[0];
  const writes = fc.array(write, { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(writes, writes, writes, async (shared, one, other) => {
      const [before, after] = [firstRow([...shared, ...one]), firstRow([...shared, ...other])];
      const sent =
        repaintRow(0, undefined, before, SIZE.width) + repaintRow(0, before, after, SIZE.width);
      expect(await cellsOf(sent)).toEqual(await cellsOf(after));
    }),
    { numRuns: 300 },
  );
});

test('of a row, only the stretch between the styles around a change is sent', () => {
  const row = (ball) =>
    compose(Compositor, [[0, 0, `${theme.muted('│')}${ball}${theme.muted('│')} Wins`]]).split(
      '\n',
    )[0];
  expect(repaintRow(2, row('B7'), row('B9'), 40)).toBe('\x1b[3;2HB9\x1b[38;5;244m│\x1b[0m');
});

test('a full row is repainted without an erase, which would empty its last cell', () => {
  expect(repaintRow(0, undefined, 'abcd', 4)).toBe('\x1b[1;1Habcd');
  expect(repaintRow(0, 'abcd', 'abc', 4)).toBe('\x1b[1;1Habc\x1b[K');
});
