import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { uniq } from 'es-toolkit';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { writeSave } from '../../source/services/storage/saves/format';
import { markdownOf, resultsGrid } from '../../source/state/games/results';
import { newMachine } from '../support/cli';
import { aBingo, numberedNames } from '../support/games';
import { betterSeed, refereeing } from '../support/tournaments';

test.each([
  ['knockout', ['knockout']],
  ['double', ['winners', 'losers', 'final']],
  ['round-robin', ['league']],
  ['groups', ['group A', 'group B', 'knockout']],
  ['swiss', ['swiss']],
])('%s gives JSON whose standings follow from its matches', (format, stages) => {
  const document = newMachine().json(
    `tournament --format ${format} --players A,B,C,D,E,F,G,H --seed demo`,
  );
  const matches = document.matches.filter(({ stage }) => stage !== 'play-off');
  expect([document.format, 'rounds' in document, uniq(matches.map(({ stage }) => stage))]).toEqual([
    format,
    format === 'knockout',
    stages,
  ]);
  expect(document.standings[0]).toMatchObject({ place: 1, name: document.champion });
  expect(document.standings.map(({ wins }) => wins)).toEqual(
    document.standings.map(({ name }) => matches.filter(({ winner }) => winner === name).length),
  );
});

test('a plain referee types scores, finds a game, corrects a score and withdraws a player', () => {
  const answers = [
    '0',
    '1',
    '21 17',
    'find',
    'b',
    '5:5',
    'correct',
    '2',
    '17-21',
    'y',
    'withdraw',
    'd',
    'y',
    'find',
    'a',
    'x2',
    '1',
    '1-0',
  ];
  const { stdout, status } = newMachine().run(
    'tournament --format round-robin --scores --tables 1 --points 3,1,0 --players A,B,C,D',
    answers.join('\n'),
  );
  expect(stdout).toMatch(
    /Table 1: A v D\nNext: B v C[^]*"1" is not a score[^]*A wins 21–17![^]*B and C drew 5–5[^]*Change that to: D beat A 21–17\?[^]*This forfeits 2 games/,
  );
  expect([status, stdout.trimEnd().split('\n').at(-1)]).toEqual([0, 'Champion: A']);
});

test.each([
  ['--rounds 3', 'It goes with swiss'],
  ['--format swiss --third-place', 'It goes with knockout or groups'],
  ['--format swiss --rounds 16', 'at most 15 rounds'],
  ['--format groups --advance 5', '5 cannot go through from a group of 4'],
  ['--format groups --points 1,2,3', 'worth more than a loss'],
  ['--tables 2', 'need --referee'],
  [`--format round-robin --players ${numberedNames(65)}`, 'at most 64 players'],
])('an option that does not fit is refused with the reason (%#)', (flags, reason) => {
  expect(newMachine().run(`tournament ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

test('Markdown has the next games, the standings and the results, and names stay text', () => {
  const names = ['*Ann*', 'B|ob', '[Cy](x)', '<Di>'];
  const { record } = refereeing({
    names,
    format: 'round-robin',
    title: '# Cup',
    venueTables: 1,
  }).score('*Ann* <Di> 21-17');
  const machine = newMachine();
  writeFileSync(join(machine.home, 'cup.json'), writeSave({ record }, new Date()));
  const { stdout } = machine.run('export cup.json --format markdown');
  expect(stdout).toContain(
    '# \\# Cup\n\nRound robin · game 2 of 6\n\n## Now playing\n\n- Table 1: B\\|ob v \\[Cy\\](x)\n',
  );
  expect(stdout).toMatch(/^\| 1 +\| \\\*Ann\\\* +\| 1 \| 1 \| 0 \| 0 \| \+4 +\| 1 /m);
  expect(stdout).toContain('## Round 1\n\n- \\*Ann\\* beat \\<Di\\> 21–17\n');
  expect(markdownOf(aBingo())).toMatch(/^\| Place \| Name/m);
});

test('S writes the Markdown to a file', async () => {
  const machine = newMachine();
  await (await machine.open('tournament --players Ann,Bob')).press('Sj\r', 'Written');
  expect(readFileSync(join(machine.home, 'results.md'), 'utf8')).toContain('- Ann v Bob');
});

test('mid-event, the CSV gives no place to anyone still in a knockout', () => {
  const { record } = refereeing({ names: numberedNames(4) }).playOn(betterSeed, 1);
  expect(resultsGrid(record).map(([place]) => place)).toEqual(['Place', '', '', '', 4]);
});

test('a printed sheet has the title, the date, the tables, the scores and the bracket', async () => {
  const machine = newMachine();
  const terminal = await machine.open(
    'tournament --players Ann,Bob,Cy,Di --format groups --scores --title Cup',
  );
  await terminal.press('\r21-17\rS\r', 'Written');
  const { text } = await extractText(
    new Uint8Array(readFileSync(join(machine.home, 'cup-tournament.pdf'))),
  );
  expect(text).toEqual([
    expect.stringMatching(/^Cup\s\d+ \w+ \d{4}[^]*Group A[^]*Ann\s*21\s*17\s*Di/),
    expect.stringContaining('Champion'),
  ]);
});

test('a name that is signed up twice, in any case, gets a notice on the screen', async () => {
  const terminal = await newMachine().open('tournament --players Sam,sam,Bob --referee', {
    until: 'Bracket',
  });
  await terminal.see('Listed more than once');
  expect(terminal.text).toContain('"Sam"');
});
