import { mapValues } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moneyIn, splitMoney, writeMoney, totalsOf } from '../../source/engine/bingo/prizes';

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
])('%s between %i is %s each, with %s left over', (prize, winners, share, leftOver) => {
  expect(mapValues(splitMoney(moneyIn(prize)!, winners), writeMoney)).toEqual({ share, leftOver });
});

test.each(['A hamper', '£25 voucher', '2 tickets', '1,2,3', ''])('%j is not an amount', (prize) => {
  expect(moneyIn(prize)).toBeUndefined();
});

test('the shares and what is left over add up to the prize', () => {
  fc.assert(
    fc.property(fc.nat(10_000_000), fc.integer({ min: 1, max: 50 }), (pence, winners) => {
      const { share, leftOver } = splitMoney(moneyIn(`£${(pence / 100).toFixed(2)}`)!, winners);
      expect([share.minor * winners + leftOver.minor, leftOver.minor < winners]).toEqual([
        pence,
        true,
      ]);
    }),
  );
});

test.each([
  [['5', '£2.50'], ['£7.50']],
  [['50p', '£2'], ['£2.50']],
  [['CHF 1’000', 'CHF 20.–'], ['CHF 1,020']],
  [
    ['5', '£2', '€1'],
    ['5', '£2', '€1'],
  ],
])('%j comes to %j', (prizes, totals) => {
  expect(totalsOf(prizes.map((prize) => moneyIn(prize)!)).map(writeMoney)).toEqual(totals);
});
