import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { compact, countBy, pick, range, uniq } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pack } from '../../../source/engine/bingo/pack';
import { findPattern, refusePattern } from '../../../source/engine/bingo/patterns';
import { dealCards } from '../../../source/engine/bingo/variant';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { ninetyCall } from '../../../source/engine/bingo/variants/ninety-calls';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { wordsOf } from '../../../source/engine/bingo/variants/variant-of';
import { wordSpec } from '../../../source/engine/bingo/variants/words';
import { CardsInPlay } from '../../../source/engine/night/cards-in-play';
import { judgeClaim } from '../../../source/engine/night/claim';
import { GameLengths } from '../../../source/engine/odds/distribution';
import { roughMean } from '../../../source/engine/odds/rough';
import { Simulator } from '../../../source/engine/odds/simulator';
import { Random } from '../../../source/engine/random';
import { workOutOdds } from '../../../source/services/odds';
import { rowsOf } from '../../../source/state/cards/job';
import { fixture } from '../../support/folders';
import { wordsVariant } from '../../support/nights';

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

const anyStrip = fc.string().map((seed) => NINETY.deal(new Random(seed)));

test('a strip holds 1 to 90 once, on tickets of five to a row and one to three ascending in a column', () => {
  fc.assert(
    fc.property(anyStrip, (strip) => {
      expect(strip.flat().sort((a, b) => a - b)).toEqual(range(1, 91));
      for (const rows of strip.map((ticket) => rowsOf(ticket, NINETY))) {
        expect(rows.map((row) => compact(row).length)).toEqual([5, 5, 5]);
        for (const column of range(9)) {
          const numbers = compact(rows.map((row) => row[column]));
          expect(numbers.length).toBeGreaterThan(0);
          expect(numbers).toEqual(
            numbers
              .toSorted((a, b) => a - b)
              .filter(
                (ball) => ball >= column * 10 && ball <= (column === 8 ? 90 : column * 10 + 9),
              ),
          );
        }
      }
    }),
    { numRuns: 200 },
  );
});

/** The furthest that a count strays from an even share, in standard deviations. */
function worstStray(values: unknown[], outcomes: number) {
  const counts = Object.values(countBy(values, String));
  const expected = values.length / outcomes;
  return counts.length < outcomes
    ? Infinity
    : Math.max(...counts.map((count) => Math.abs(count - expected) / Math.sqrt(expected)));
}

test('every number is as likely on each ticket of a strip, and every word on each spot', () => {
  const strips = Pack.create(NINETY.spec, 1, new Random('even'));
  expect(
    worstStray(
      range(1, 9997).flatMap((card) => strips.card(card, 1).map((ball) => [ball, card % 6])),
      540,
    ),
  ).toBeLessThan(4.5);
  const words = Pack.create(wordsVariant(30, 4).spec, 1, new Random('even'));
  expect(
    worstStray(
      range(1, 10_001).flatMap((card) => words.card(card, 1).map((ball, spot) => [ball, spot])),
      480,
    ),
  ).toBeLessThan(4.5);
});

test('no two cards of words are the same, even when the pack has every one that there can be', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const pack = Pack.create(wordsVariant(12, 3, false).spec, 2, new Random(seed));
      expect(
        new Set(
          range(220).map((index) =>
            pack
              .card((index >> 1) + 1, (index % 2) + 1)
              .toSorted()
              .join(),
          ),
        ).size,
      ).toBe(220);
      expect(() => pack.card(111, 1)).toThrow('need 13 words, and the list has 12');
    }),
    { numRuns: 10 },
  );
});

test("a pack's words may come in any order, but may not differ", () => {
  const words = [...wordsOf(wordsVariant(20).spec)!];
  const pack = Pack.create(wordSpec(words, 4, true), 1, new Random('tied'));
  expect(new Pack(pack.code, words.toReversed()).card(3, 1)).toEqual(pack.card(3, 1));
  expect(() => new Pack(pack.code, words.with(0, { word: 'other' }))).toThrow('not the words');
  expect(() => new Pack(pack.code)).toThrow('--words');
});

// These stand for cards that are on paper. If this fails, the code is wrong, never the fixture.
test.each(JSON.parse(readFileSync(fixture('packs-v2.json'), 'utf8')))(
  'pack $code gives the cards that it always has',
  ({ code, words, firstCard, sha256 }) => {
    const pack = new Pack(
      code,
      words?.map((word) => ({ word })),
    );
    const cards = range(600).map((index) =>
      rowsOf(pack.card(Math.floor(index / pack.games) + 1, (index % pack.games) + 1), pack.variant),
    );
    expect([cards[0], createHash('sha256').update(JSON.stringify(cards)).digest('hex')]).toEqual([
      firstCard,
      sha256,
    ]);
  },
);

// Each pattern as a person would check it on the printed rows, sharing nothing with the engine's masks.
const full = (cells: boolean[]) => cells.every(Boolean);
const linesOnSquare = (rows: boolean[][]) =>
  [
    ...rows,
    ...rows.map((_, column) => rows.map((row) => row[column])),
    rows.map((row, at) => row[at]),
    rows.map((row, at) => row.at(-1 - at)),
  ].filter(full).length;
const corners = (rows: boolean[][]) =>
  full([rows[0][0], rows[0].at(-1), rows.at(-1)[0], rows.at(-1).at(-1)]);
const TICKET = {
  line: (rows) => rows.some(full),
  'two-lines': (rows) => rows.filter(full).length >= 2,
  'full-house': (rows) => rows.every(full),
  'early-five': (rows) => compact(rows.flat()).length >= 5,
  corners,
  'top-line': (rows) => full(rows[0]),
  'middle-line': (rows) => full(rows[1]),
  'bottom-line': (rows) => full(rows[2]),
};
const SQUARE = {
  line: (rows) => linesOnSquare(rows) >= 1,
  'two-lines': (rows) => linesOnSquare(rows) >= 2,
  corners,
  x: (rows) => rows.every((row, at) => row[at] && row.at(-1 - at)),
  frame: (rows) => full(rows[0]) && full(rows.at(-1)) && rows.every((row) => row[0] && row.at(-1)),
  blackout: (rows) => rows.every(full),
};

test.each([
  [NINETY.title, NINETY, TICKET],
  ...[3, 4, 5].flatMap((size) =>
    [true, false].map((hasFree) => [
      `${size}×${size}, free ${hasFree}`,
      wordsVariant(30, size, hasFree),
      SQUARE,
    ]),
  ),
])(
  'claims and the tally in %s agree with a brute-force check after every call',
  (_, variant, byEye) => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const [numbers] = variant.deal(new Random(seed));
        const draw = new Random(seed, 'draw').shuffled(variant.balls);
        const inPlay = new CardsInPlay([1], () => numbers, variant.freeMask);
        for (const calls of range(draw.length + 1)) {
          const faces = draw.slice(0, calls).map(variant.faceOf);
          const rows = rowsOf(numbers, variant).map((row) =>
            row.filter((face) => face !== 0).map((face) => face === null || faces.includes(face)),
          );
          for (const [name, hasWon] of Object.entries(byEye)) {
            const pattern = findPattern(name, variant)!;
            const { outcome, missing } = judgeClaim(
              variant,
              numbers,
              pattern,
              draw.slice(0, calls),
              false,
            );
            const { complete, oneAway } = inPlay.survey(draw.slice(0, calls), [pattern]);
            expect([outcome === 'win', complete.length === 1, oneAway.length === 1]).toEqual([
              hasWon(rows),
              hasWon(rows),
              missing.length === 1,
            ]);
          }
        }
      }),
      { numRuns: 5 },
    );
  },
);

test.each([
  ...Object.entries({
    line: '64.6307',
    'two-lines': '77.5568',
    'full-house': '85.3125',
    'early-five': '28.4375',
    corners: '72.8000',
    'top-line': '75.8333',
  }).map(([name, mean]) => [name, 1, mean, NINETY]),
  ['line', 1, '7.6317', wordsVariant(15, 3, false)],
  ['line', 1, '16.4176', wordsVariant(30, 4)],
  ['line', 25, '12.0881', wordsVariant(40, 5)],
])('%s with %i cards takes %s calls', async (name, cards, mean, variant) => {
  const question = { variant, pattern: findPattern(name, variant)!, cards };
  expect([(await workOutOdds(question))!.mean.toFixed(4), roughMean(question)!.toFixed(4)]).toEqual(
    [mean, mean],
  );
});

test.each([
  ['unused columns left out', SEVENTY_FIVE, 'corners', 10],
  ['1,000 words', wordsVariant(1000, 3), 'line', 10],
  ['one ticket', NINETY, 'early-five', 1],
])(
  'with %s, simulation comes within four standard errors of exact',
  async (_, variant, name, cards) => {
    const pattern = findPattern(name, variant)!;
    const question = { variant, pattern, cards, balls: variant.ballsFor?.(pattern.masks) };
    const lengths = new GameLengths(variant.balls.length);
    new Simulator(question, dealCards(variant, cards, new Random('a')), new Random('b')).playGames(
      10_000,
      1,
      true,
      lengths,
    );
    const { mean, standardError } = lengths.estimate();
    expect(Math.abs(mean - (await workOutOdds(question))!.mean)).toBeLessThan(4 * standardError!);
  },
);

test('four corners from only the B and O columns takes 31 × 4/5 calls', async () => {
  const pattern = findPattern('corners', SEVENTY_FIVE)!;
  expect(
    (await workOutOdds({
      variant: SEVENTY_FIVE,
      pattern,
      cards: 1,
      balls: SEVENTY_FIVE.ballsFor!(pattern.masks),
    }))!.mean,
  ).toBeCloseTo(24.8, 8);
});

test('there are over 80 different patterns, and no name means two', () => {
  const patterns = SEVENTY_FIVE.patterns();
  const shapes = patterns.map(({ masks }) =>
    masks
      .map((mask) => mask | SEVENTY_FIVE.freeMask)
      .sort()
      .join(),
  );
  expect(uniq(shapes).length).toBeGreaterThanOrEqual(80);
  expect(
    patterns.filter((_, index) => shapes.indexOf(shapes[index]) < index).map(({ name }) => name),
  ).toEqual([]);
  for (const { name, aliases } of patterns)
    for (const alias of [name, ...aliases])
      expect(findPattern(alias, SEVENTY_FIVE)!.name).toBe(name);
  expect(
    ['crazy-l', 'any-row', 'block-of-eight', 'crazy-seven'].map(
      (name) => findPattern(name, SEVENTY_FIVE)!.masks.length,
    ),
  ).toEqual([4, 5, 16, 8]);
});

test('hall names work, a host is shown the name that they wrote, and a near miss gets a suggestion', () => {
  expect(
    ['postage stamp', 'Picture Frame', 'double bingo', 'full house'].map((text) =>
      pick(findPattern(text, SEVENTY_FIVE)!, ['name', 'title']),
    ),
  ).toEqual([
    { name: 'stamp', title: 'Postage stamp' },
    { name: 'frame', title: 'Picture frame' },
    { name: 'two-lines', title: 'Double bingo' },
    { name: 'blackout', title: 'Full house' },
  ]);
  expect(() => refusePattern('hourglas', SEVENTY_FIVE)).toThrow('Did you mean "hourglass"?');
});

test('a call gives the digits and then the number', () => {
  expect([23, 7, 44, 50, 66, 10].map(ninetyCall)).toEqual([
    'two and three, twenty-three',
    'on its own, seven',
    'all the fours, forty-four',
    'five oh, fifty',
    'all the sixes, sixty-six',
    'one oh, ten',
  ]);
});
