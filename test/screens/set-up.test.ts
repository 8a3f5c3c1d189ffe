import { expect, test } from 'vitest';
import { openApp } from '../support/app';

async function at(item: string, row: string) {
  const app = await openApp();
  await app.press(item);
  await app.goTo(row);
  return app;
}

test.each([
  ['3', 'Programme'],
  ['3', 'Cards'],
  ['4', 'Names'],
  ['1', 'Seeds'],
  ['5', 'Players'],
  ['4', 'Odds'],
])(
  'in item %s, Enter on %s opens it, and the cursor is there on the way back',
  async (item, row) => {
    const app = await at(item, row);
    await app.press('enter');
    expect([app.state.screens.length, app.state.session]).toEqual([3, undefined]);
    await app.press('esc');
    expect(app.text).toContain(`❯ ${row} `);
  },
);

test('Esc closes More options, and a form keeps its values after that too', async () => {
  const app = await at('3', 'Seconds a call');
  await app.type('11');
  await app.press('esc');
  expect(app.text).toMatch(/❯ +More options/);
  await app.press('esc 3 enter');
  expect(app.state.secondsPerCall).toBe(11);
});

test.each([
  ['', '£20'],
  ['end', '£15£20'],
  ['backspace', '£1£20'],
])('typing replaces an old value, unless the caret is moved first: %s', async (key, prize) => {
  const app = await at('3', 'Programme');
  await app.press('enter e');
  await app.type('£15\re');
  if (key) await app.press(key);
  await app.type('£20\r');
  expect(app.state.programme[0][0].prize).toBe(prize);
});

test('typing replaces what a row held when the cursor came to it', async () => {
  const app = await at('3', 'Title');
  await app.type('Old');
  await app.press('down up');
  await app.type('New\r');
  expect(app.state.session.record.setup.title).toBe('New');
});

test('an organiser with no players is sent to that row, and item 1 has no referee', async () => {
  const app = await openApp();
  await app.press('5 enter');
  expect(app.text).toMatch(/❯ Players[^]*no players yet/);
  await app.press('enter');
  await app.type('Ann, Bob\r\r');
  await app.press('down enter');
  expect(app.state.session.record.setup).toMatchObject({ referee: true, entrants: ['Ann', 'Bob'] });
  await app.press('esc 1 left');
  expect(app.text).toContain('◂ Two people: a duel ▸');
});

test('a programme is dropped for another kind of bingo, and one game can be copied to all', async () => {
  const app = await at('3', 'Programme');
  await app.press('enter n enter e');
  await app.type('£5\r');
  await app.press('a y esc');
  expect(app.text).toMatch(/1 Line +£5[^]*2 Line +£5/);
  await app.press('up right');
  expect(app.text).toMatch(/Programme +3 stages/);
  await app.press('down right');
  expect(app.text).toContain('◂ Tambola');
});
