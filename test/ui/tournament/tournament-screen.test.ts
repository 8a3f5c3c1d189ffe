import { expect, onTestFinished, test, vi } from 'vitest';
import { openApp } from '../../support/app';
import { aTournament, numberedNames } from '../../support/games';

test('two keys from the menu start the house tournament, with its whole bracket in view', async () => {
  const app = await openApp();
  await app.press('1 enter');
  expect(app.text).toContain('Round 1 of 4 · game 1 of 8');
  expect(app.text).toMatch(/❯ {2}0 Ada +v Pip/);
  expect(app.text.match(/^│[❯ ] +\d+ \w+ +v /gm)).toHaveLength(16);
  expect(app.text.match(/[┌└┏┗] ?\d+ \w+/g)).toHaveLength(16);
  expect(app.text).toMatch(/★ champion[^]*The players are ready! Let the games begin!/);
  expect(app.text).toContain('↑↓ choose  0-9 seed  enter play  a auto');
});

test('a typed seed plays one game, and one that is played or out of range is told so', async () => {
  const app = await openApp({ game: aTournament() });
  await app.press('1 2 enter');
  expect(app.text).toContain('Dmitri and Mabel will play this game.');
  await app.press('z');
  expect(app.text).toContain('game 2 of 8');
  await app.press('3 enter');
  expect(app.text).toContain('Seed 3 has already played.');
  await app.press('1 6 enter');
  expect(app.text).toContain('There is no seed 16.');
  await app.press('0 enter');
  expect(app.text).toContain('Ada and Pip will play this game.');
});

test.each([
  [60, 16],
  [80, 24],
  [120, 35],
])(
  'at %i×%i a game is staged throw by throw, and the bracket waits for its end',
  async (...size) => {
    const app = await openApp({ game: aTournament({}, 'x'), size });
    await app.press('enter*2');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    await app.press('enter');
    const frames = [];
    while (app.state.animation) {
      frames.push(app.text);
      await vi.runOnlyPendingTimersAsync();
      await expect.poll(() => app.text).not.toBe(frames.at(-1));
    }
    const { throws } = app.state.session.record.moves[2];
    const shown = frames.flatMap(
      (text) => /Clara: (\w+).*Nikhil: (\w+)/.exec(text)?.slice(1).join() ?? [],
    );

    expect(throws).toHaveLength(3);
    expect(frames[0]).toContain('Clara and Nikhil will play this game.');
    expect(frames).toHaveLength(1 + 4 * throws.length);
    expect(shown).toEqual(throws.map((pair) => pair.join()));
    expect(frames.filter((text) => /game 4 of 8|Nikhil +→/.test(text))).toEqual([]);
    expect(app.text).toMatch(/game 4 of 8[^]*Clara threw \w+ and Nikhil threw \w+: Nikhil\s+wins!/);
  },
);

test('the key that ends the staging acts on the list as it then stands', async () => {
  const app = await openApp({ game: aTournament() });
  await app.press('down*3 enter down');
  expect([app.state.animation, /❯ +1 Bertie/.test(app.text)]).toEqual([undefined, true]);
});

test('a round ends on its winners, and the last on the champion', async () => {
  const app = await openApp({ game: aTournament({}, 'demo') });
  await app.press('enter*8 z');
  expect(app.text).toContain('Round 1 winners');
  expect(app.text.match(/^│ ✓ \w+/gm)).toHaveLength(8);
  await app.press('enter');
  expect(app.text).toContain('Round 2 of 4 · game 1 of 4');
  await app.press('enter*9 z');
  expect(app.text).toContain('★ Champion: Mabel ★');
});

test("a round's winners are listed with their old and new seeds", async () => {
  const app = await openApp({ game: aTournament({}, 'a') });
  await app.press('enter*8 z');
  expect(app.text).toMatch(/Pip +15 → ?7/);
});

test('the final standings scroll to the last player', async () => {
  const app = await openApp({ game: aTournament({ names: numberedNames(20) }) });
  await app.press('+*8 a');
  await app.see('★ Champion');
  expect(app.text).toContain('↓ 12 more');
  await app.press('end');
  expect(app.text.match(/^│ 17 P\d+/gm)).toHaveLength(4);
});

test('a long name is whole wherever there is room beside it', async () => {
  const names = ['Frankenstein Junior', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
  const small = await openApp({ game: aTournament({ names }) });
  expect(small.text.match(/Frankenstein Junior/g)).toHaveLength(2);
  const large = await openApp({ game: aTournament({ names }), size: [140, 35] });
  expect(large.text).toContain('┃0 Frankenstein Junior');
});

test('undo cannot reroll a game, and redo brings it back', async () => {
  const app = await openApp({ game: aTournament() });
  await app.press('u');
  expect(app.text).toContain('There is nothing to undo.');
  await app.press('enter z');
  const played = app.text;
  await app.press('u');
  expect(app.text).toContain('game 1 of 8');
  await app.press('U');
  expect(app.text).toBe(played);
  await app.press('u enter z');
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
  while (!app.text.includes('Press y')) await app.press('r z');
  expect(app.text).toMatch(/wins![^]*game code SECRET/);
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
  await app.type('lAnn\r\ry');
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
  expect(large.text).toMatch(/┗ ?700 P700/);
});

test('the help page lists the keys of the screen under it', async () => {
  const app = await openApp({ game: aTournament() });
  await app.press('?');
  expect(app.text).toMatch(
    /^[^]{0,200}Paper beats rock[^]*Keys +↑↓ +Choose[^]*0-9 +Type a seed number[^]*Undo +u [^]*Anywhere/,
  );
  expect(app.text).not.toMatch(/series|room|Refereeing/);
  await app.press('esc');
  expect(app.text).toContain('Yet to play');
});
