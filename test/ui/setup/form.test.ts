import { describe, expect, test } from 'vitest';
import { settingsIn } from '../../../source/state/setup/drafts';
import { openApp } from '../../support/app';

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
  expect(app.state.plans[0][0][0].prize).toBe(prize);
});

test('typing replaces what a row held when the cursor came to it', async () => {
  const app = await at('3', 'Title');
  await app.type('Old');
  await app.press('down up');
  await app.type('New');
  await app.start();
  expect(app.state.session.record.setup.title).toBe('New');
});

test('an organiser with no players is sent to that row, and item 1 has no referee', async () => {
  const app = await openApp();
  await app.press('5');
  expect(app.text).toContain('❯ Players');
  await app.start();
  expect(app.text).toMatch(/❯ Players[^]*no players yet/);
  await app.press('enter');
  await app.type('Ann, Bob\r\r');
  await app.start();
  expect(app.state.session.record.setup).toMatchObject({ referee: true, entrants: ['Ann', 'Bob'] });
  await app.press('esc 1');
  await app.at('Who plays', 'left');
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

test('Enter on an ordinary row goes on to the next, and only Start starts', async () => {
  const app = await at('1', 'Who plays');
  await app.press('enter');
  expect([app.state.session, /❯ Seeds/.test(app.text)]).toEqual([undefined, true]);
  await app.at('Best of', 'enter');
  expect(app.text).toMatch(/❯ +Start/);
});

test('item 1 keeps formats under More options, and shows the bracket that is chosen', async () => {
  const app = await openApp();
  await app.press('1');
  expect(app.text).not.toMatch(/Format|Swiss/);
  expect(app.text).toMatch(/0 Ada[^]*15 Pip/);
});

describe("bingo's set-up", () => {
  const namesIn = (app) => app.state.session.record.setup.players.map(({ name }) => name);

  test("asks the specification's questions in its order, and 2 and Enter answers only the first", async () => {
    const app = await openApp();
    await app.press('2 2 enter');
    expect(app.text).toMatch(
      /How many players are there\? +2 [^]*❯ How many cards per player\?[^]*Enter the names for 2 players\./,
    );
    await app.press('3 enter');
    await app.type('Ann Bob');
    await app.press('enter*5');
    expect(namesIn(app)).toEqual(['Ann', 'Bob']);
    expect(app.state.session.record.setup.players[0].cards).toHaveLength(3);
  });

  test('a number takes digits and the arrows, and leaves the other keys working', async () => {
    const app = await at('2', 'How many players');
    await app.press('x right right left');
    expect(app.text).toMatch(/there\? +6 /);
    await app.press('1 2 backspace .');
    expect(app.text).toMatch(/there\? +1 [^]*digits[^]*alone/);
    await app.press('left ?');
    expect(app.text).toContain('› Help');
    await app.press('esc');
    expect(app.text).toMatch(/there\? +1 /);
    await app.press('0 backspace*2 0 enter');
    expect(app.text).toMatch(/❯ How many players[^]*must be a whole[^]*names for 5 players/);
  });

  test.each([
    ['Jack q, Mary Ann', ['Jack q', 'Mary Ann']],
    ['A B C D E', [...'ABCDE']],
    ['A, B, C, D, E, F', [...'ABCDEF']],
  ])('%s is read as %j', async (typed, names) => {
    const app = await at('2', 'Enter the names');
    await app.type(typed);
    expect(app.text).toMatch(new RegExp(`there\\? +${names.length} `));
    await app.start();
    expect(namesIn(app)).toEqual(names);
  });

  test('two words for five players are one name, which is said as the row is left', async () => {
    const app = await at('2', 'Enter the names');
    await app.type('Mary Ann');
    expect(app.text).not.toContain('✗');
    await app.press('down');
    expect(app.text).toContain('That is 1 name for 5 players');
  });

  test('a person who plays is one of the five', async () => {
    const app = await at('2', 'You play as');
    await app.type('Zoë');
    expect(app.text).toMatch(/╭ 5 players[^]*there\? +5 /);
    await app.start();
    expect(namesIn(app)).toEqual(['Zoë', 'Dracula', 'Wolfman', 'Frankenstein', 'Mr.Hyde']);
  });
});

test("moving the caret takes up a row's value, so that it can be added to", async () => {
  const app = await openApp();
  await app.press('5');
  await app.at('Title', 'end');
  await app.type(' B');
  expect(app.text).toMatch(/Title +Tournament B/);
  await app.press('esc esc 2');
  await app.at('You play as', 'end');
  await app.type('Zo');
  expect(app.text).toMatch(/You play as +Zo /);
});

test('moving the caret in a row leaves its default free to follow the others', async () => {
  const app = await openApp();
  await app.press('5');
  await app.at('Format', 'right*2');
  await app.at('Tie-breaks', 'right end');
  await app.at('Sport', 'right*2');
  expect(settingsIn(app.state, 'refereed').tieBreaks).toEqual([
    'difference',
    'score',
    'head-to-head',
  ]);
});
