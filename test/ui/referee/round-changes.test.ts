import { expect, test } from 'vitest';
import { documentOf } from '../../../source/plain/games';
import { writeSave } from '../../../source/services/storage/saves/format';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { roomViewOf } from '../../../source/state/app/room';
import { tournamentView } from '../../../source/state/formats/view';
import { markdownOf } from '../../../source/state/games/results';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { printed } from '../../support/printed';
import { roomText } from '../../support/room';
import { betterSeed, refereeing } from '../../support/tournaments';

const CLUB = ['Ann', 'Bob', 'Cy', 'Daniel', 'Eve', 'Flo'];
const secondWeek = (games = 3) =>
  openApp({ game: refereeing({ format: 'swiss', names: CLUB }).playOn(betterSeed, games).record });

test('an absent player is named, is left out of the round, and comes back by undo or by the same key', async () => {
  const app = await secondWeek();
  await app.press('o down*3 enter down enter esc');
  expect(app.text).toMatch(/Bye: Cy[^]*Absent: Daniel \(half[^]*point\)/);
  expect(app.text).not.toMatch(/v Daniel|Daniel +v/);
  expect(markdownOf(app.state.session.record)).toContain('Daniel is absent, with a half-point bye');
  await app.press('u');
  expect(app.text).toMatch(/Cy +v Daniel/);
  await app.press('o down*3 enter enter esc o down*3');
  expect(app.text).toContain('Daniel · absent');
  await app.press('enter enter');
  expect(app.text).toContain('Daniel is back. Cy plays Daniel.');
});

test('an absent player who is typed in as a latecomer is never a namesake', async () => {
  const app = await secondWeek();
  await app.press('o down*3 enter enter esc');
  await app.type('ldaniel\r');
  expect(app.text).toContain('Bring Daniel back?');
  await app.press('y');
  expect(app.text).toMatch(/Cy +v Daniel/);
});

test.each([
  [1, 'Flo plays Daniel.'],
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

test.each(['p', '='])('%s is refused once the round has a result', async (key) => {
  const app = await secondWeek(4);
  await app.press(key);
  expect(app.text).toContain('Swiss round with no result yet');
});

test('a plain referee marks an absence, lets a latecomer in and swaps two players', () => {
  const answers = 'absent daniel 2 latecomer Gus y swap Ann Bob y 0 1 1 1 2 1'.split(' ');
  const { stdout } = newMachine().run(
    `tournament --referee --format swiss --sides --players ${CLUB}`,
    answers.join('\n'),
  );
  expect(stdout).toMatch(
    /Daniel is absent, with a half-point bye\.\nAnn has a bye[^]*Let Gus join\? Ann plays Gus\.[^]*Eve v Ann\.\nBob v Gus\.[^]*Daniel +1 +0 +1 +0 +0\.5/,
  );
});

const chessClub = (names = CLUB) => refereeing({ format: 'swiss', sport: 'chess', names });

test('the sheet tells a half-point bye from an absence, and has a key', async () => {
  const referee = chessClub();
  referee.make({ type: 'attendance', entrant: 4, attendance: 'half-point-bye' });
  referee.make({ type: 'attendance', entrant: 5, attendance: 'absent' });
  const text = await printed(referee.playOn(betterSeed, 1).record);
  expect(text).toMatch(/Half-point bye: Eve\s+Absent: Flo/);
  expect(text).toMatch(/Eve ½ ½[^]*Flo abs 0[^]*12b1: beat row 12, with Black/);
});

const pairsIn = (record) => tournamentView(record).currentRound.games.map(({ seats }) => seats);

test("correcting last week's result keeps the next round on y, and pairs it again on p, as one move", async () => {
  const app = await secondWeek();
  const saved = () => readSave(writeSave(app.state.session, new Date())).record;
  const printedPairs = pairsIn(saved());
  const rightAllAlong = refereeing({ format: 'swiss', names: CLUB })
    .playOn(betterSeed, 2)
    .playOn(() => 1, 1).record;
  expect(pairsIn(rightAllAlong)).not.toEqual(printedPairs);

  await app.press('e enter');
  expect(app.text).toMatch(/Round 2 was paired on the old result[^]*pair again/);
  await app.press('y');
  expect(pairsIn(saved())).toEqual(printedPairs);
  await app.press('u e enter p');
  expect(app.text).toContain('Round 2 is paired again.');
  expect(pairsIn(saved())).toEqual(pairsIn(rightAllAlong));
  await app.press('u');
  expect(pairsIn(saved())).toEqual(printedPairs);
});

test('a round that has a result is not paired again after a correction', async () => {
  const app = await secondWeek(4);
  await app.press('e down enter');
  expect(app.text).toContain('No later result is affected.');
});

test('a plain referee pairs again after a correction, and whoever is absent stays so', () => {
  const answers = '0 1 1 1 2 1 absent Ann 1 correct 1 p'.split(' ');
  const { stdout } = newMachine().run(
    `tournament --referee --format swiss --players ${CLUB}`,
    answers.join('\n'),
  );
  expect(stdout).toMatch(/The result is changed\. Round 2 is paired again\.[^]*Ann is absent/);
});

test('an odd field is told who has the bye', async () => {
  const app = await openApp({ game: chessClub(CLUB.slice(0, 5)).record });
  expect(app.text).toContain('Bye: Eve');
});

test.each([
  [3, 2],
  [4, 2],
])('a latecomer after %i results starts in round %i', async (games, round) => {
  const app = await secondWeek(games);
  await app.type('lMaya\ry');
  expect(app.text).toContain(`Maya is in. They start in round ${round}.`);
});

test('two absences in one visit are one move, and the other boards keep their numbers and results', async () => {
  const names = [...CLUB, 'Gus', 'Hal', 'Ivy', 'Jo'];
  const app = await openApp({ game: chessClub(names).playOn(betterSeed, 1).record });
  await app.type('obob\r\rdan\r\r');
  await app.press('esc');
  expect(app.text).toMatch(
    /2 +Gus +v Ivy[^]*3 +Cy +v Hal[^]*5 +Eve +v Jo[^]*Absent: Bob, Daniel[^]*Ann +1-0 Flo/,
  );
  const { record } = readSave(writeSave(app.state.session, new Date()));
  expect([record.cursor, roomText(roomViewOf({ record })).includes('Absent: Bob, Daniel')]).toEqual(
    [2, true],
  );
  expect(await printed(record)).toMatch(/3 Cy 0 Hal 0\s+5 Eve/);
  await app.press('e enter y u u');
  expect(app.text).toMatch(/2 +Gus +v Bob/);
});

test('somebody who leaves between weeks is absent, and gives nobody a forfeit', async () => {
  const app = await secondWeek();
  await app.type('xdaniel\r');
  expect(app.text).toContain('They miss this round and the rest. Cy has a bye.');
  await app.press('y');
  const { matches } = documentOf(refereeing({}, app.state.session.record).record);
  expect(matches.filter(({ forfeit }) => forfeit)).toEqual([]);
  expect(app.text).toMatch(/Bye: Cy[^]*Daniel.*(withdrew|✗)/);
});

test('a plain referee marks several absences at once', () => {
  const { stdout } = newMachine().run(
    `tournament --referee --format swiss --players ${CLUB}`,
    'absent\nann, bob\n1\n2\n',
  );
  expect(stdout).toMatch(
    /Ann is absent, with no points\.\nBob is absent, with a half-point bye\.\nPlayers/,
  );
});

test('chess writes half points as ½ on screen and in Markdown', async () => {
  const referee = chessClub();
  referee.rule(referee.open()[0], { type: 'draw' });
  for (const text of [(await openApp({ game: referee.record })).text, markdownOf(referee.record)]) {
    expect(text).toMatch(/Ann[ |\d]+½[ |]+0[ |]+½[ |]+¼/);
  }
});
