import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { documentOf } from '../../../source/plain/games';
import { writeSave } from '../../../source/services/storage/saves/format';
import { loadSave, readSave } from '../../../source/services/storage/saves/read-save';
import { roomViewOf } from '../../../source/state/app/room';
import { fixturesOf } from '../../../source/state/formats/fixtures';
import { tournamentView } from '../../../source/state/formats/view';
import { markdownOf } from '../../../source/state/games/results';
import { sameAgain } from '../../../source/state/setup/new-tournament';
import { unlessRefused } from '../../../source/text/input-error';
import { readTime } from '../../../source/text/numbers';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { fixture } from '../../support/folders';
import { printed } from '../../support/printed';
import { roomText } from '../../support/room';
import { refereeing } from '../../support/tournaments';

const TEAMS = ['Castle Utd Blues', 'Castle Utd Reds', 'Kites', 'Rooks', 'Wrens', 'Owls'];
const day = () =>
  refereeing({
    names: TEAMS,
    sport: 'football',
    format: 'round-robin',
    venueTables: 2,
    startTime: '10:00',
    minutes: 15,
  });
const timesIn = (record) =>
  fixturesOf(tournamentView(record)).map(({ game }) => tournamentView(record).bookingOf(game).time);

test.each([
  ['10am', '10:00'],
  ['7.30 P.M.', '19:30'],
  ['12am', '00:00'],
  ['12:15pm', '12:15'],
  ['9h05', '09:05'],
  ['7', undefined],
  ['13pm', undefined],
])('%s is %s', (text, time) => {
  expect(unlessRefused(() => readTime(text))).toBe(time);
});

test('a delay moves the unplayed games, on screen, for the room and on paper, until it is undone', async () => {
  const app = await openApp({ game: day().record });
  await app.type('\r1-0\rr20\r10\r');
  const { record } = readSave(writeSave(app.state.session, new Date()));
  expect(timesIn(record).slice(0, 5)).toEqual(['10:00', '10:20', '10:30', '10:30', '10:40']);
  expect(documentOf(record).schedule[0].time).toBe('10:20');
  expect(roomText(roomViewOf({ record }))).toContain('10:20');
  expect(await printed(record)).toContain('10:00 to 11:40');
  await app.type('r5\r\r');
  expect(timesIn(app.state.session.record).slice(0, 3)).toEqual(['10:00', '10:25', '10:35']);
  await app.press('u u');
  expect(timesIn(app.state.session.record).slice(0, 3)).toEqual(['10:00', '10:00', '10:15']);
});

test('a plain referee can put the timetable back at any question', () => {
  const { stdout } = newMachine().run(
    'tournament --referee --players A,B,C,D --tables 1 --start 10am',
    '0\ndelay\n30\n\n',
  );
  expect(stdout).toContain('The next game is at 10:30, and play ends at 11:00.');
});

test('at 80×24, teams from one club are told apart by the word that differs', async () => {
  const { text } = await openApp({ game: day().record });
  expect(text).toMatch(/… Blues[^]*Reds|Reds[^]*… Blues/);
  expect(text).not.toMatch(/…\w/);
});

test('Esc from a game that is half recorded leaves the cursor on it', async () => {
  const app = await openApp({
    game: refereeing({ names: [...'ABCD'], venueTables: 2, bestOf: 3 }).record,
  });
  await app.press('down enter 1 esc');
  expect(app.text).toMatch(/❯ (Table )?2 +B +v C/);
});

test.each([
  ['y', ['Wrens']],
  ['x', []],
])(
  'finishing early with %s goes by points per game, or has no champion',
  async (key, champions) => {
    const { record } = refereeing({
      names: TEAMS.slice(2).concat('Larks'),
      sport: 'football',
      format: 'round-robin',
    }).score(
      'Kites Rooks 1-0',
      'Kites Owls 1-0',
      'Kites Larks 1-1',
      'Wrens Rooks 1-0',
      'Wrens Owls 1-0',
    );
    const app = await openApp({ game: record });
    await app.press('f');
    expect(app.text).toMatch(/is by points[^]*Champion: Wrens/);
    await app.press(key);
    const finished = readSave(writeSave(app.state.session, new Date())).record;
    expect(documentOf(finished)).toMatchObject({ finished: true, champions });
    expect(markdownOf(finished)).toMatch(/Wrens.* 6 +\| 3\.00[^]*Kites.* 7 +\| 2\.33/);
  },
);

test("a repeat of an event from 1.2 has today's rules for its sport", () => {
  const { record } = loadSave(fixture('saves-v3/tournament-table-tennis.json'));
  expect(record.setup).toMatchObject({
    points: [1, 0.5, 0],
    tieBreaks: ['head-to-head', 'sets', 'difference'],
  });
  expect(sameAgain(record, 'next').setup).toMatchObject({
    forfeitPoints: 0,
    tieBreaks: ['head-to-head', 'sets-ratio', 'points-ratio'],
  });
});

test('a season is on screen at the end of an event, for the room, and in every export', async () => {
  const machine = newMachine();
  const night = async (players: string, flags = '') => {
    const host = await machine.open(
      `tournament --referee --title Darts --players ${players} ${flags}`,
    );
    await host.press('\r1\r1\r1', 'Champion');
    return host;
  };
  await (await night('Mick,Jo,Al,Bo')).quit();
  const host = await night('jo,Al,Mick,Cy', '--season-points 5,3,1');
  const room = await machine.open(`watch ${machine.json('saves').saves[0].id}`, {
    until: 'The season after 2 events',
  });
  expect(room.text).toMatch(/Jo +8 +1 +2nd +1st/);
  await host.press('\r', /Jo +8 +1 +2nd +1st/);
  await host.press('S\r', 'darts-season.pdf');
  const { text } = await extractText(
    new Uint8Array(readFileSync(join(machine.home, 'darts-season.pdf'))),
  );
  expect(text.join()).toMatch(/Mick 6 1 1st 3rd/);
  expect(machine.json('export --series')).toMatchObject({
    title: 'Darts',
    events: [{ id: expect.any(String), savedAt: expect.any(String) }, {}],
    standings: [
      { place: 1, name: 'Jo', points: 8, places: [2, 1], titles: 1 },
      { place: 2, name: 'Mick', points: 6 },
      { place: 3, name: 'Al', points: 4 },
      { place: 4, name: 'Bo', places: [3, null] },
      { place: 4, name: 'Cy', places: [null, 3] },
    ],
  });
  for (const format of ['text', 'csv', 'markdown', 'chat']) {
    expect(machine.run(`export --series --format ${format}`).stdout).toMatch(/Jo\W+8[^]*Mick\W+6/);
  }
});
