import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeySplitter } from '../../source/terminal/key-splitter';
import { KEY, pasted } from '../support/terminal';

test('keys come out one by one, wherever the reads are cut', () => {
  const input = [...`12\r\n${KEY.down}\x1b[1;5P\x01${pasted('A\x07nn\r\nBob')}🎉\n\x1bOA`];
  fc.assert(
    fc.property(fc.subarray([...input.keys()]), (cuts) => {
      const splitter = new KeySplitter();
      const keys = [0, ...cuts].flatMap((start, index) =>
        splitter.push(input.slice(start, cuts[index]).join('')),
      );
      expect(keys).toEqual(['1', '2', '\r', KEY.down, 'Ann\nBob', '🎉', '\r', '\x1bOA']);
    }),
  );
});

test('a lone escape waits to be told apart from the start of an arrow', () => {
  const splitter = new KeySplitter();
  expect([splitter.push('\x1b\x1b'), splitter.waitMs, splitter.flush()]).toEqual([
    ['\x1b'],
    20,
    ['\x1b'],
  ]);
  expect(splitter.push('\x1b2')).toEqual(['\x1b', '2']);
});

test('a paste that is never closed does not swallow the keys after it for ever', () => {
  const splitter = new KeySplitter();
  expect([splitter.push('\x1b[200~Ann'), splitter.flush(), splitter.push('q')]).toEqual([
    [],
    ['Ann'],
    ['q'],
  ]);
});
