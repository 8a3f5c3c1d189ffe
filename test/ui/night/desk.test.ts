import { expect, test } from 'vitest';
import { roomViewOf } from '../../../source/state/app/room';
import { withMove } from '../../../source/state/core/history';
import { nightView } from '../../../source/state/night/view';
import { titledFile } from '../../../source/text/names';
import { openApp } from '../../support/app';
import {
  aNight,
  aNightOf,
  calls,
  PACK,
  stageOf,
  topRowOf,
  wordsVariant,
} from '../../support/nights';
import { roomText } from '../../support/room';

const TWO_ROWS = calls([...topRowOf(17), ...topRowOf(9)]);

test('the host is told when winners who would share completed on different calls', async () => {
  const app = await openApp({ game: withMove(aNight(), ...TWO_ROWS) });
  await app.type('v17\r9\r');
  expect(app.state.notice.text).toBe(
    'Card 9 completed Line on call 10, but card 17 did on call 5. They will share it, unless you press n.',
  );
  await app.press('n');
  expect(nightView(app.state.session.record).stage.winners).toMatchObject([{ card: 17 }]);
});

test('so is a host with shop-bought cards, who can correct a name', async () => {
  const night = aNight({ pack: undefined, inPlay: undefined });
  const app = await openApp({ game: withMove(night, ...calls([1, 2, 3, 4, 5, 6])) });
  await app.type('v1 2 3 4 5\rAnn\rv2 3 4 5 6\r');
  expect(app.text).toContain('completed Line on call 6, but Ann did on call 5.');
  await app.type('Bob\rn\tAnne\r');
  expect(app.text).toContain('Line won by Anne, Bob');
});

test('with one screen, t counts and then names the cards that have won', async () => {
  const app = await openApp({ game: withMove(aNight({ holders: [[17, 'Elsie']] }), ...TWO_ROWS) });
  await app.press('t');
  expect([app.text.includes('2 already won'), app.text.includes('Elsie')]).toEqual([true, false]);
  await app.press('t');
  expect(app.text).toContain('2 already won: 9, 17 Elsie');
});

test('a teacher can see which word of a false claim is wrong', async () => {
  const variant = wordsVariant(9, 3, false, (index) => ({ word: `w${index}`, clue: `c${index}` }));
  const night = aNightOf(variant, 'usual', { inPlay: [[1, 1]] });
  const app = await openApp({ game: withMove(night, ...calls([3, 6])) });
  await app.type('v1\r');
  expect(app.text).not.toContain('still needs');
  await app.press('!');
  expect(app.text).toMatch(/still needs[^]*w6 for Line/);
});

test('putting an unprinted card in play says how to print it', async () => {
  const app = await openApp({ game: aNight(), packs: [{ code: PACK.code, cards: [[1, 60]] }] });
  await app.type('l,61\r');
  expect(app.state.notice.text).toContain('Card 61 is not printed yet: use 4 on the menu');
});

test('after the last planned game the room is promised no other', () => {
  const night = aNight({
    pack: undefined,
    inPlay: undefined,
    programme: [[stageOf('line')], [stageOf('x')]],
  });
  const record = withMove(
    night,
    { type: 'close-stage' },
    { type: 'next-game' },
    { type: 'close-stage' },
  );
  expect(roomText(roomViewOf({ record }))).toContain('That was the last game.');
});

test.each([
  ['St Anne’s: Friday/night', 'st-annes-friday-night-results.csv'],
  ['../..', 'results.csv'],
  ['Łódź 2', 'łódź-2-results.csv'],
])('the results of %s are saved as %s', (title, file) => {
  expect(titledFile(title, 'results.csv')).toBe(file);
});

const RESIDENTS = ['Doris', 'Ethel', 'Stan'].map((name, index) => [index + 1, name] as const);

test('nobody who is known by name is taken out of play without a question', async () => {
  const app = await openApp({
    game: aNight({
      holders: RESIDENTS,
      inPlay: [
        [1, 1],
        [3, 3],
      ],
    }),
  });
  expect(app.text).toContain('t tally');
  await app.press('l ctrl+u');
  await app.type('ethel\r');
  expect(app.text).toContain('Ethel has number 2.');
  await app.press('ctrl+u 2 enter');
  expect(app.text).toContain('That takes Doris, Stan out of play.');
  await app.press('n l , 2 enter');
  expect(nightView(app.state.session.record).inPlay).toEqual([[1, 3]]);
  await app.press('l ctrl+u 1 - 2 enter y');
  expect(nightView(app.state.session.record).inPlay).toEqual([[1, 2]]);
});

test('the next set-up names whoever is not in play', async () => {
  const app = await openApp({ game: aNight({ holders: RESIDENTS, inPlay: [[1, 2]] }) });
  await app.press('f y y');
  expect(app.text).toContain('Not in play: Stan');
});

test('a shop-bought claim on a jackpot says which prize it is for, and why', async () => {
  const programme = [[{ ...stageOf('corners', '£220'), within: 4, otherwise: '£50' }]];
  const game = withMove(
    aNight({ pack: undefined, inPlay: undefined, cage: true, programme }),
    ...calls([1, 2, 61, 62, 30]),
  );
  const app = await openApp({ game });
  await app.press('v');
  expect(app.text).toContain('it counts from call 5: £50.');
  await app.type('1 2 61 62\r');
  expect(app.text).toContain('It was complete on call 4: £220.');
  await app.type('Bea\rv\tCol\r');
  const room = await roomText(roomViewOf({ record: app.state.session.record }));
  expect(room).toMatch(/won by Bea: £220[^]*won by Col: £50/);
});

test('after the last planned game, the footer leads with the finish', async () => {
  const app = await openApp({ game: aNight({ programme: [[stageOf('line', '£5')]] }) });
  await app.press('space c y');
  expect(app.text.split('\n').at(-1)).toMatch(/^ f finish the night/);
});
