import { expect, test } from 'vitest';
import { documentOf } from '../../../source/plain/games';
import { writeSave } from '../../../source/services/storage/saves/format';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { roomViewOf } from '../../../source/state/app/room';
import { appointmentsOf } from '../../../source/state/formats/fixtures';
import { tournamentView } from '../../../source/state/formats/view';
import { markdownOf } from '../../../source/state/games/results';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aTournament } from '../../support/games';
import { roomText } from '../../support/room';
import { refereeing } from '../../support/tournaments';

const names = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const knockout = (options = {}) =>
  aTournament({ referee: true, names, venueTables: 2, ...options });
const atTables = (record) =>
  tournamentView(record).choices.flatMap(({ table, game }) =>
    table ? [`${table} ${names[game.seats[0]]}`] : [],
  );

test('somebody who is away gives up their table, in a save and for the room, until they are back', async () => {
  const app = await openApp({ game: knockout() });
  const record = () => app.state.session.record;
  await app.press('z enter');
  expect(app.text).toMatch(/Away: Ann[^]*Ann +v Hal[^]*Ann is away/);
  expect(atTables(readSave(writeSave({ record: record() }, new Date())).record)).toEqual([
    '1 Cy',
    '2 Bob',
  ]);
  expect(roomText(roomViewOf({ record: record() }))).toContain('Away: Ann');
  expect(markdownOf(record())).toMatch(/Away\s+- Ann/);
  await app.press('z');
  expect(app.text).toContain('❯ Ann · away');
  await app.press('enter enter 1');
  expect(atTables(record())).toEqual(['1 Cy', '2 Ann']);
  await app.press('u u u');
  expect(app.text).not.toContain('Away');
});

test('t puts the game that is pointed at on a table, and the game there waits again', async () => {
  const app = await openApp({ game: knockout({ sport: 'darts' }) });
  await app.press('down*3 t');
  expect(app.text).toContain('Which board for Di v Ed?');
  await app.type('2\r');
  expect(app.text).toContain('Di v Ed is on board 2.');
  expect(atTables(readSave(writeSave(app.state.session, new Date())).record)).toEqual([
    '1 Ann',
    '2 Di',
  ]);
});

test('plain mode takes away, back and table, and gives the times', () => {
  const { stdout } = newMachine().run(
    `tournament --referee --players ${names.join()} --tables 2 --start 9:30 --minutes 15`,
    'away\nann\nback\n1\ntable\nDi\n3\n1\n',
  );
  expect(stdout).toMatch(
    /09:30 Table 1: Ann v Hal[^]*Ann is away\.[^]*09:45 Table 1: Cy v Flo[^]*Away: Ann[^]*Ann is back\.[^]*from 1 to 2[^]*Di v Ed is on table 1\./,
  );
});

test.each([
  ['--start 10:00', '--start makes a timetable, so it needs --tables.'],
  ['--tables 2 --start 25:00', 'such as 10am'],
])('%s is refused', (flags, message) => {
  expect(newMachine().run(`tournament --referee ${flags}`).stderr).toContain(message);
});

test('the schedule has the games whose players are known, at times that no result or correction moves', () => {
  const referee = refereeing({}, knockout({ startTime: '23:40', minutes: 20 }));
  referee.score('Ann Hal 1-0', 'Di Ed 1-0');
  const game = (time, table, round, ...players) => ({
    time,
    table,
    stage: 'knockout',
    round,
    players,
  });
  const waiting = [game('23:40', 2, 1, 'Bob', 'Gus'), game('00:00', 1, 1, 'Cy', 'Flo')];
  expect(documentOf(referee.record).schedule).toEqual([
    ...waiting,
    game('00:20', 1, 2, 'Ann', 'Di'),
  ]);
  referee.make({
    type: 'new-result',
    round: 1,
    entrants: [0, 7],
    ruling: { type: 'point', winner: 1 },
  });
  expect(documentOf(referee.record).schedule).toEqual([
    ...waiting,
    game('00:20', 1, 2, 'Hal', 'Di'),
  ]);
  expect(markdownOf(referee.record)).toContain('00:20 Table 1: Hal v Di');
});

test("a team's own list has its games, and those that its group leads to", () => {
  const view = tournamentView(knockout({ format: 'groups', startTime: '10:00' }));
  expect(appointmentsOf(view)[0].map(({ condition }) => condition)).toEqual([
    undefined,
    undefined,
    undefined,
    'If you are A1',
    'If you are A2',
  ]);
});
