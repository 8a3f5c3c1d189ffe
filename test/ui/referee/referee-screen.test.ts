import { expect, test } from 'vitest';
import { roomViewOf } from '../../../source/state/app/room';
import { openApp } from '../../support/app';
import { aTournament, numberedNames } from '../../support/games';
import { printed } from '../../support/printed';
import { roomText } from '../../support/room';
import { betterSeed, refereeing } from '../../support/tournaments';

const FOUR = ['Ann', 'Bob', 'Cy', 'Di'];

test("a referee sees no seeds, keeps the bracket in view, and goes from a round's last result straight to the next", async () => {
  const app = await openApp({
    game: aTournament({ names: FOUR, referee: true }),
  });
  expect(app.text).not.toMatch(/0 Ann|3 Di/);
  await app.press('enter');
  expect(app.text).toMatch(/Bracket[^]*Ann◂[^]*Who won\?[^]*1 Ann +v +2 Di/);
  expect(app.text).not.toContain('seed 0');
  await app.press('1 enter 2');
  expect(app.text).toContain('Cy beat Bob');
  await app.press('enter');
  expect(app.text).toContain('Press 1 for Ann, 2 for Cy');
});

test('a tie-break is named once it settles a place, beside the player whom it puts ahead', async () => {
  const referee = refereeing({ names: FOUR, format: 'round-robin' }).score(
    'Ann Di 9-0',
    'Bob Cy 2-1',
  );
  expect((await openApp({ game: referee.record, size: [120, 24] })).text).not.toContain(
    'difference',
  );
  referee.score('Ann Bob 1-1', 'Ann Cy 1-0', 'Bob Di 1-0', 'Cy Di 1-0');
  for (const text of [
    roomText(roomViewOf({ record: referee.record })),
    await printed(referee.record),
  ]) {
    expect(text.split('\n').filter((line) => line.includes('difference'))).toEqual([
      expect.stringContaining('Ann'),
    ]);
  }
});

test("the room sees both brackets, with the games that the losers' bracket waits for", () => {
  const record = aTournament({ names: FOUR, referee: true, format: 'double' });
  expect(roomText(roomViewOf({ record }), 24)).toMatch(
    /Winners' bracket[^]*#1[^]*#2[^]*Losers' bracket[^]*Loser of game 1[^]*Loser of game 2/,
  );
});

test('a large window shows each result in its group, and the places in the knockout', async () => {
  const { record } = refereeing({ names: numberedNames(8), format: 'groups' }).score('P0 P7 3-1');
  const { text } = await openApp({ game: record, size: [140, 42] });
  expect(text).toMatch(/Group A .* P0 +P3 +P4 +P7[^]*1 P0 .* 3–1[^]*4 P7 .* 1–3[^]*A1 ─[^]*B2 ─/);
});

test('a blank football sheet has every column, says who is at home, and labels its knockout', async () => {
  const text = await printed(
    aTournament({ names: numberedNames(8), referee: true, format: 'groups', sport: 'football' }),
  );
  expect(text).toMatch(
    /Group A\s+P +W +D +L +F +A +\+\/- +Pts[^]*Home +Away[^]*A1[^]*B2[^]*Game 13/,
  );
});

test('chess has boards, colours and its own results, on screen and on paper', async () => {
  const start = aTournament({
    names: [...FOUR, 'Ed'],
    referee: true,
    format: 'swiss',
    sport: 'chess',
  });
  const app = await openApp({ game: start, size: [100, 24] });
  expect(app.text).toMatch(/Board 1 +Ann +v Cy[^]*Board 2 +\w+ +v \w+/);
  await app.press('enter');
  expect(app.text).toMatch(/Board 1 · Round 1[^]*1 Ann \(White\) +v +2 Cy \(Black\)/);
  await app.press('d');
  expect(app.text).toMatch(/Board 2[^]*Ann +½-½ Cy/);

  const text = await printed(refereeing({}, start).playOn(betterSeed, 1).record);
  expect(text).toMatch(/White.*Black[^]*1\s+Ann\s+1\s+1-0\s+Cy\s+0[^]*Bye: Ed/);
  expect(text).toMatch(/1 Ed bye 1[^]*2 Ann 3w1 1[^]*3 Cy 2b0 0/);
});
