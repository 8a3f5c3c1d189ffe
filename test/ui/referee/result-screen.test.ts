import { expect, test } from 'vitest';
import { SPORT_NAMES } from '../../../source/engine/formats/moves';
import { exampleScoreOf, SPORTS } from '../../../source/engine/referee/sports';
import { readScore } from '../../../source/state/referee/typed-answers';
import { openApp } from '../../support/app';
import { aTournament, numberedNames } from '../../support/games';

const names = ['Baz', 'Dave', 'Jo', 'Mick'];
const movesIn = (app) => app.state.session.record.moves;

test('a score that is a loss for the player who was chosen is refused', async () => {
  const app = await openApp({ game: aTournament({ names, referee: true, sport: 'darts' }) });
  await app.press('enter right 2 - 0 enter');
  expect(app.text).toContain('You chose Mick, but 2-0 is a win for Baz.');
  expect(movesIn(app)).toEqual([]);
  await app.press('backspace*3 0 - 2 enter');
  expect(app.text).toContain('Mick beat Baz 2–0');
});

test('a forfeit says who would win by it, before it is recorded', async () => {
  const app = await openApp({ game: aTournament({ names, referee: true }) });
  await app.press('enter left');
  expect(app.text).toContain('x is a forfeit by Baz, and so a win for Mick.');
  await app.press('x');
  expect(app.text).toContain('Mick beat Baz by forfeit');
});

test.each([
  [{ sport: 'chess', format: 'swiss' }, 'Board'],
  [{ venueTables: 4 }, 'Table'],
])('with %j, a typed number is the one beside the game', async (options, word) => {
  const app = await openApp({
    game: aTournament({ names: numberedNames(8), referee: true, ...options }),
  });
  await app.type('4');
  expect(app.text).toContain(`${word} number: 4_`);
  await app.press('enter');
  expect(app.text).toContain(`${word} 4 · Round 1`);
  await app.press('esc 5 enter');
  expect(app.text).toContain(`${word} 5 has no game to record.`);
});

test('every sport, at every length, accepts the score that it gives as an example', () => {
  for (const sport of [undefined, ...SPORT_NAMES]) {
    for (const bestOf of sport && SPORTS[sport].isOneGame ? [1] : [1, 3, 5, 7, 9]) {
      const { setup } = aTournament({ names, referee: true, sport, bestOf });
      expect(readScore(exampleScoreOf(setup), setup).type).toMatch(/score|point/);
    }
  }
  const { setup } = aTournament({ names, referee: true, sport: 'darts', bestOf: 3 });
  expect(() => readScore('3-1', setup)).toThrow('That is 3–1 in legs');
});

test.each(['1/2', '½'])('in chess, %s is a draw', (typed) => {
  const { setup } = aTournament({ names, referee: true, sport: 'chess', format: 'swiss' });
  expect(readScore(typed, setup)).toEqual({ type: 'draw' });
});

test('a league that is ranked per game shows that figure, however long the names', async () => {
  const teams = names.map((name) => `Westfield Rovers U10 ${name}`);
  const app = await openApp({
    game: aTournament({ names: teams, referee: true, sport: 'football', format: 'round-robin' }),
  });
  await app.type('\r1-0\r\r2-0\r\r3-0\rfy');
  expect(app.text).toMatch(/Pts +Avg/);
});

test('outside Swiss, o says which keys are for somebody who is missing', async () => {
  const app = await openApp({ game: aTournament({ names, referee: true }) });
  await app.press('o');
  expect(app.text).toMatch(/z holds[^]*x withdraws/);
});
