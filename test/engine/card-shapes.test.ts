import { expect, test } from 'vitest';
import { NINETY } from '../../source/engine/bingo/variants/ninety';
import { wordsVariant } from '../support/nights';

test.each([
  [16, 3],
  [17, 4],
  [24, 4],
  [25, 5],
])('%i words get the largest card that leaves a word to spare, %i across', (count, size) => {
  expect(wordsVariant(count).columns).toBe(size);
});

test('a 90-ball ticket with two numbers of a row in one column is not legal', () => {
  const lowerRows = [2, 12, 22, 32, 42, 3, 53, 63, 73, 83];
  expect(NINETY.isLegal([1, 11, 21, 31, 41, ...lowerRows])).toBe(true);
  expect(NINETY.isLegal([1, 11, 19, 31, 41, ...lowerRows])).toBe(false);
});
