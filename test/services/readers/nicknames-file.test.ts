import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { readNicknames } from '../../../source/services/readers/nicknames-file';
import { scratchFolder } from '../../support/folders';

function read(text: string) {
  const path = join(scratchFolder(), 'nicknames.csv');
  writeFileSync(path, text);
  return Object.fromEntries(readNicknames(path, NINETY).content);
}

test.each([
  ['a list', '22 two swans\n11 - legs, eleven\n'],
  ['a comma in a nickname', '22, two swans\n11, legs, eleven\n'],
  ['a title and headings', 'Our calls\n\nNumber;Nickname\n22;two swans\n11;legs, eleven\n'],
  ['the columns swapped', 'Nickname,Number\ntwo swans,22\n"legs, eleven",11\n'],
  ['a further column', 'No,Call,Checked\n22,two swans,yes\n11,"legs, eleven",yes\n'],
  ["a spreadsheet's numbers", '22.0\ttwo swans\n１１\tlegs, eleven\n'],
])('nicknames are read with %s', (_, text) => {
  expect(read(text)).toEqual({ 22: 'two swans', 11: 'legs, eleven' });
});

test.each([
  ['22,two swans\nn/a,legs\n', '"n/a legs" has no number'],
  ['91,too far\n', '"91" is not a ball'],
  ['Number,Nickname\n', 'no nicknames'],
])('%j is refused', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
