import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { roomViewOf } from '../../../source/state/app/room';
import { fixturesOf } from '../../../source/state/formats/fixtures';
import { gameNumber } from '../../../source/state/formats/seat-labels';
import { tournamentView } from '../../../source/state/formats/view';
import { titleOf } from '../../../source/state/games/games';
import { chatOf, markdownOf } from '../../../source/state/games/results';
import { readScore } from '../../../source/state/referee/typed-answers';
import { openApp } from '../../support/app';
import { aTournament } from '../../support/games';
import { printed } from '../../support/printed';
import { roomText } from '../../support/room';
import { betterSeed, refereeing } from '../../support/tournaments';

const FOUR = ['Ash', 'Birch', 'Cedar', 'Dale'];
const football = (options = {}) =>
  aTournament({ referee: true, sport: 'football', names: FOUR, ...options });

test('a level score in a knockout stays in the field, and with its penalties is shown as typed everywhere', async () => {
  const app = await openApp({ game: football() });
  await app.type('\r1-1\r');
  expect(app.text).toContain('Add the penalties or tie-break: 1-1 (4-3).');
  expect(app.text).toContain('Score: 1-1_');
  await app.type(' (3-4 pens)\r');
  const { record } = app.state.session;
  for (const text of [app.text, roomText(roomViewOf({ record }))]) {
    expect(text).toMatch(/Ash +1–1 \(3–4\) Dale/);
  }
  for (const text of [markdownOf(record), chatOf(record).join()]) {
    expect(text.replaceAll('\\', '')).toContain('Dale beat Ash 1–1 (4–3)');
  }
  expect(await printed(record)).toMatch(/1 \(3\)\s*Ash\s*1 \(4\)\s*Dale/);
});

test('brackets follow only a level score', () => {
  const { setup } = football();
  expect(readScore('1-1 (4-3 pens)', setup)).toEqual(readScore('1-1 4-3', setup));
  expect(() => readScore('2-1 (4-3)', setup)).toThrow('is not a score');
});

test('penalties add no goals to a table', () => {
  const { record } = refereeing({}, football({ format: 'round-robin' })).score('Ash Dale 1-1 4-3');
  expect(tournamentView(record).standings()[0].lines[0]).toMatchObject({ scored: 1, conceded: 1 });
});

const TEN = [
  "St Mary's",
  'Castle Colts',
  'Dale Reds',
  'Dale Blues',
  'Ivy Lane',
  'Grove Girls',
  'Hill Top',
  'Oak Road',
  'Park Rovers',
  'Mill Street',
];
const day = (options = {}) =>
  football({
    names: TEN,
    format: 'groups',
    groups: 2,
    venueTables: 3,
    startTime: '09:30',
    ...options,
  });

test.each(['09:30', undefined])(
  'starting at %s, scores typed in a row go to the games in the order that they began',
  async (startTime) => {
    const start = day({ startTime });
    const firstThree = tournamentView(start).choices.slice(0, 3);
    const app = await openApp({ game: start });
    await app.type('\r1-0\r\r2-0\r\r9-9\ru\r3-0\r');
    expect(app.state.session.record.moves).toMatchObject(
      firstThree.map(({ game }, at) => ({ entrants: game.seats, sets: [[at + 1, 0]] })),
    );
  },
);

test.each([{}, { format: 'double', groups: undefined }, { groups: 3, thirdPlace: true }])(
  'a timetable numbers its games in time order, with %j',
  (options) => {
    const view = tournamentView(day(options));
    const numbers = fixturesOf(view).map(({ game }) => gameNumber(view, game));
    expect(numbers).toEqual(range(1, numbers.length + 1));
  },
);

test('play-offs have a time of their own, and put the knockout back without renumbering it', () => {
  const referee = refereeing({}, day({ names: TEN.slice(0, 4), advance: 1 }));
  for (const game of referee.open()) referee.rule(game, { type: 'draw' });
  const view = tournamentView(referee.record);
  expect(
    fixturesOf(view).map(({ game, round }) => {
      const { time, table } = view.bookingOf(game);
      return `${time} pitch ${table} #${gameNumber(view, game)} ${round.title}`;
    }),
  ).toEqual([
    '09:30 pitch 1 #1 Group round 1',
    '09:30 pitch 2 #2 Group round 1',
    '09:40 pitch 1 #4 Group A play-off',
    '09:40 pitch 2 #5 Group B play-off',
    '09:50 pitch 1 #3 Final',
  ]);
});

test('questions give a football score as their example, and show a wrong one the way round that it is typed', async () => {
  const app = await openApp({ game: football() });
  await app.press('enter');
  expect(app.text).toContain('such as 2-1.');
  await app.type('0-1\re\r');
  expect(app.text).toMatch(/Ash 0–1 Dale\. What was the result of Ash v Dale\?[^]*2-1,/);
});

test('the chat names all ten teams, with the place in the group that ranked those who went out', () => {
  const { record } = refereeing({}, day({ groups: 3 })).playOn(betterSeed);
  expect(chatOf(record).slice(2, -1)).toEqual([
    "1st St Mary's, champion; 2nd Castle Colts, runner-up",
    '3rd Dale Reds, out in semifinal; 3rd Dale Blues, out in semifinal',
    '5th Grove Girls, out in quarterfinal; 5th Ivy Lane, out in quarterfinal',
    '7th Hill Top, 0 points (3rd in Group A); 7th Oak Road, 0 points (3rd in Group B)',
    '7th Park Rovers, 3 points (3rd in Group C); 10th Mill Street, 0 points (4th in Group C)',
  ]);
});

test('finishing early in groups says how the champion is picked, and the chat gives the points', async () => {
  const { record } = refereeing({}, day()).playOn(betterSeed, 1);
  const app = await openApp({ game: record });
  const rule = 'The title goes to the group leader with the most points per game.';
  await app.press('f');
  expect(app.state.screens.at(-1).lines.join()).toContain(rule);
  await app.press('y');
  const chat = chatOf(app.state.session.record);
  expect(chat[2]).toMatch(
    /^1st [^,]+, 3 points \(1st in Group A\); 2nd [^,]+, 0 points \(1st in Group B\)$/,
  );
  expect(chat.at(-1)).toContain(rule);
});

test('an untitled event is headed by its format, though its plain title stays', async () => {
  const record = football();
  expect((await openApp({ game: record })).text).toContain('Parlour › Knockout');
  expect(roomText(roomViewOf({ record }))).toContain('Parlour › Knockout');
  expect(titleOf(record)).toBe('Paper, Scissors, Rock');
});

test('the final places and the group tables have different titles', async () => {
  const app = await openApp({ game: refereeing({}, day()).playOn(betterSeed, 1).record });
  await app.press('f y v');
  expect(app.text).toMatch(/Final places[^]*Standings/);
});

test('at 80 by 24 the room reads whole names, and which pitch is which', () => {
  const text = roomText(roomViewOf({ record: day() }), 24, 80);
  expect(text).not.toContain('…');
  expect(text).toMatch(/09:30 Pitch 1: Castle Colts v Dale Reds[^]*Up next[^]*09:40 Pitch 1/);
});

test('when a late game could have an empty pitch, the screen points to t', async () => {
  const app = await openApp({
    game: football({ names: TEN.slice(0, 8), venueTables: 2, startTime: '09:30' }),
  });
  await app.type(`z${TEN[0]}\r\r1-0\r`);
  await app.type(`z${TEN[0]}\r`);
  await app.press('down');
  expect(app.text).not.toContain('is free');
  await app.press('up');
  await app.press('/');
  await app.type('Blues\r\r1-0\r');
  expect(app.text).toContain('t: pitch 2 is free');
});
