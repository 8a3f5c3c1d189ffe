import { expect, test } from 'vitest';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { documentOf } from '../../../source/plain/games';
import { roomViewOf } from '../../../source/state/app/room';
import { isFinished } from '../../../source/state/games/games';
import { describeAccounts } from '../../../source/state/night/accounts';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aNight, stageOf, topRowOf } from '../../support/nights';

const ROW = topRowOf(1);
const SPARE = SEVENTY_FIVE.balls.filter((ball) => !ROW.includes(ball));
const typed = (balls: number[]) => balls.map((ball) => `${ball}\r`).join('');
const accountsIn = (app) => describeAccounts(app.state.session.record);

/** Card 1 has its top row on this call, claims, and the night ends. */
async function playTo(app, call: number) {
  await app.type(`${typed([...SPARE.slice(0, call - 5), ...ROW])}v1\r\rcfy`);
  await app.close();
}

test('three weeks in one hall: a jackpot rolls over, is won, and starts again', async () => {
  const programme = [[{ ...stageOf('line', '$500'), within: 6, otherwise: '$100' }]];
  const first = await openApp({
    game: aNight({ title: 'Hall', cage: true, price: '$10', programme }),
  });
  await playTo(first, 7);
  expect(accountsIn(first)).toEqual([
    'Jackpot not won in game 1: $500 within 6 calls',
    'Takings: $600, from 60 books at $10',
    'Total paid: $100',
    'Left after prizes: $500',
  ]);

  const second = await openApp({ home: first.home });
  await second.type('3\r$550\r7\r\r');
  await playTo(second, 7);
  expect(accountsIn(second)).toEqual([
    'Takings: $600, from 60 books at $10',
    'Total paid: $550',
    'Left after prizes: $50',
  ]);

  const third = await openApp({ home: first.home });
  await third.type('3\r');
  expect(third.text).toMatch(/\$550 within 7 calls\. It was\W+won/);
  await third.type('\r');
  expect(third.text).toContain('A jackpot needs a prize.');
  await third.type('$200\r5\r\r');
  await playTo(third, 6);
  expect(accountsIn(third)).toEqual([
    'Jackpot not won in game 1: $200 within 5 calls',
    'Takings: $600, from 60 books at $10',
    'Total paid: $100',
    'Left after prizes: $500',
  ]);

  const afterwards = await openApp({ home: first.home });
  await afterwards.type('6\rp$8\rnSue\r');
  expect(afterwards.text).toMatch(/Sue \(card 1\)[^]*Takings: \$480/);
  const { record } = afterwards.state.session;
  expect([isFinished(record), documentOf(record).takings]).toEqual([true, 480]);
  expect(JSON.stringify(roomViewOf({ record }))).not.toContain('$8');
  await afterwards.press('u u');
  expect(afterwards.text).toContain('Takings: $600');
  await afterwards.press('U U');
  await afterwards.close();

  const machine = newMachine();
  const again = (flags: string, input = '') =>
    machine.run(`again ${flags}`, input, { PARLOUR_HOME: first.home });
  expect(again('--plain', '$250\n\nend\n').stdout).toContain(
    'Line, for $250 within 5 calls, else $100',
  );
});

test('a repeat that asks nothing keeps its jackpot, and says so', async () => {
  const programme = [[{ ...stageOf('line', '$500'), within: 6 }]];
  const app = await openApp({ game: aNight({ programme }) });
  await app.close();
  const { stderr, stdout } = newMachine().run('again --json', '', { PARLOUR_HOME: app.home });
  expect(stderr).toContain('The jackpot in game 1 is kept as it was: $500 within 6 calls.');
  expect(JSON.parse(stdout).games[0].stages).toMatchObject([{ prize: '$500', within: 6 }]);
});
