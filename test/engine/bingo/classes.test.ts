import { sum } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BingoCage } from '../../../source/engine/bingo/bingo-cage';
import { BingoCard } from '../../../source/engine/bingo/bingo-card';
import { callsOf, marksOn } from '../../../source/engine/bingo/calls';
import { completed } from '../../../source/engine/bingo/masks';
import { Player } from '../../../source/engine/bingo/player';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { Random } from '../../../source/engine/random';
import { managerOf, ORDERLY_CARD } from '../../support/games';

function cardWith(balls: readonly number[]) {
  const card = new BingoCard(ORDERLY_CARD, SEVENTY_FIVE);
  for (const ball of balls) card.playBall(SEVENTY_FIVE.poolOf(ball), ball);
  return card;
}

describe('BingoCage', () => {
  test('gives each of 75 balls once, and again after newGame', () => {
    const cage = new BingoCage(new Random('cage'), SEVENTY_FIVE);
    const first = times(75, () => cage.nextBall());
    expect(() => cage.nextBall()).toThrow('All the balls have been called.');
    cage.newGame();
    const second = times(75, () => cage.nextBall());

    expect(first.toSorted((a, b) => a - b)).toEqual(SEVENTY_FIVE.balls);
    expect(second.toSorted((a, b) => a - b)).toEqual(SEVENTY_FIVE.balls);
    expect(second).not.toEqual(first);
  });

  test('gives a later game the same balls, whether it starts there or comes to it', () => {
    const [first, second] = [1, 2].map(
      (game) => new BingoCage(new Random('cage'), SEVENTY_FIVE, game),
    );
    first.nextBall();
    first.newGame();
    const expected = new Random('cage', 'game', 2).shuffled(SEVENTY_FIVE.balls);
    expect(times(75, () => first.nextBall())).toEqual(expected);
    expect(times(75, () => second.nextBall())).toEqual(expected);
  });
});

describe('BingoCard', () => {
  test('has 12 wins with every ball, and only its centre after newGame', () => {
    const card = cardWith(SEVENTY_FIVE.balls);
    expect(card.checkForWins()).toBe(12);
    card.newGame();
    expect(card.checkForWins()).toBe(0);
    expect(card.displayCard()).toEqual([
      '  B   I   N   G   O',
      '  1  16  31  46  61',
      '  2  17  32  47  62',
      '  3  18 [ *] 48  63',
      '  4  19  34  49  64',
      '  5  20  35  50  65',
    ]);
  });

  test.each([
    [1, 16, 31, 46, 61],
    [2, 17, 32, 47, 62],
    [3, 18, 48, 63],
    [4, 19, 34, 49, 64],
    [5, 20, 35, 50, 65],
    [1, 2, 3, 4, 5],
    [16, 17, 18, 19, 20],
    [31, 32, 34, 35],
    [46, 47, 48, 49, 50],
    [61, 62, 63, 64, 65],
    [1, 17, 49, 65],
    [5, 19, 47, 61],
  ])('the line from %i through %i wins alone, and not a ball sooner', (...line) => {
    expect(cardWith(line).checkForWins()).toBe(1);
    for (const missing of line)
      expect(cardWith(line.filter((ball) => ball !== missing)).checkForWins()).toBe(0);
  });

  test('one ball can make a row, a column and a diagonal', () => {
    const card = cardWith([16, 31, 46, 61, 2, 3, 4, 5, 17, 49, 65]);
    expect(card.checkForWins()).toBe(0);
    card.playBall(0, 1);
    expect(card.checkForWins()).toBe(3);
  });

  test('is dealt with each column in its range and no number twice', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const [numbers] = SEVENTY_FIVE.deal(new Random(seed));
        expect(new Set(numbers).size).toBe(25);
        expect(numbers.map((number) => Math.ceil(number / 15))).toEqual(
          times(25, (spot) => (spot === 12 ? 0 : (spot % 5) + 1)),
        );
      }),
    );
  });

  test('has the wins that the screens work out from the calls', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray([...SEVENTY_FIVE.balls]), (balls) => {
        const marks = marksOn(ORDERLY_CARD, callsOf(SEVENTY_FIVE, balls));
        expect(completed([...SEVENTY_FIVE.lines.keys()], marks)).toHaveLength(
          cardWith(balls).checkForWins(),
        );
      }),
    );
  });

  test('does not mark a number that is given with another column', () => {
    const card = cardWith([1, 2, 3, 4]);
    card.playBall(1, 5);
    expect(card.checkForWins()).toBe(0);
  });
});

test("a Player sums its cards' wins, and banks them once at newGame", () => {
  const player = new Player('Ada', 2, () => new BingoCard(ORDERLY_CARD, SEVENTY_FIVE));
  expect([1, 2, 3, 4, 5].map((ball) => player.playBall(0, ball))).toEqual([0, 0, 0, 0, 2]);
  expect(player.getTotalWins()).toBe(0);
  player.newGame();
  player.newGame();
  expect(player.getTotalWins()).toBe(2);
});

describe('GameManager', () => {
  const seat = (cards: (readonly number[])[], seed: string) =>
    managerOf(
      Object.fromEntries(cards.map((numbers, index) => ['CBA'[index], [numbers]])),
      new Random(seed),
    );

  test('goes on with the same balls from the middle of a game', () => {
    const manager = seat([ORDERLY_CARD], 'cage');
    const draw = times(75, () => manager.drawBall());
    const progress = { gameNumber: 1, balls: draw.slice(0, 20), totals: [] };
    const resumed = managerOf({ C: [ORDERLY_CARD] }, new Random('cage'), progress);
    expect(times(55, () => resumed.drawBall())).toEqual(draw.slice(20));
  });

  test('stops each game on the ball that reaches the target, and counts every win once', () => {
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 1, max: 36 }), (seed, target) => {
        const dealer = new Random(seed);
        const manager = seat(
          times(3, () => SEVENTY_FIVE.deal(dealer)[0]),
          seed,
        );
        const balls = [...manager.play(4, target)].filter((event) => event.type === 'ball');
        const endings = balls.filter(({ wins }) => wins >= target);
        expect(endings.map(({ game }) => game)).toEqual([1, 2, 3, 4]);
        expect(
          sum(
            manager
              .displayResults()
              .slice(1)
              .map((line) => Number(line.split(' ')[2])),
          ),
        ).toBe(sum(endings.map(({ wins }) => wins)));
      }),
    );
  });

  test('lists equal totals in entry order', () => {
    const manager = seat([ORDERLY_CARD, ORDERLY_CARD, ORDERLY_CARD], 'ties');
    Array.from(manager.play(2, 36));
    expect(manager.displayResults()).toEqual([
      'Results after 2 games:',
      'C : 24 wins.',
      'B : 24 wins.',
      'A : 24 wins.',
    ]);
  });
});

test('a typed ball may have its letter, if that fits', () => {
  expect(['42', 'n42', 'N 42', 'N-42', 'b01'].map(SEVENTY_FIVE.readBall)).toEqual([
    42, 42, 42, 42, 1,
  ]);
  expect(() => SEVENTY_FIVE.readBall('b42')).toThrow('There is no B42: 42 is N42.');
  for (const text of ['', '0', '76', '-1', '4.2', 'n'])
    expect(() => SEVENTY_FIVE.readBall(text)).toThrow('is not a ball');
});
