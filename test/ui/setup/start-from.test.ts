import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { omit } from 'es-toolkit';
import { expect, test } from 'vitest';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { writeSave } from '../../../source/services/storage/saves/format';
import { withMove } from '../../../source/state/core/history';
import { reducer } from '../../../source/state/reducer';
import { sameAgain } from '../../../source/state/setup/new-tournament';
import { openApp, stateWith } from '../../support/app';
import { scratchFolder } from '../../support/folders';
import { aTournament } from '../../support/games';
import { aNightOf } from '../../support/nights';
import { betterSeed, refereeing } from '../../support/tournaments';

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

const openAt = (home: string) => openApp({ home });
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
    venueTables: 2,
    bestOf: 3,
  });
  referee.make({ type: 'rename', entrant: 1, name: 'Rob' });
  referee.make({ type: 'latecomer', name: 'Di', opponent: 0 });
  return referee.playOn(betterSeed).record;
}

test("the second time, a hall's night is two keys from the menu, and the third calls a ball", async () => {
  const app = await openAt(homeWith({ record: HALL, secondsPerCall: 9 }));
  await app.press('3');
  expect(app.text).toMatch(/Start from +St Anne, 1 Dec[^]*Last-ball rule +Yes/);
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

test('the second time, a tournament is two keys from the menu, with the players as they stood at the end', async () => {
  const app = await openAt(homeWith({ record: darts() }, { record: HALL }));
  await app.press('5 enter');
  expect(setupIn(app)).toMatchObject({
    title: 'Friday darts',
    entrants: ['Ann', 'Rob', 'Cy', 'Di'],
    format: 'double',
    venueTables: 2,
    bestOf: 3,
    referee: true,
  });
  await app.press('enter 1');
  expect(app.state.session.record.moves).toHaveLength(1);
});

test('each title is offered once, the latest first, and comes back as it was left', async () => {
  const cup = refereeing({ names: ['X', 'Y'], title: 'Cup' }).record;
  const app = await openAt(homeWith({ record: darts() }, { record: cup }, { record: darts() }));
  await app.press('5');
  await app.goTo('Title');
  await app.type('Mine');
  await app.press('up');
  const shown = [];
  for (let turn = 0; turn < 3; turn++) {
    await app.press('right');
    shown.push(/◂ (.*) ▸.*\n.*Title +(.*?) +│/.exec(app.text).slice(1).join(': '));
  }
  expect(shown).toEqual([
    'Cup, 2 Dec: Cup',
    'A blank form: Tournament',
    'Friday darts, 3 Dec: Mine',
  ]);
});

test('a row that had its default follows a change of format', async () => {
  const league = refereeing({ names: ['A', 'B', 'C', 'D'], format: 'round-robin' }).record;
  const app = await openAt(homeWith({ record: league }));
  await app.press('5');
  await app.goTo('Format');
  await app.press('right right');
  await app.start();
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
  expect(app.text).toMatch(/Start from +St Anne[^]*Title +St Anne/);
  expect(app.state.screens.map(({ name }) => name)).toEqual(['menu', 'form']);
});

test('tournaments with one title are a series, with a table in Saved games', async () => {
  const other = refereeing({ names: ['Ann', 'Zed'], title: 'Cup' }).playOn(betterSeed).record;
  const app = await openAt(
    homeWith({ record: other }, { record: darts() }, { record: darts(['Cy', 'Bob', 'Ann']) }),
  );
  await app.press('6 h');
  expect(app.text).toMatch(/Friday darts[^]*The season after 2 events[^]*2 Dec +3 Dec/);
  expect(app.text).toMatch(/1 +Ann +15 +1 +1st +3rd[^]*1 +Cy +15 +1 +3rd +1st[^]*3 +Rob +14 +0 /);
  expect(app.text).not.toContain('Zed');
});

test('an answer for a form that has been closed is dropped', () => {
  const result = { screen: 'form', type: 'start-from', game: { record: HALL } };
  expect(reducer(stateWith(undefined), { type: 'task-done', result })).toEqual(
    stateWith(undefined),
  );
});

test('after --seed, the same event again has a new code', () => {
  const record = aTournament({ names: ['A', 'B'], referee: true }, 'test');
  const form = reducer(stateWith(record, { chosenSeed: 'test' }), { type: 'run-again' });
  const { session } = reducer(form, { screen: 'form', type: 'submit' });
  expect(session.record.setup.randomSeed).toMatch(/^\w{4}-\w{4}-\w{4}$/);
});

test('after a withdrawal from a Swiss of four, the same again has all four and its three rounds', () => {
  const referee = refereeing({ names: ['A', 'B', 'C', 'D'], format: 'swiss', rounds: 3 });
  referee.make({ type: 'withdrawal', entrant: 3 });
  expect(sameAgain(referee.record, 'next').setup).toMatchObject({
    entrants: ['A', 'B', 'C', 'D'],
    rounds: 3,
  });
});

test('the voice and whoever left early are back, and a blank form is blank', async () => {
  const spoken = aNightOf(NINETY, 'usual', {
    title: 'Lounge',
    voice: true,
    voiceStyles: ['repeat', 'slow'],
    inPlay: [[1, 18]],
  });
  const record = withMove(
    spoken,
    { type: 'set-in-play', inPlay: [[7, 18]] },
    { type: 'end-night' },
  );
  const packs = [{ code: spoken.setup.pack, cards: [[1, 18]], title: 'Lounge' }];
  const app = await openApp({ home: homeWith({ record }), packs });
  await app.press('3');
  expect(app.text).toMatch(/Books in play +1-3[^]*Voice +Slow and twice/);
  await app.at('Start from', 'right');
  expect(app.text).toMatch(/A blank form[^]*Cards +Shop-bought[^]*Voice +No/);
  expect(app.text).not.toContain('Lounge');
});

test('the form says who is ticked absent', async () => {
  const entrants = ['Ann', 'Bob', 'Cy'].map((name) => ({ name, absent: name === 'Bob' }));
  const app = await openApp({ nameLists: [{ name: 'Club', entrants }] });
  await app.press('5');
  expect(app.text).toMatch(/Club \(2\)[^]*Absent: Bob/);
});

test('a key in set-up reads none of the saves that are listed', async () => {
  const app = await openAt(homeWith({ record: HALL }, { record: darts() }));
  await app.press('3');
  let reads = 0;
  for (const save of app.state.earlier) {
    const { title } = save;
    Object.defineProperty(save, 'title', { get: () => (reads++, title) });
  }
  await app.press('down down x up right');
  expect([reads, app.text.includes('A blank form')]).toEqual([0, true]);
});
