import { expect, test } from 'vitest';
import { tournamentView } from '../../../source/state/formats/view';
import { openApp } from '../../support/app';
import { aTournament, numberedNames } from '../../support/games';

const viewIn = (app) => tournamentView(app.state.session.record);

/** Throws until the game is decided. With this game code, rock wins P0's first. */
async function afterWinning(options = {}, key = 'r') {
  const app = await openApp({
    game: aTournament({ names: numberedNames(4), humans: ['P0'], ...options }, 'c'),
  });
  do await app.press(key);
  while (!viewIn(app).lastGame.isDecided);
  expect(viewIn(app).lastGame.winner).toBe(0);
  await app.press('enter');
  return app;
}

test('choosing to play preselects opponents with habits and a best of 7', async () => {
  const app = await openApp();
  await app.press('1');
  await app.at('Who plays', 'right');
  await app.start();
  expect(app.state.session.record.setup).toMatchObject({
    opponents: 'habits',
    bestOf: 7,
    humans: [0],
  });
  expect(aTournament({ humans: ['Ada'] }).setup).not.toHaveProperty('opponents');
});

test("after your game, the computer's play themselves until it is your turn", async () => {
  const app = await afterWinning();
  expect(app.text).toContain('Any key stops them');
  await expect.poll(() => app.text, { timeout: 10_000 }).toMatch(/Your turn: P0 v P[12]/);
  expect(app.text).toMatch(/❯ 0●P0/);
  expect(app.state.catchUpMs).toBeUndefined();
});

test('a key stops them', async () => {
  const app = await afterWinning({ names: numberedNames(64) });
  await app.press('z');
  expect(app.state.catchUpMs).toBeUndefined();
  expect(app.text).not.toContain('Any key stops them');
  expect(viewIn(app).currentRound.number).toBe(1);
});

test('two people start a duel by typing their names', async () => {
  const app = await openApp();
  await app.press('1');
  await app.at('Who plays', 'right right down');
  await app.type('Ann');
  await app.press('enter');
  expect(app.text).toContain('A duel takes two names');
  await app.type(' Bob');
  await app.start();
  await app.press('r s r p r s r s z');
  expect(app.text).toMatch(/Ann wins 3–1!/);
  expect(app.text).not.toMatch(/seed|round|bracket|champion/i);
  expect(app.state.session.record.setup).toMatchObject({
    entrants: ['Ann', 'Bob'],
    humans: [0, 1],
    bestOf: 5,
  });
  expect(viewIn(app).champion).toBe(0);
});

test('somebody who plays keeps the whole bracket, and is told only of their own games', async () => {
  const app = await afterWinning({ names: numberedNames(16), opponents: 'habits' }, 'p');
  await app.see('Your turn');
  await app.press('z');
  expect(app.text.match(/[┌└] ?\d+[ ●]P\d+/g)).toHaveLength(16);
  expect(app.text).toMatch(/P0 threw paper[^]*Scouting: P\d+ /);
  expect(app.text).not.toMatch(/^ +P[1-9]\d* threw/m);
});
