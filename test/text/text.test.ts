import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printable } from '../../source/text/clean';
import { distinctNames, matchNames, splitNames } from '../../source/text/names';
import { duration } from '../../source/text/numbers';
import { shortenNames } from '../../source/text/shorten';
import { clip, padEnd, widthOf, wrap } from '../../source/text/width';

const anyText = fc.string({
  unit: fc.constantFrom('a', 'b', ' ', 'é', 'e\u0301', '李', '🎉', '👨‍👩‍👧'),
  maxLength: 30,
});

test('names on one line split at commas, or at spaces when that gives the number wanted', () => {
  expect(splitNames('Ann Lee, Bob', 3)).toEqual(['Ann Lee', 'Bob']);
  expect(splitNames('Mary Ann', 2)).toEqual(['Mary', 'Ann']);
  expect(splitNames('Mary Ann', 3)).toEqual(['Mary Ann']);
});

test.each([
  ['ann', 'whole', ['ann']],
  [' ANN ', 'whole', ['Ann', 'ann']],
  ['Zoe', 'whole', []],
  ['Zo', 'whole', []],
  ['zoe', 'part', ['Zoë']],
  ['an', 'part', ['Ann', 'ann', 'Anna']],
  ['oa', 'part', ['Joanna']],
  [' ', 'part', []],
] as const)('%j, taken as the %s of a name, means %j', (typed, extent, meant) => {
  const names = ['Ann', 'ann', 'Anna', 'Joanna', 'Zoë', 'Zoey'];
  expect(matchNames(names, typed, extent).map((index) => names[index])).toEqual(meant);
});

test('namesakes are told apart, also from someone who has the number already', () => {
  expect(distinctNames(['Sam', 'Sam', 'Sam (2)', 'Sam'])).toEqual([
    'Sam',
    'Sam (3)',
    'Sam (2)',
    'Sam (4)',
  ]);
});

test('shortened names fit, and stay distinct', () => {
  expect(shortenNames(['Mohammed A', 'Mohammed K', 'Ada'], 9)).toEqual([
    'Mohamm… A',
    'Mohamm… K',
    'Ada',
  ]);
  expect(shortenNames(['Tom Lind', 'Tom Lind (2)'], 8)).toEqual(['Tom Lind', 'Tom …(2)']);
  fc.assert(
    fc.property(
      fc.uniqueArray(
        anyText.map((text) => `Mohammed${text}`),
        { maxLength: 30 },
      ),
      fc.integer({ min: 6, max: 20 }),
      (names, width) => {
        const short = shortenNames(names, width);
        expect(new Set(short).size).toBe(names.length);
        expect(Math.max(...short.map(widthOf))).toBeLessThanOrEqual(width);
      },
    ),
  );
});

test('any text is clipped, padded and wrapped to its width', () => {
  fc.assert(
    fc.property(anyText, fc.integer({ min: 2, max: 20 }), (text, width) => {
      expect(widthOf(padEnd(text, width))).toBe(width);
      expect(clip(text, width) === text).toBe(widthOf(text) <= width);
      expect(Math.max(...wrap(text, width).map(widthOf))).toBeLessThanOrEqual(width);
      expect(wrap(text, width).join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
  );
});

test('escape codes, controls and direction overrides are removed, and emoji stay whole', () => {
  expect(printable('\x1b]0;title\x07A\x1b[2J\x9b31m\u202eda\n👨‍👩‍👧\ud83c')).toBe('Ada 👨‍👩‍👧');
});

test.each([
  [1, '1 minute', '1m'],
  [59, '59 minutes', '59m'],
  [60, '60 minutes', '1h00'],
  [89, '89 minutes', '1h29'],
  [90, '1 h 30 min', '1h30'],
  [599, '9 h 59 min', '9h59'],
  [630, '10 h 30 min', '11h'],
])('%i minutes are %s, or %s', (minutes, long, short) => {
  expect([duration(minutes), duration(minutes, 'short')]).toEqual([long, short]);
});

test.each(['lucja', 'soren', 'dorde'])('%s finds a name whose letter has a stroke', (typed) => {
  const found = { lucja: 0, soren: 1, dorde: 2 }[typed];
  expect(matchNames(['Łucja Nowak', 'Søren', 'Đorđe'], typed, 'part')).toEqual([found]);
});
