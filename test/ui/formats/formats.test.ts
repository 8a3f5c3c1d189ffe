import { render } from 'ink-testing-library';
import { createElement } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import { FORMAT_NAMES } from '../../../source/engine/formats/moves';
import { PSR } from '../../../source/engine/tournament/psr';
import { movesMade } from '../../../source/state/core/history';
import { listOf } from '../../../source/state/core/remembered';
import { tournamentView } from '../../../source/state/formats/view';
import { unstyled } from '../../../source/text/width';
import { AreaContext } from '../../../source/ui/display';
import { RefereedRoom } from '../../../source/ui/referee/room';
import { openApp } from '../../support/app';
import { aTournament } from '../../support/games';
import { betterSeed, refereeing } from '../../support/tournaments';

const FOUR = ['Ann', 'Bob', 'Cy', 'Di'];
const league = (options = {}) =>
  aTournament({ names: FOUR, format: 'round-robin', scores: true, ...options });
const movesOf = (app: Awaited<ReturnType<typeof openApp>>) => movesMade(app.state.session!.record);

test('set-up compares the formats on the tables that there are, and starts the draw as it was arranged', async () => {
  const app = await openApp({ nameLists: [listOf(PSR.NAMES, 'Club')] });
  await app.press('5 down*5 right*3');
  await app.goTo('Tables');
  await app.press('2');
  expect(app.text).toMatch(
    /Knockout +15 +1 +1h20[^]*Round robin +120 +15 +10h[^]*Groups +31 +3 +2h40/,
  );
  expect(app.text).toContain('A: Ada, Hugo, Imogen, Pip');
  await app.goTo('Seeds');
  await app.press('enter ]');
  expect(app.text).toContain('A: Bertie, Hugo, Imogen, Pip');
  await app.press('s');
  const order = app.text.match(/(?<=^│[❯ ] +\d+ )\w+/gm);
  expect(order!.slice(0, 3)).not.toEqual(['Bertie', 'Ada', 'Clara']);
  await app.press('enter');
  await app.start();
  expect(app.state.session!.record.setup).toMatchObject({
    entrants: order,
    format: 'groups',
    venueTables: 2,
  });
});

test.each([
  ['21-17', [[21, 17]]],
  ['21 17', [[21, 17]]],
  ['7:21', [[7, 21]]],
  [
    '11-9, 3-11 11:5',
    [
      [11, 9],
      [3, 11],
      [11, 5],
    ],
  ],
])('%s is recorded as a score, left player first', async (typed, sets) => {
  const app = await openApp({ game: league() });
  await app.type(`\r${typed}\r`);
  expect(movesOf(app)).toMatchObject([{ type: 'score', entrants: [0, 3], sets }]);
});

test('equal scores are a draw in a table, and are refused in a bracket', async () => {
  const table = await openApp({ game: league() });
  await table.type('\r2-2\r');
  expect(table.text).toMatch(/Ann +1 +0 +1 +0 +0 +0\.5/);
  const bracket = await openApp({ game: league({ format: 'double' }) });
  await bracket.type('\r2-2\r');
  expect(bracket.text).toContain('Somebody has to win');
  expect(movesOf(bracket)).toEqual([]);
});

test.each([
  ['21-17', {}, [21, 17]],
  ['21 17', {}, [21, 17]],
  ['2-1', {}, [2, 1]],
  ['9-11', {}, [9, 11]],
  ['2:1', { bestOf: 3 }, [2, 1]],
  ['15-21', { names: ['Ann', 'Bob'] }, [15, 21]],
])(
  '%s typed where a winner is asked for is caught, and becomes the score (%j)',
  async (typed, options, set) => {
    const app = await openApp({ game: aTournament({ names: FOUR, referee: true, ...options }) });
    await app.type(`\r${typed}`);
    expect(app.text).toMatch(new RegExp(`(❯|Score:) ${typed}`));
    await app.press('enter');
    if (app.text.includes('Change that to')) await app.press('y');
    expect(tournamentView(app.state.session.record).lastGame.sets).toEqual([set]);
  },
);

test('a referee has each game once, typed seeds still work, and the forfeit hint is whole', async () => {
  const app = await openApp({ game: aTournament({ referee: true }) });
  expect(app.text.match(/\w +v \w/g)).toHaveLength(8);
  expect(app.text).not.toContain('Seed number');
  await app.type('12\r');
  expect(app.text).toMatch(
    /Press 1 for Dmitri, 2 for Mabel[^]*For a forfeit: ← or → to whoever gives up, then x. If both do: b./,
  );
});

test("the room has its tables, its next games and its title, and a name finds somebody's game", async () => {
  const names = [...FOUR, 'Ed', 'Zoë'];
  const app = await openApp({ game: league({ names, venueTables: 2, title: 'Friday' }) });
  expect(app.text).toMatch(
    /› Friday[^]*Table 1 +Ann v Zoë[^]*Table 2 +Bob v Ed[^]*Up next.*\n│ +Cy +v Di/,
  );
  await app.type('/zoe\r\r21-3\r');
  expect(app.text).toMatch(/Table 1 +Cy +v Di[^]*Table 2 +Bob v Ed[^]*Ann 21–3 Zoë/);
});

test('a correction changes a score, and says first which later results it clears', async () => {
  const app = await openApp({ game: league({ format: 'knockout' }) });
  await app.type('\r2-0\r\r2-0\r\r\r2-0\re');
  await app.press('end enter');
  await app.type('xx\r');
  expect(app.text).toMatch(
    /Ann beat Di 2–0. Change that to: Ann and Di both forfeited\?[^]*This clears 1 later result: Ann v Bob/,
  );
  await app.press('y');
  expect(app.text).toContain('Champion: Bob');
});

test('a withdrawal and a latecomer each say what they will do', async () => {
  const app = await openApp({ game: league() });
  await app.press('x enter');
  expect(app.text).toContain('This forfeits 3 games: Ann v Di, Ann v Cy, Ann v Bob.');
  await app.type('ylBob\r');
  expect(app.text).toContain('Bob is signed up already. Let Bob (2) join?');
  await app.press('y');
  expect(app.text).toMatch(/game 5 of 10[^]*5 Ann +4 +0 +0 +4 +0 +withdrew/);
});

test('a double elimination follows the play from one bracket to the other, and v turns to either', async () => {
  const app = await openApp({ game: aTournament({ format: 'double' }) });
  await app.press('enter*12 z');
  expect(app.text).toContain("╭ Losers' bracket");
  await app.press('b v');
  expect(app.text).toContain("╭ Winners' bracket");
  app.resize([140, 45]);
  await app.see(/╭ Winners' bracket[^]*╭ Losers' bracket/);
});

test.each(FORMAT_NAMES)(
  'the room sees %s without its game code, under way and at its end',
  (format) => {
    const referee = refereeing({ names: FOUR, format, venueTables: 1 });
    const shown = () => {
      const { record } = referee;
      const room = createElement(RefereedRoom, {
        record: { ...record, setup: { ...record.setup, randomSeed: 'SECRET' } },
      });
      const ink = render(createElement(AreaContext, { value: { width: 80, height: 23 } }, room));
      onTestFinished(ink.unmount);
      return unstyled(ink.lastFrame()!);
    };
    referee.playOn(betterSeed, 1);
    expect(shown()).toMatch(/Table 1: Bob v [^]*Ann +beat/);
    referee.playOn(betterSeed);
    expect(shown()).toContain('★ Champion: Ann ★');
    expect(shown()).not.toContain('SECRET');
  },
);

test('a score typed at the list goes to the game that was highlighted, and not to a seed', async () => {
  const app = await openApp({ game: league() });
  await app.press('down');
  await app.type('3-11\r');
  expect(movesOf(app)).toMatchObject([{ type: 'score', entrants: [1, 2], sets: [[3, 11]] }]);
});

test('nobody is twice among the games that could start next', async () => {
  const app = await openApp({
    game: league({ names: [...'ABCDEFGHIJK'], format: 'groups', venueTables: 1 }),
  });
  const next = [...app.text.split('Up next')[1].matchAll(/([A-K]) v ([A-K])/g)].slice(0, 4);
  expect(new Set(next.flatMap(([, left, right]) => [left, right])).size).toBe(8);
});

test('a forfeit parts nobody in a table without scores, so three who are level play off', () => {
  const referee = refereeing({ names: FOUR.slice(0, 3), format: 'round-robin' });
  const rulings = [
    { type: 'point', winner: 0 },
    { type: 'forfeit', winner: 1 },
    { type: 'point', winner: 0 },
  ];
  referee.games().forEach((game, at) => referee.rule(game, rulings[at]));
  expect(referee.engine.schedule.currentRound!.plan.stage).toBe('play-off');
});

test.each([4, 5, 6])("latecomers to a league of %i leave round 1's games in round 1", (count) => {
  const referee = refereeing({ names: [...'ABCDEF'].slice(0, count), format: 'round-robin' });
  referee.playOn(betterSeed, count >> 1);
  for (const name of 'XYZ') {
    referee.make({ type: 'latecomer', name });
    expect(tournamentView(referee.record).rounds[0].playedCount).toBe(count >> 1);
  }
});

test('with three through from each of two groups, nobody opens against their own group', () => {
  const referee = refereeing({ names: [...'ABCDEFGH'], format: 'groups', advance: 3 }).playOn(
    betterSeed,
    12,
  );
  const isInA = (entrant: number) => referee.engine.format.standings[0].entrants.includes(entrant);
  expect(referee.open().map(({ id }) => id.entrants.filter(isInA).length)).toEqual([1, 1]);
});
