import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findPattern } from '../../../source/engine/bingo/patterns';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { parsePattern } from '../../../source/services/readers/pattern-file';
import {
  parseProgramme,
  readProgrammeFile,
  writeProgramme,
} from '../../../source/services/readers/programme-file';
import { scratchFolder } from '../../support/folders';

const outline = (text: string) =>
  parseProgramme(text, { variant: SEVENTY_FIVE }).map((stages) =>
    stages.map(({ pattern, prize }) => `${pattern.name}|${prize}`),
  );

test.each([
  'X...X/...../...../...../X...X',
  'x . . . x/. . . . ./. . F . ./. . . . ./x . . . x',
  'B,I,N,G,O/X,,,,X/,,,,/,,FREE,,/,,,,/X,,,,X',
  '10001/00000/00000/00000/10001',
])('a pattern can be drawn as %s', (drawing) =>
  expect(parsePattern('own', drawing.split('/'), SEVENTY_FIVE).masks).toEqual(
    findPattern('corners', SEVENTY_FIVE)!.masks,
  ),
);

test.each([
  ['X...X/.....', 'This has 2 lines'],
  ['X...X/..../...../...../X...X', 'Row 2'],
  ['X...X/..?../...../...../X...X', 'Row 2'],
  ['...../...../..X../...../.....', 'besides the free centre'],
])('the pattern %s is refused', (drawing, reason) => {
  expect(() => parsePattern('own', drawing.split('/'), SEVENTY_FIVE)).toThrow(reason);
});

test('stages go under headings, or a game on each line', () => {
  const expected = [['line|Tea, cake: the lot', 'blackout|£1,000'], ['two-lines|']];
  expect(
    outline(
      '# Friday\nGame 1\n  Line: Tea, cake: the lot\n  blackout: £1,000\n\nGAME 2: Two lines',
    ),
  ).toEqual(expected);
  expect(
    outline('Game 1\nLine - Tea, cake: the lot\nFull house – £1,000\nGame 2\ntwo-lines'),
  ).toEqual(expected);
  expect(outline('line: Tea, cake: the lot, blackout: £1,000\r\ntwo-lines')).toEqual(expected);
});

test("a programme is written so that it reads back without the host's pattern file", () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'kite.txt'),
    'XX...\nXX...\n..X..\n...X.\n....X\n\n...XX\n...XX\n..X..\n.X...\nX....\n',
  );
  writeFileSync(join(folder, 'night.txt'), 'Game 1\nline: A, x\nkite.txt: =1+1\nGame 2\nx');
  const { content: programme } = readProgrammeFile(join(folder, 'night.txt'), {
    variant: SEVENTY_FIVE,
  });
  expect(programme[0][1].pattern.masks).toHaveLength(2);
  expect(
    parseProgramme(writeProgramme(programme, SEVENTY_FIVE), { variant: SEVENTY_FIVE }),
  ).toEqual(programme);
});

test.each([
  ['', 'no games'],
  ['line\nlime: Tea', 'line 2: There is no pattern or file called "lime"'],
  ['Game 1\nGame 2\nline', 'Game 1 has no pattern'],
])('the programme %j is refused', (text, reason) => {
  expect(() => outline(text)).toThrow(reason);
});

test('a programme may reach its limits, but not pass them', () => {
  expect(outline('x\n'.repeat(1000))).toHaveLength(1000);
  expect(() => outline('x\n'.repeat(1001))).toThrow('at most 1,000 games');
  expect(outline(`Game\n${'x\n'.repeat(12)}`)[0]).toHaveLength(12);
  expect(() => outline(`Game\n${'x\n'.repeat(13)}`)).toThrow('at most 12 stages');
});
