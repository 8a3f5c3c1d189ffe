import { expect, test } from 'vitest';
import { openApp } from '../support/app';
import { aTournament, numberedNames } from '../support/games';

test('two keys from the menu start the house tournament, with its whole bracket in view', async () => {
  const app = await openApp();
  await app.press('1 enter');
  expect(app.text).toContain('Round 1 of 4 · game 1 of 8');
  expect(app.text).toMatch(/❯ {2}0 Ada +v Pip/);
  expect(app.text.match(/^│[❯ ] +\d+ \w+ +v /gm)).toHaveLength(16);
  expect(app.text.match(/[┐┬┘┴]/g)).toHaveLength(30);
  expect(app.text).toMatch(/├ ★[^]*The players are ready! Let the games begin!/);
  expect(app.text).toContain('↑↓ choose  0-9 seed  enter play  a auto');
});

test('a typed seed plays one game, and one that is played or out of range is told so', async () => {
  const app = await openApp({ game: aTournament() });
  await app.press('1 2 enter');
  expect(app.text).toContain('Dmitri and Mabel play this game.');
  expect(app.text).toContain('game 2 of 8');
  await app.press('3 enter');
  expect(app.text).toContain('Seed 3 has already played.');
  await app.press('1 6 enter');
  expect(app.text).toContain('There is no seed 16.');
  await app.press('0 enter');
  expect(app.text).toContain('Ada and Pip play this game.');
});

test('every throw of the last game is shown, ties included', async () => {
  const app = await openApp({ game: aTournament({ bestOf: 5 }) });
  await app.press('enter');
  const [{ throws }] = app.state.session!.record.moves;
  const shown = [...app.text.matchAll(/(\w+) v (\w+): (a tie|one to \w+|\w+ wins)/g)].map((row) => [
    row[1].toLowerCase(),
    row[2].toLowerCase(),
  ]);
  expect(throws.some(([first, second]) => first === second)).toBe(true);
  expect(shown).toEqual(throws);
});

test('a round ends on its winners, and the last on the champion', async () => {
  const app = await openApp({ game: aTournament({}, 'demo') });
  await app.press('enter*8');
  expect(app.text).toContain('Round 1 winners');
  expect(app.text.match(/^│ ✓ \w+/gm)).toHaveLength(8);
  await app.press('enter');
  expect(app.text).toContain('Round 2 of 4 · game 1 of 4');
  await app.press('enter*9');
  expect(app.text).toContain('★ Champion: Mabel ★');
});

test("a round's winners are listed with their old and new seeds", async () => {
  const app = await openApp({ game: aTournament({}, 'a') });
  await app.press('enter*8');
  expect(app.text).toMatch(/Pip +15 → +7/);
});

test('the final standings scroll to the last player', async () => {
  const app = await openApp({ game: aTournament({ names: numberedNames(20) }) });
  await app.press('+*8 a');
  await app.see('★ Champion');
  expect(app.text).toContain('↓ 4 more');
  await app.press('end');
  expect(app.text.match(/^│ 17 P\d+/gm)).toHaveLength(4);
});

test('a long name is whole wherever there is room beside it', async () => {
  const names = ['Frankenstein Junior', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
  const app = await openApp({ game: aTournament({ names }) });
  expect(app.text.match(/Frankenstein Junior/g)).toHaveLength(3);
});

test('undo cannot reroll a game, and redo brings it back', async () => {
  const app = await openApp({ game: aTournament() });
  await app.press('u');
  expect(app.text).toContain('There is nothing to undo.');
  await app.press('enter');
  const played = app.text;
  await app.press('u');
  expect(app.text).toContain('game 1 of 8');
  await app.press('U');
  expect(app.text).toBe(played);
  await app.press('u enter');
  expect(app.text).toBe(played);
});

test('a human throw is revealed after a countdown, cannot be undone, and hides the game code', async () => {
  const app = await openApp({
    game: aTournament({ names: ['Zoë', 'Bot'], humans: ['Zoë'] }, 'SECRET'),
  });
  expect(app.text).not.toContain('SECRET');
  await app.press('r');
  await app.see(/beats|A tie/);
  await app.press('u');
  expect(app.text).toContain('cannot be taken back');
  while (!app.text.includes('Press Enter')) await app.press('r z');
  await app.press('enter');
  expect(app.text).toMatch(/Champion[^]*game code SECRET/);
});

test("autoplay plays the computers' games, and then waits for the human", async () => {
  const app = await openApp({ game: aTournament({ humans: ['Ada'] }) });
  await app.press('+*8 a');
  await app.see('Ada (you)');
  expect(app.state.session!.record.moves).toHaveLength(7);
  await app.press('esc');
  expect([app.state.screens.at(-1)!.name, app.state.isAutoplaying]).toEqual(['tournament', false]);
});

test('a referee corrects a result after the final, and is told what falls with it', async () => {
  const app = await openApp({
    game: aTournament({ names: ['Ann', 'Bob', 'Cy', 'Di'], referee: true }),
  });
  await app.press('enter 1 enter 1 enter enter 1');
  expect(app.text).toContain('Champion: Ann');
  await app.press('e end enter');
  expect(app.text).toContain('Ann beat Di. Make Di the winner instead?');
  expect(app.text).toContain('This clears 1 later result: Ann v Bob (final).');
  await app.press('y');
  expect(app.text).toMatch(/❯ Di +v Bob/);
  await app.press('u');
  expect(app.text).toContain('Champion: Ann');
});

test('a referee records a forfeit, renames a player and admits a latecomer', async () => {
  const app = await openApp({ game: aTournament({ names: ['Ann', 'Bob', 'Cy'], referee: true }) });
  await app.press('enter enter');
  expect(app.state.session!.record.moves).toEqual([]);
  await app.press('left x');
  expect(app.text).toMatch(/Results .*\n│ Cy +w\/o Bob/);
  await app.press('n down down enter ctrlU');
  await app.type('Cyd\r');
  expect(app.text).toMatch(/Cyd +w\/o Bob/);
  await app.press('l enter');
  await app.type('Ann\ry');
  expect(app.text).toMatch(/❯ Ann +v Ann \(2\)/);
});

test('a class of 23 fits the whole screen, and a larger bracket follows the highlight', async () => {
  const small = await openApp({
    game: aTournament({ names: numberedNames(23), bracket: 'fixed' }),
  });
  await small.press('b');
  expect(new Set(small.text.match(/P\d+/g)).size).toBe(23);
  expect(small.text).toContain('★');

  const large = await openApp({ game: aTournament({ names: numberedNames(1024) }) });
  await large.type('700');
  expect(large.text).toMatch(/700 P700◂/);
});

test('the help page lists the keys of the screen under it', async () => {
  const app = await openApp({ game: aTournament() });
  await app.press('?');
  expect(app.text).toMatch(/0-9 +Type a seed number/);
  await app.press('esc');
  expect(app.text).toContain('Yet to play');
});
