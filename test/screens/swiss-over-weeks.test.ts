import { expect, test } from 'vitest';
import { markdownOf } from '../../source/state/games/games';
import { openApp } from '../support/app';
import { newMachine } from '../support/cli';
import { betterSeed, refereeing } from '../support/tournaments';

const CLUB = ['Ann', 'Bob', 'Cy', 'Daniel', 'Eve', 'Flo'];
const secondWeek = (games = 3) =>
  openApp({ game: refereeing({ format: 'swiss', names: CLUB }).playOn(betterSeed, games).record });

test('an absent player is named, is left out of the round, and comes back by undo or by the same key', async () => {
  const app = await secondWeek();
  await app.press('o down*3 enter down enter');
  expect(app.text).toMatch(/Absent[^]*Daniel \(half point\)[^]*Bye: Flo/);
  expect(app.text).not.toMatch(/v Daniel|Daniel +v/);
  expect(markdownOf(app.state.session.record)).toContain('Daniel is absent, with a half-point bye');
  await app.press('u');
  expect(app.text).toMatch(/Cy +v Daniel/);
  await app.press('o down*3 enter enter o down*3');
  expect(app.text).toContain('Daniel · absent');
  await app.press('enter enter');
  expect(app.text).toMatch(/Cy +v Daniel[^]*Daniel is back/);
});

test('an absent player who is typed in as a latecomer is never a namesake', async () => {
  const app = await secondWeek();
  await app.press('o down*3 enter enter');
  await app.type('ldaniel\r');
  expect(app.text).toContain('Bring Daniel back?');
  await app.press('y');
  expect(app.text).toMatch(/Cy +v Daniel/);
});

test.each([
  [1, 'Daniel is back in the next'],
  [2, 'Daniel is back already'],
])('an absent player is no namesake after %i results either', async (games, reason) => {
  const referee = refereeing({ format: 'swiss', names: CLUB });
  referee.make({ type: 'attendance', entrant: 3, attendance: 'absent' });
  const app = await openApp({ game: referee.playOn(betterSeed, games).record });
  await app.type('lDaniel\r');
  expect(app.text).toContain(reason);
});

test('a swap names the new games, and warns of a rematch', async () => {
  const app = await secondWeek();
  await app.press('= down enter down*2 enter');
  expect(app.text).toMatch(
    /Swap Bob and Daniel\?[^]*Cy v Bob\.[^]*Ann v Daniel\. That is a rematch: Ann beat Daniel/,
  );
  await app.press('y');
  expect(app.text).toMatch(/Ann +v Daniel[^]*Cy +v Bob/);
});

test.each(['o', '='])('%s is refused once the round has a result', async (key) => {
  const app = await secondWeek(4);
  await app.press(key);
  expect(app.text).toContain('Only a Swiss round with no result yet');
});

test('a plain referee marks an absence, lets a latecomer in and swaps two players', () => {
  const answers = 'absent daniel 2 latecomer Gus y swap Ann Bob y 0 1 1 1 2 1'.split(' ');
  const { stdout } = newMachine().run(
    `tournament --referee --format swiss --sides --players ${CLUB}`,
    answers.join('\n'),
  );
  expect(stdout).toMatch(
    /Daniel is absent, with a half-point bye\.\nFlo has a bye[^]*Let Gus join\? Round 1 is paired again[^]*Flo v Ann\.\nBob v Eve\.[^]*Daniel +1 +0 +1 +0 +0\.5/,
  );
});
