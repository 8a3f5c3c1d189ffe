import { expect, test } from 'vitest';
import { readRanges, writeRanges } from '../../../source/engine/night/card-ranges';
import { nightFor } from '../../../source/state/night/record';
import { aNight, PACK, topRowOf } from '../../support/nights';

function nightAfter(balls: number[], setup = {}) {
  const moves = balls.map((ball) => ({ type: 'call', ball }));
  return nightFor({ ...aNight({ cage: true, ...setup }), moves, cursor: moves.length });
}

const card = PACK.card(17, 1);
const spare = [1, 2, 3, 4, 5, 6].find((ball) => !card.includes(ball))!;

test('a claim is not yet, with the numbers missing, and then a win, with its call', () => {
  const row = topRowOf(17);
  expect(nightAfter(row.slice(0, 4)).judge(17)[0]).toMatchObject({
    outcome: 'not-yet',
    missing: [row[4]],
    completedOnCall: null,
  });
  expect(nightAfter([...row, spare]).judge(17)[0]).toMatchObject({
    outcome: 'win',
    missing: [],
    completedOnCall: 5,
  });
});

test('with the last-ball rule a slept-on win is late, and only an overrule records it', () => {
  const night = nightAfter([...topRowOf(17), spare], { lastBall: true });
  expect(night.judge(17)[0].outcome).toBe('late');
  expect(() => night.apply({ type: 'award-card', card: 17, overruled: false })).toThrow('late');
  night.apply({ type: 'award-card', card: 17, overruled: true });
  expect(night.game.stage!.winners).toEqual([{ card: 17, call: 5, overruled: true }]);
});

test('a claim is not late while no ball has been called since its stage opened', () => {
  const night = nightAfter([card[0], card[4], card[20], card[24], card[1], card[2], card[3]], {
    lastBall: true,
  });
  night.apply({ type: 'award-card', card: 17, overruled: false });
  night.apply({ type: 'close-stage' });
  expect(night.judge(17)[0]).toMatchObject({ outcome: 'win', completedOnCall: 4 });
  night.apply({ type: 'call', ball: spare });
  expect(night.judge(17)[0].outcome).toBe('late');
});

test('a corrected call strikes off a win that needed it, and opens that stage again', () => {
  const night = nightAfter(topRowOf(17));
  night.apply({ type: 'award-card', card: 17, overruled: false });
  night.apply({ type: 'close-stage' });
  night.apply({ type: 'correct-call', call: 1, ball: spare });
  expect(night.game.stage).toMatchObject({ pattern: { name: 'line' }, winners: [] });
});

test('repeats, false awards, double awards and cards that are not in play are refused', () => {
  const night = nightAfter(topRowOf(17), { inPlay: [[1, 20]] });
  expect(() => night.apply({ type: 'call', ball: card[0] })).toThrow(
    'has been called already, on call 1',
  );
  expect(() => night.apply({ type: 'correct-call', call: 2, ball: card[0] })).toThrow(
    'has been called already',
  );
  expect(() => night.apply({ type: 'award-card', card: 3, overruled: true })).toThrow(
    'Card 3 has not won.',
  );
  expect(() => night.judge(21)).toThrow('Card 21 is not in play.');
  night.apply({ type: 'award-card', card: 17, overruled: false });
  expect(() => night.apply({ type: 'award-card', card: 17, overruled: false })).toThrow('already');
});

test("each game is judged on that game's card of the book", () => {
  const night = nightAfter([]);
  for (const type of ['close-stage', 'close-stage', 'next-game'] as const) night.apply({ type });
  expect(night.judge(17)[0].numbers).toEqual(PACK.card(17, 2));
});

test('ranges are merged, and nonsense is refused', () => {
  expect(writeRanges(readRanges('18 - 60, 1-16; 5 61'))).toBe('1-16,18-61');
  for (const text of ['', '9-3', '0', '1-', 'all', '1-10001'])
    expect(() => readRanges(text)).toThrow(/number/);
});
