import { expect, test } from 'vitest';
import { openApp } from '../../support/app';
import { aBingo, numberedNames } from '../../support/games';

test('Enter alone starts the house session, and each key draws one ball', async () => {
  const app = await openApp();
  await app.press('2 enter space enter space');
  expect(app.text).toContain('Game 1 of 10 · ball 3 · 0 of 5 wins');
  for (const name of ['Dracula', 'Wolfman', 'Frankenstein', 'Mr.Hyde', 'VanHelsing'])
    expect(app.text).toContain(`╭ ${name} `);
  expect(app.text).toContain(
    'space ball  w to a win  g to the end  a auto  u undo  ? help  esc menu  q quit',
  );
});

test('a win is lit on its card, and the log says who won on which line', async () => {
  const app = await openApp({ game: aBingo({}, 'demo'), size: [120, 35] });
  await app.press('w');
  expect(app.text).toMatch(/Game 1: There are 1 wins after ball 38 .*\n.* ★ Wolfman, row 5/);
  expect(app.text).toContain('< 4><28><37><58><67>');
  expect(app.text).toMatch(/★ 1 win, 1 away ╯/);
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
  expect(app.text).toMatch(/╭ P5 [^]*cards 6–10 of 20/);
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
  [[80, 24], 8, {}],
  [[80, 24], 8, { human: 'Zoë' }],
  [[120, 35], 12, {}],
  [[120, 35], 12, { human: 'Zoë', cardsEach: 6 }],
  [[120, 35], 12, { names: numberedNames(40) }],
])('at %j the win log has at least %i rows (%#)', async (size, rows, options) => {
  const lines = (await openApp({ game: aBingo(options), size })).text.split('\n');
  const top = lines.findIndex((line) => line.includes('╭ Win log'));
  const left = lines[top].indexOf('╭ Win log');
  expect(
    lines.findIndex((line, row) => row > top && line[left] === '╰') - top - 1,
  ).toBeGreaterThanOrEqual(rows);
});

test('the end of a game covers none of the log, and a watcher sees who is one away', async () => {
  const app = await openApp({ game: aBingo({}, 'demo') });
  await app.press('space*30');
  expect(app.text.match(/1 away/g)).toHaveLength(3);
  await app.press('g');
  expect(app.text).toMatch(
    /after ball 52[^]*after ball 53[^]*★ Frankenstein, column I[^]*Bingo! Won by Frankenstein\s×3/,
  );
});

test('a window that is too small says what it needs, while the keys go on working', async () => {
  const app = await openApp({ game: aBingo(), size: [40, 10] });
  await app.press('space*2');
  expect(app.text).toContain('needs 60×16');
  app.resize([80, 24]);
  expect(app.text).toContain('ball 2 ');
});
