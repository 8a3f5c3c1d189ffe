import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  amountOf,
  moneyIn,
  splitPrize,
  totalsOf,
  writeMoney,
} from '../../../source/engine/night/prizes';

test.each([
  ['£25', 2, '£12.50', '£0'],
  ['£10', 3, '£3.33', '£0.01'],
  ['$1,000.50', 4, '$250.12', '$0.02'],
  ['1.000,50 €', 4, '250,12 €', '0,02 €'],
  ['EUR 20', 3, 'EUR 6.66', 'EUR 0.02'],
  ['20 pounds', 2, '10 pounds', '0 pounds'],
  ['Rs. 1,00,000/-', 3, 'Rs. 33,333.33', 'Rs. 0.01'],
  ['A$5 cash', 2, 'A$2.50', 'A$0'],
  ['¥1000', 3, '¥333', '¥1'],
  ['50p', 3, '16p', '2p'],
  ['100 kr', 8, '12.50 kr', '0 kr'],
  ['£25 each', 3, '£25', '£0'],
  ['$10 cash (each)', 3, '$10', '$0'],
  ['50p per winner', 3, '50p', '0p'],
])('%s between %i is %s each, with %s left over', (prize, winners, share, leftOver) => {
  const split = splitPrize(prize, winners)!;
  expect([split.share, split.leftOver].map(writeMoney)).toEqual([share, leftOver]);
});

test.each([
  ['50p', 0.5],
  ['75 cents', 0.75],
  ['25¢', 0.25],
  ['£2', 2],
  ['£2.50p', 2.5],
  ['¥1000', 1000],
])("%s is %d in its currency's main unit", (prize, amount) => {
  expect(amountOf(moneyIn(prize)!)).toBe(amount);
});

test.each(['A hamper', '£25 voucher', '2 tickets', '1,2,3', 'A drink each', ''])(
  '%j is not an amount',
  (prize) => {
    expect(splitPrize(prize, 2)).toBeUndefined();
  },
);

test('the shares and what is left over add up to the prize', () => {
  fc.assert(
    fc.property(fc.nat(10_000_000), fc.integer({ min: 1, max: 50 }), (pence, winners) => {
      const { share, paid, leftOver } = splitPrize(`£${(pence / 100).toFixed(2)}`, winners)!;
      expect(paid.hundredths).toBe(share.hundredths * winners);
      expect(paid.hundredths + leftOver.hundredths).toBe(pence);
      expect(leftOver.hundredths).toBeLessThan(winners);
    }),
  );
});

test.each([
  [['5', '£2.50'], ['£7.50']],
  [['50p', '£2'], ['£2.50']],
  [['5', '50p'], ['5.50']],
  [['50p', '75 pence'], ['125p']],
  [['50c', '$2', 'US$1'], ['$3.50']],
  [['¥500', '500 yen', '200'], ['¥1,200']],
  [
    ['50p', '$2'],
    ['50p', '$2'],
  ],
  [
    ['50p', '£2', '€1', '20c'],
    ['£2.50', '€1.20'],
  ],
  [
    ['20c', '$2', '€1'],
    ['20c', '$2', '€1'],
  ],
  [['CHF 1’000', 'CHF 20.–'], ['CHF 1,020']],
  [
    ['5', '£2', '€1'],
    ['5', '£2', '€1'],
  ],
])('%j comes to %j', (prizes, totals) => {
  expect(totalsOf(prizes.map((prize) => moneyIn(prize)!)).map(writeMoney)).toEqual(totals);
});
