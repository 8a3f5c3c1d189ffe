import { expect, test } from 'vitest';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { readBooks, writeBooks } from '../../../source/state/night/books';
import { nightView } from '../../../source/state/night/view';
import { openApp } from '../../support/app';
import { aNight, aNightOf } from '../../support/nights';

const PAIRS = { variant: NINETY, ticketsInBook: 2, inPlay: [[9, 10]] };

test.each([
  ['70', [[1, 140]]],
  ['70 sold', [[1, 140]]],
  ['2-3', [[3, 6]]],
  [',6', [[9, 12]]],
  [writeBooks(PAIRS), PAIRS.inPlay],
])('%s, in books of two, is tickets %j', (text, tickets) => {
  expect(readBooks(text, PAIRS)).toEqual(tickets);
});

test('more books than a pack can have are refused', () => {
  expect(() => readBooks('5001', PAIRS)).toThrow('at most 5,000 books');
});

test('in 75-ball, a lone number is still that card', () => {
  const view = nightView(aNight());
  expect(['70', '70 sold'].map((text) => readBooks(text, view))).toEqual([[[70, 70]], [[1, 70]]]);
});

test("the host sells books, and a latecomer's claim adds a whole one, with its name", async () => {
  const game = aNightOf(NINETY, 'usual', { ticketsInBook: 3 });
  const holders = [214, 215, 216].map((ticket) => [ticket, 'Mei']);
  const app = await openApp({
    game,
    packs: [{ code: game.setup.pack, cards: [[1, 216]], holders }],
  });
  await app.press('l 7 0 enter');
  expect(app.text).toContain('70 books · tickets 1-210');
  await app.press('u v 2 1 5 enter a');
  expect(app.text).toContain('Mei');
  expect(app.text).toContain('5 books · tickets 1-12,214-216');
  await app.press('enter u space');
  expect(app.text).toContain('4 books · tickets 1-12');
});

test('set-up takes the books sold', async () => {
  const { pack } = aNightOf(NINETY).setup;
  const app = await openApp({ packs: [{ code: pack, cards: [[1, 160]], ticketsInBook: 2 }] });
  await app.press('3');
  await app.goTo('Books in play');
  expect(app.text).toContain('1-80');
  await app.type('70 sold');
  await app.goTo('Start the night');
  await app.press('enter');
  expect(app.state.session.record.setup).toMatchObject({ ticketsInBook: 2, inPlay: [[1, 140]] });
});
