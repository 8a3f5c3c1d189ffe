import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { omit } from 'es-toolkit';
import { expect, test } from 'vitest';
import { NINETY } from '../../source/engine/bingo/variants/ninety';
import { Memory } from '../../source/services/memory';
import { writeSave } from '../../source/services/saves/format';
import { withMove } from '../../source/state/games/history';
import { reducer } from '../../source/state/reducer';
import { openApp, stateWith } from '../support/app';
import { scratchFolder } from '../support/folders';
import { aNightOf } from '../support/nights';
import { betterSeed, refereeing } from '../support/tournaments';

/** A folder with these games, saved on 1, 2, 3… December. */
function homeWith(...games: object[]) {
  const home = scratchFolder();
  mkdirSync(join(home, 'saves'));
  games.forEach((game, index) =>
    writeFileSync(
      join(home, 'saves', `game-${index}.json`),
      writeSave(game, new Date(2020, 11, index + 1, 12)),
    ),
  );
  return home;
}

const openAt = (home: string) => openApp({ home, ...new Memory(true, () => home).known() });
const setupIn = (app) => app.state.session.record.setup;

const stages = aNightOf(NINETY).setup.programme[0].map((stage, index) => ({
  ...stage,
  prize: `£${5 << index}`,
}));
const HALL = withMove(
  aNightOf(NINETY, 'usual', {
    title: 'St Anne',
    programme: [stages],
    lastBall: true,
    inPlay: [[1, 60]],
  }),
  { type: 'set-in-play', inPlay: [[1, 66]] },
  { type: 'end-night' },
);

function darts(names = ['Ann', 'Bob', 'Cy']) {
  const referee = refereeing({
    names,
    title: 'Friday darts',
    format: 'double',
    tables: 2,
    bestOf: 3,
  });
  referee.make({ type: 'rename', entrant: 1, name: 'Rob' });
  referee.make({ type: 'latecomer', name: 'Di', opponent: 0 });
  return referee.playOn(betterSeed).record;
}

test("the second time, a hall's night is three keys from the menu, and the fourth calls a ball", async () => {
  const app = await openAt(homeWith({ record: HALL, secondsPerCall: 9 }));
  await app.press('3 right');
  expect(app.text).toMatch(/Start from +◂ St Anne, 1 Dec/);
  expect(app.text).toMatch(/One line +£5[^]*Full house +£20/);
  await app.press('enter space');
  expect(app.text).toContain('call 1 of 90');
  expect(omit(setupIn(app), ['randomSeed'])).toEqual({
    ...omit(HALL.setup, ['randomSeed']),
    inPlay: [[1, 66]],
    voiceStyles: [],
    skipsUnused: false,
  });
  expect(setupIn(app).randomSeed).not.toBe(HALL.setup.randomSeed);
  expect(app.state.secondsPerCall).toBe(9);
});

test('the second time, a tournament is three keys from the menu, with the players as they stood at the end', async () => {
  const app = await openAt(homeWith({ record: darts() }, { record: HALL }));
  await app.press('5 right enter');
  expect(setupIn(app)).toMatchObject({
    title: 'Friday darts',
    entrants: ['Ann', 'Rob', 'Cy', 'Di'],
    format: 'double',
    tables: 2,
    bestOf: 3,
    referee: true,
  });
  await app.press('enter 1');
  expect(app.state.session.record.moves).toHaveLength(1);
});

test('each title is offered once, the latest first, and a blank form comes back as it was typed', async () => {
  const cup = refereeing({ names: ['X', 'Y'], title: 'Cup' }).record;
  const app = await openAt(homeWith({ record: darts() }, { record: cup }, { record: darts() }));
  await app.press('5 down');
  await app.type('Mine');
  await app.press('up');
  const shown = [];
  for (let turn = 0; turn < 3; turn++) {
    await app.press('right');
    shown.push(/◂ (.*) ▸.*\n.*Title +(.*?) +│/.exec(app.text).slice(1).join(': '));
  }
  expect(shown).toEqual([
    'Friday darts, 3 Dec: Friday darts',
    'Cup, 2 Dec: Cup',
    'A blank form: Mine',
  ]);
});

test('a row that had its default follows a change of format', async () => {
  const league = refereeing({ names: ['A', 'B', 'C', 'D'], format: 'round-robin' }).record;
  const app = await openAt(homeWith({ record: league }));
  await app.press('5 right');
  await app.goTo('Format');
  await app.press('right right enter');
  expect(setupIn(app)).toMatchObject({
    format: 'swiss',
    tieBreaks: ['median-buchholz', 'head-to-head'],
  });
});

test('Saved games and a finished game set it up again with one key', async () => {
  const app = await openAt(homeWith({ record: HALL }));
  await app.press('6 y');
  expect(app.text).toMatch(/Title +St Anne/);
  await app.press('enter space f y y');
  expect(app.text).toMatch(/Start from +◂ St Anne ▸[^]*Title +St Anne/);
  expect(app.state.screens.map(({ name }) => name)).toEqual(['menu', 'form']);
});

test('tournaments with one title are a series, with a table in Saved games', async () => {
  const other = refereeing({ names: ['Ann', 'Zed'], title: 'Cup' }).playOn(betterSeed).record;
  const app = await openAt(
    homeWith({ record: other }, { record: darts() }, { record: darts(['Cy', 'Bob', 'Ann']) }),
  );
  await app.press('6 h');
  expect(app.text).toMatch(/Friday darts +A series of 2 tournaments/);
  expect(app.text).toMatch(/Ann +★ 1 +2 +4 +2/);
  expect(app.text).not.toContain('Zed');
});

test('an answer for a form that has been closed is dropped', () => {
  const result = { screen: 'form', type: 'start-from', game: { record: HALL } };
  expect(reducer(stateWith(undefined), { type: 'task-done', result })).toEqual(
    stateWith(undefined),
  );
});
