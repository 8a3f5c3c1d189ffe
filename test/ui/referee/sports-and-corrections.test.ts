import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { documentOf } from '../../../source/plain/games';
import { writeSave } from '../../../source/services/storage/saves/format';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { roomViewOf } from '../../../source/state/app/room';
import { verifyTournament } from '../../../source/state/formats/verify';
import { chatOf, markdownOf, resultsGrid } from '../../../source/state/games/results';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aTournament } from '../../support/games';
import { roomText } from '../../support/room';
import { betterSeed, refereeing } from '../../support/tournaments';

const FOUR = ['Ann', 'Bob', 'Cy', 'Di'];
const resumed = (record) => {
  const read = readSave(writeSave({ record }, new Date())).record;
  verifyTournament(read);
  return read;
};

describe('a sport', () => {
  test.each([
    [
      'chess',
      'swiss',
      {
        points: [1, 0.5, 0],
        tieBreaks: ['buchholz-cut-1', 'buchholz', 'sonneborn-berger', 'head-to-head'],
        sides: true,
      },
    ],
    ['chess', 'round-robin', { tieBreaks: ['sonneborn-berger', 'head-to-head'] }],
    [
      'football',
      'groups',
      {
        points: [3, 1, 0],
        tieBreaks: ['difference', 'score', 'head-to-head'],
        sides: true,
        scores: true,
      },
    ],
    [
      'table-tennis',
      'round-robin',
      { tieBreaks: ['head-to-head', 'sets-ratio', 'points-ratio'], bestOf: 3, scores: true },
    ],
    ['darts', 'knockout', { scores: true, bestOf: 1 }],
  ])('%s in a %s sets its rules', (sport, format, expected) => {
    expect(aTournament({ referee: true, sport, format }).setup).toMatchObject(expected);
  });

  test('implies a referee, gives its words, and gives way to any other option', () => {
    const { stdout } = newMachine().run(
      'tournament --sport football --players A,B --format round-robin --tables 1 --points 2,1,0',
      '0\n3-1\n',
    );
    expect(stdout).toContain('Pitch 1: ');
    expect(stdout).toMatch(/F +A +\+\/- +Pts\n1 +\w +1 +1 +(0 +)+3 +1 +\+2 +2\n/);
  });

  test.each([
    ['1-0\r', 'A'],
    ['0-1\r', 'B'],
    ['½-½\r', null],
    ['1/2-1/2\r', null],
  ])('in chess, %j is a result and not a score', async (typed, winner) => {
    const app = await openApp({
      game: aTournament({
        referee: true,
        sport: 'chess',
        sides: false,
        format: 'round-robin',
        names: ['A', 'B'],
      }),
    });
    await app.type(`\r${typed}`);
    expect(documentOf(app.state.session.record).matches[0]).toEqual({
      stage: 'league',
      round: 1,
      players: ['A', 'B'],
      winner,
    });
  });
});

describe('a correction that would clear later games', () => {
  /** Ann and Bob went through from the one group, and Ann won the final. Really Cy had beaten Bob. */
  const played = () =>
    refereeing({ names: FOUR, format: 'groups', scores: true }).score(
      'Ann Bob 1-0',
      'Ann Cy 1-0',
      'Ann Di 1-0',
      'Bob Di 1-0',
      'Cy Di 1-0',
      'Bob Cy 2-1',
      'Ann Bob 3-0',
    );

  async function corrected() {
    const app = await openApp({ game: played().record });
    // A finished game opens as a replay, and g goes to its end.
    await app.press('g e');
    await app.goTo('.*Bob beat Cy');
    await app.type('\r1-2\r');
    expect(app.text).toMatch(/clears 1 later result: Ann v Bob[^]*k keep the draw/);
    await app.press('k');
    return app;
  }

  test('can keep the draw: the table is right, the final stands, and every report says so', async () => {
    const record = resumed((await corrected()).state.session.record);
    const { tables, matches, champion } = documentOf(record);
    expect(tables[0].standings.map(({ name, points }) => [name, points])).toEqual([
      ['Ann', 3],
      ['Cy', 2],
      ['Bob', 1],
      ['Di', 0],
    ]);
    expect([champion, matches.at(-1).players]).toEqual(['Ann', ['Ann', 'Bob']]);
    expect(matches.filter((match) => match.laterGamesStand)).toMatchObject([
      { winner: 'Cy', score: [1, 2] },
    ]);
    expect(resultsGrid(record)[2].slice(0, 4)).toEqual([2, 'Bob', 1, 'Runner-up']);
    for (const text of [markdownOf(record), chatOf(record).join()])
      expect(text).toMatch(/Cy beat Bob 2–1 \\?\(corrected; later games stand/);
    expect(roomText(roomViewOf({ record }), 40)).toContain('stands as played');
  });

  test('is taken back by undo, and outlasts a correction of another game', async () => {
    const app = await corrected();
    const { record } = app.state.session;
    await app.press('u');
    expect(documentOf(app.state.session.record)).toEqual(documentOf(played().record));
    const referee = refereeing({}, record);
    referee.make({
      type: 'new-result',
      ...referee.games()[0].id,
      ruling: { type: 'score', sets: [[5, 0]] },
    });
    expect(
      documentOf(resumed(referee.record)).matches.filter((match) => match.laterGamesStand),
    ).toHaveLength(1);
  });

  test('is offered in plain mode, in a knockout too', () => {
    const { stdout } = newMachine().run(
      'tournament --players Ann,Bob,Cy,Di,Ed,Flo,Gus,Hal --referee',
      `${'0\n1\n1\n1\n2\n1\n3\n1\n0\n1\n'}correct\n5\nk\n1\n1\n0\n1\n`,
    );
    expect(stdout).toMatch(
      /later games stand\.[^]*Hal beat Ann \(corrected; later games stand\)\.\nChampion: Ann/,
    );
  });
});

describe('finishing early', () => {
  test.each([
    ['round-robin', 1, ['Ann']],
    ['round-robin', 2, ['Ann', 'Bob']],
    ['swiss', 2, ['Ann', 'Bob']],
    ['groups', 2, ['Ann', 'Bob']],
    ['knockout', 1, ['Ann']],
    ['double', 4, ['Ann', 'Bob', 'Cy']],
  ])('a %s after %i games is won by %j', async (format, games, champions) => {
    const start = refereeing({ names: FOUR, format, venueTables: 2 }).playOn(
      betterSeed,
      games,
    ).record;
    const app = await openApp({ game: start });
    await app.press('f y');
    const record = resumed(app.state.session.record);
    expect(documentOf(record)).toMatchObject({
      finished: true,
      finishedEarly: true,
      champions,
      champion: champions.length > 1 ? null : 'Ann',
    });
    expect(resultsGrid(record).filter(([place]) => place === 1)).toHaveLength(champions.length);
    for (const text of [app.text, roomText(roomViewOf({ record }))])
      expect(text).toMatch(new RegExp(`hampions?: ${champions.join(', ')}`));
    await app.press('u');
    expect(documentOf(app.state.session.record)).toEqual(documentOf(start));
  });

  test('a group that has not played has no share in the title', () => {
    const referee = refereeing({ names: [...'ABCDEFGH'], format: 'groups' }).playOn(betterSeed, 1);
    referee.make({ type: 'finish' });
    expect(documentOf(referee.record).champions).toEqual(['A']);
  });

  test('works in plain mode', () => {
    const { stdout, status } = newMachine().run(
      'tournament --players A,B,C --referee --format round-robin',
      '0\n1\nfinish\ny\n',
    );
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(
        /Finished early, as things stood\.\n.*points per game\.\nChampion: \w\n/,
      ),
    ]);
  });
});

test('results for a chat are a few plain lines, on screen with no border and from export', async () => {
  const { record } = refereeing({
    names: FOUR,
    format: 'round-robin',
    title: 'Friday',
    scores: true,
  }).score('Ann Di 3-1', 'Bob Cy 2-2');
  const expected = [
    'Friday',
    'Round robin · game 3 of 6',
    '1st Ann, 1 point',
    '2nd Bob, 0.5 points',
    '2nd Cy, 0.5 points',
    '4th Di, 0 points',
    'Latest: Bob and Cy drew 2–2; Ann beat Di 3–1',
  ];
  const machine = newMachine();
  writeFileSync(join(machine.home, 'cup.json'), writeSave({ record }, new Date()));
  const lines = machine.run('export cup.json --format chat').stdout.trimEnd().split('\n');
  expect(lines).toEqual([...expected, expect.stringMatching(/^Next: \w+ v \w+; /)]);
  const app = await openApp({ game: record });
  await app.press('S up enter');
  expect(app.text).toContain(`\n${lines.join('\n')}`);
});

test.each(['knockout', 'double', 'groups', 'swiss'])(
  'a %s of 64 is about ten lines in a chat at every stage',
  (format) => {
    const referee = refereeing({
      names: Array.from({ length: 64 }, (_, index) => `P${index}`),
      format,
    });
    for (const games of [0, 40, 60, Infinity]) {
      expect(chatOf(referee.playOn(betterSeed, games).record).length).toBeLessThanOrEqual(12);
    }
  },
);
