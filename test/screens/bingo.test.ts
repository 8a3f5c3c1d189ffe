import { expect, test } from 'vitest';
import { openApp } from '../support/app';
import { aBingo, numberedNames } from '../support/games';

test('Enter alone starts the house session, and each key draws one ball', async () => {
  const app = await openApp();
  await app.press('2 enter space enter space');
  expect(app.text).toContain('Game 1 of 10 · ball 3 · 0 of 5 wins');
  for (const name of ['Dracula', 'Wolfman', 'Frankenstein', 'Mr.Hyde', 'VanHelsing'])
    expect(app.text).toContain(`╭ ${name} `);
  expect(app.text).toContain(
    'space ball  w next win  g end game  a auto  b board  u undo  ? help  q quit',
  );
});

test('a win is lit on its card, and the log says who won on which line', async () => {
  const app = await openApp({ game: aBingo({}, 'demo') });
  await app.press('w');
  expect(app.text).toContain('Game 1: There are 1 wins after ball 38  ★ Wolfman, row 5');
  expect(app.text).toContain('< 4><28>>37<<58><67>');
  expect(app.text).toMatch(/╭ Wolfman ─+ ★ ╮/);
});

test('a finished game stays until the next key, and the last leads to the results and another session', async () => {
  const app = await openApp({ game: aBingo({ games: 2 }) });
  await app.press('g');
  expect(app.text).toMatch(/Game 1 of 2[^]*Game over/);
  await app.press('space');
  expect(app.text).toContain('Game 2 of 2 · ball 1 ');
  await app.press('g space');
  const totals = [...app.text.matchAll(/ : (\d+) wins\./g)].map((match) => Number(match[1]));
  expect(app.text).toContain('Results after 2 games:');
  expect(totals).toHaveLength(5);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  await app.press('enter');
  expect(app.text).toContain('Game 1 of 2 · ball 0');
});

test('arrows page through the cards and scroll the log, and b shows the board', async () => {
  const app = await openApp({ game: aBingo({ names: numberedNames(20), winsPerGame: 30 }) });
  await app.press('right');
  expect(app.text).toMatch(/╭ P6 [^]*cards 7–12 of 20/);
  await app.press('g');
  expect(app.text).not.toContain('Starting game 1!');
  await app.send('\x1b[H');
  expect(app.text).toContain('Starting game 1!');
  await app.press('b');
  expect(app.text.match(/\[ ?\d+\]|> ?\d+</g)).toHaveLength(
    Number(/ball (\d+)/.exec(app.text)![1]),
  );
});

test.each([
  ['0', 'whole number from 1'],
  ['-1', 'whole number from 1'],
  ['2.5', 'whole number from 1'],
  ['abc', 'whole number from 1'],
])('a count of %s is refused beside its field, and stays there', async (typed, reason) => {
  const app = await openApp();
  await app.press('2');
  await app.type(`${typed}\r`);
  const lines = app.text.split('\n');
  const field = lines.findIndex((line) => line.includes('❯ Players'));
  expect(lines[field]).toContain(` ${typed} `);
  expect(
    lines
      .slice(field + 1, field + 3)
      .map((line) => line.slice(1, 46).trim())
      .join(' '),
  ).toContain(reason);
});

test('the form takes names with any letters in them, and refuses a target that cannot be reached', async () => {
  const app = await openApp();
  await app.press('2 down down');
  await app.type('Jack q, Mary Ann');
  await app.press('down down 2 5 enter');
  expect(app.text).toContain('target is 24');
  await app.press('backspace enter');
  expect(app.text).toMatch(/0 of 2 wins[^]*╭ Jack q [^]*╭ Mary Ann /);
});

test('an arrow past either end of a field does not scramble what is typed next', async () => {
  const app = await openApp();
  await app.press('2 left 1 2 right backspace 3 left 0');
  expect(app.text).toMatch(/Players +103 /);
});

test('a window that is too small says what it needs, while the keys go on working', async () => {
  const app = await openApp({ game: aBingo(), size: [40, 10] });
  await app.press('space*2');
  expect(app.text).toContain('needs 60×16');
  app.resize([80, 24]);
  expect(app.text).toContain('ball 2 ');
});
