import { omit } from 'es-toolkit';
import { expect, test } from 'vitest';
import { BingoCage } from '../../../source/engine/bingo/bingo-cage';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { Random } from '../../../source/engine/random';
import { withMove } from '../../../source/state/core/history';
import { nightFor } from '../../../source/state/night/record';
import { aNight, PACK, topRowOf } from '../../support/nights';

test('a game past the end of the programme repeats its patterns, and promises no prize', () => {
  const night = nightFor(aNight());
  for (const type of ['close-stage', 'close-stage', 'next-game']) night.apply({ type });
  expect(
    night.games.map(({ stages }) => stages.map(({ pattern, prize }) => [pattern.name, prize])),
  ).toEqual([
    [
      ['line', 'Chocolates'],
      ['corners', ''],
    ],
    [
      ['line', ''],
      ['corners', ''],
    ],
  ]);
});

test('the tally forgets a ball that has been corrected', () => {
  const calls = topRowOf(17).map((ball) => ({ type: 'call', ball }));
  const night = nightFor(withMove(aNight({ cage: true, inPlay: [[17, 17]] }), ...calls));
  expect(night.survey()).toEqual({ complete: [17], oneAway: [] });

  const ball = [1, 2, 3, 4, 5, 6].find((each) => !PACK.card(17, 1).includes(each));
  night.apply({ type: 'correct-call', call: 1, ball });
  expect(night.survey()).toEqual({ complete: [], oneAway: [17] });
});

test('a night needs no game code until it draws, and then draws by the code that it is given', () => {
  const record = aNight();
  const night = nightFor({ ...record, setup: omit(record.setup, ['randomSeed']) });
  const codes = ['demo', 'another', 'demo'];
  const firstBalls = codes.map((code) => new BingoCage(new Random(code), SEVENTY_FIVE).nextBall());
  expect(firstBalls[0]).not.toBe(firstBalls[1]);
  expect(codes.map((code) => night.nextCall(code).ball)).toEqual(firstBalls);
});
