import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compact, range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { expect, test } from 'vitest';
import { pagesOf } from '../../../source/state/cards/job';
import { exactBigText } from '../../../source/ui/drawing/lettering';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aNightOf, LONG_WORDS, wordsVariant } from '../../support/nights';
import { KEY } from '../../support/terminal';

test('a teacher pastes words and plays them, and the rows that do not apply are not shown', async () => {
  const app = await openApp();
  await app.press('2');
  expect(app.text).not.toContain('Card  ');
  await app.at('Kind', 'left');
  await app.goTo('Words');
  await app.press('enter');
  await app.send(
    `${range(10)
      .map((index) => `word${index}\tclue${index}`)
      .join('\n')}\nword1`,
  );
  expect(app.text).toContain('Repeated, and counted once');
  await app.press('enter enter');
  await app.start();
  await app.press('space');
  expect(app.state.session.record.setup.variant).toMatchObject({ size: 3, hasFree: true });
  expect(app.text).toMatch(/\[word\d\]/);
});

test('with clues, the answer is kept back until it is asked for', async () => {
  const app = await openApp({ game: aNightOf(LONG_WORDS) });
  await app.press('space');
  const answer = `answer ${/Question (\d+)\?/.exec(app.text)![1]}!`;
  expect(app.text).not.toContain(answer);
  await app.press('enter');
  expect(app.text).toContain(answer);
});

test("tambola's prizes are open together, and each goes to whoever completes it first", () => {
  const machine = newMachine();
  const { pack, cards } = machine.json('cards --balls 90 --count 12 --seed a');
  const [{ balls, winners }] = machine.json(
    `host --pack ${pack} --in-play 1-12 --pattern tambola`,
  ).games;
  const callOf = (ball: number) => balls.indexOf(ball) + 1 || Infinity;
  const firstCall = (measure: (rows: number[][]) => number) =>
    Math.min(...cards.map(({ rows }) => measure(rows.map(compact))));
  expect(Object.fromEntries(winners.map(({ pattern, call }) => [pattern, call]))).toMatchObject({
    'early-five': firstCall(
      (rows) =>
        rows
          .flat()
          .map(callOf)
          .sort((a, b) => a - b)[4],
    ),
    'middle-line': firstCall((rows) => Math.max(...rows[1].map(callOf))),
    'bottom-line': firstCall((rows) => Math.max(...rows[2].map(callOf))),
    'full-house': balls.length,
  });
});

test('a 90-ball night plays a line, two lines and a full house, with nicknames that can be changed', () => {
  const machine = newMachine();
  expect(machine.json('host --balls 90').games[0].stages.map(({ pattern }) => pattern)).toEqual([
    'line',
    'two-lines',
    'full-house',
  ]);
  writeFileSync(join(machine.home, 'ours.csv'), 'Number,Nickname\n22,"swans, two"\n');
  const said = (flags: string) =>
    machine
      .run(`host --balls 90 --cage ${flags}`, '22\nend\n')
      .lines.find((line) => line.startsWith('22,'));
  expect(['', '--no-nicknames', '--nicknames ours.csv'].map(said)).toEqual(
    ['two little ducks: ', '', 'swans, two: '].map(
      (nickname) => `22, call 1 of 90 · ${nickname}all the twos, twenty-two`,
    ),
  );
});

test('--skip-unused calls only the columns that the patterns use', () => {
  const [{ balls }] = newMachine().json('host --pattern corners --skip-unused').games;
  expect(balls.toSorted((a, b) => a - b)).toEqual([...range(1, 16), ...range(61, 76)]);
});

test.each([
  ['cards --balls 90 --words party', 'cannot be used with'],
  ['bingo --size 3 --json', 'needs --words'],
  ['host --balls 90 --skip-unused', 'no columns to skip'],
  ['host --pack 7KYM-BCQB --balls 90', 'is for 75-ball'],
  ['odds --balls 90 --pattern kite', 'for a 90-ball ticket'],
  ['cards --words spanish-animals --size 5', 'need 26 words'],
])('%s is refused with its reason', (command, reason) => {
  expect(newMachine().run(command)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

test('the picker narrows as a name is typed, with a length at once', async () => {
  const app = await openApp({ services: { workOutOdds: async () => undefined } });
  await app.press('3 down*5 enter enter');
  await app.type('kite');
  expect(app.text).toMatch(/❯ Kite +41 [^]*Crazy kite/);
  expect(app.text).not.toContain('Blackout');
  await app.press('enter esc');
  await app.start();
  expect(app.text).toContain('╭ Kite ');
});

test('a pattern is drawn on screen, and kept for the command line', async () => {
  const machine = newMachine();
  const app = await openApp({ home: machine.home });
  await app.press('3 down*5 enter enter + space right space down space r enter');
  await app.type('Hook\r');
  const { patterns } = machine.json('patterns');
  expect(patterns.at(-1)).toMatchObject({
    name: 'Hook',
    shapes: { 0: ['XX...', '.X...', '.....', '.....', '.....'], length: 4 },
  });
  expect(machine.json('host --pattern hook').games[0].stages[0].pattern).toBe('Hook');
});

test('the set-up screen preselects the paper of the locale', async () => {
  const terminal = await newMachine().open('', { env: { LC_ALL: 'en_US.UTF-8' } });
  await terminal.press(`4${KEY.up}\r`, 'bingo-cards.pdf');
  expect(terminal.text).toMatch(/Paper +◂ Letter/);
});

test.each([
  [3, 4, [3, 3, 3]],
  [2, 6, [6]],
  [5, 4, [4, 1, 4, 1, 4, 1]],
])('books of %i at %i a page never straddle sheets', (games, perPage, sizes) => {
  expect(
    pagesOf(
      times(3, () => range(games)),
      perPage,
    ).map(({ length }) => length),
  ).toEqual(sizes);
});

test('too few words are not kept, and the typed ones are there to add to', async () => {
  const app = await openApp();
  await app.press('2');
  await app.at('Kind', 'left down enter');
  await app.goTo('Type a new list');
  await app.type('\rowl\r');
  expect(app.text).toContain('That is 1 word, and the smallest card needs 8');
  await app.type(', b, c, d, e, f, g, h\r\r\r');
  expect(app.state.wordLists[0].words.map(({ word }) => word).join()).toBe('owl,b,c,d,e,f,g,h');
});

test('a phrase with a comma is read back as one call, and a slip is not taken for a winner unasked', async () => {
  const variant = wordsVariant(9, 3, true, (index) => ({ word: `Sorry, number ${index}` }));
  const night = aNightOf(variant, 'usual', { pack: undefined, inPlay: undefined, cage: true });
  const app = await openApp({ game: night });
  await app.type(' sorry, number 1\r\tvSorry, number 1, Sorry, number 2\r');
  expect(app.text).toMatch(/✓ Sorry, number 1 +✗ Sorry, number 2/);
  await app.press('esc');
  await app.type('\tvSory\r');
  expect(app.text).toContain('"Sory" is not in the list of words.');
});

test('a called word is large with its accent, and differs from the word without', () => {
  const [plain, accented] = ['ano', 'año'].map((word) =>
    exactBigText(word, { width: 50, height: 12 }, { hasColor: true, isAscii: false }),
  );
  expect(accented.length).toBeGreaterThan(4);
  expect(accented).not.toEqual(plain);
});

test('a sample card cuts a long word short, and does not break it over two rows', async () => {
  const app = await openApp();
  await app.press('2');
  await app.at('Kind', 'left');
  await app.goTo('Words');
  await app.press('enter');
  await app.send(
    range(25)
      .map((index) => `balloon${index}`)
      .join('\n'),
  );
  await app.press('enter enter');
  expect(app.text.match(/ball…/g)).toHaveLength(24);
});
