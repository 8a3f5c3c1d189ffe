import { range, uniq } from 'es-toolkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { habitOf } from '../../../source/engine/tournament/opponents/habits';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aTournament } from '../../support/games';

const duel = (options = {}, seed = 'test') =>
  aTournament({ names: ['Ann', 'Bot'], humans: ['Ann'], ...options }, seed);

/** Throws until the game is decided. The key after each throw cuts its countdown short. */
async function playOut(app: Awaited<ReturnType<typeof openApp>>, key = 'r') {
  while (!/Press (Enter|y)/.test(app.text)) await app.press(`${key} z`);
}

test('the countdown runs 3, 2, 1, and until its end gives away nothing and names no throw', async () => {
  const frames = async (key: string) => {
    const app = await openApp({ game: duel({ opponents: 'habits', bestOf: 3 }), size: [80, 16] });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    await app.press(key);
    const seen = [app.text];
    while (app.state.animation) {
      vi.runOnlyPendingTimers();
      await new Promise(setImmediate);
      seen.push(app.text);
    }
    vi.useRealTimers();
    return uniq(seen);
  };
  const [rock, paper] = [await frames('r'), await frames('p')];
  expect(rock.map((text) => /│ +(\d) +│/.exec(text)?.[1])).toEqual(['3', '2', '1', undefined]);
  expect(rock.slice(0, 3)).toEqual(paper.slice(0, 3));
  expect(rock.slice(0, 3).join().replaceAll('Paper, Scissors, Rock', '')).not.toMatch(
    /: (rock|paper|scissors)|threw/i,
  );
  expect(rock[3]).toMatch(/Ann \(you\): rock/);
});

test('an opponent is scouted during the game, and its habit is told only afterwards', async () => {
  const app = await openApp({ game: duel({ opponents: 'habits', bestOf: 5 }) });
  const habit = `Bot ${habitOf('test', 1).description}.`;
  await app.press('r z p z');
  const threw = app.state.session!.record.moves.map(({ throws }) => throws[0][1]);
  expect(app.text).toContain(
    `Scouting: Bot shows no pattern yet, and last threw ${threw.join(', ')}.`,
  );
  expect(app.text).not.toContain(habit);
  await playOut(app);
  expect(app.text).toContain(habit);
});

test('set-up takes your own name, and suggests a long game against an opponent who then tells your tells', async () => {
  const app = await openApp();
  await app.press('1');
  await app.at('Who plays', 'right down');
  await app.type('Zoë');
  await app.press('down right');
  expect(app.text).toMatch(/Best of +21/);
  await app.start();
  expect(app.text).toMatch(/0●Zoë +v Pip[^]*┏ 0●Zoë/);
  await playOut(app, 's');
  expect(app.text).toMatch(
    /Zoë is knocked out[^]*A tell: Zoë threw scissors (\d+) times out of \1\./,
  );
});

test.each([
  ['w', /★ Champion/],
  ['y', /Round 1 of 2 · game 1 of 2/],
])('once you are out, %s watches the rest or plays again', async (key, expected) => {
  const app = await openApp({
    game: duel({ names: ['Ann', 'B', 'C', 'D'], opponents: 'adaptive', bestOf: 15 }),
  });
  await app.press('+*8');
  await playOut(app);
  await app.press(key);
  await app.see(expected);
  expect(app.state.session!.record.setup.randomSeed === 'test').toBe(key === 'w');
});

test('two people throw unseen, and are revealed together', async () => {
  const waiting = async (key: string) => {
    const app = await openApp({
      game: aTournament({ names: ['Ann', 'Bob'], humans: ['Ann', 'Bob'] }),
    });
    await app.press(key);
    return app;
  };
  const app = await waiting('r');
  expect(app.text).toContain('Bob, your throw');
  expect(app.text).toBe((await waiting('s')).text);
  await app.press('p z');
  expect(app.text).toContain('Paper beats rock. Bob wins!');
});

test('plain mode asks each person in turn, and shows neither throw as it is typed', async () => {
  const terminal = await newMachine().open(
    'tournament --plain --players Ann,Bob --human Ann --human Bob',
    { until: 'Choose a player' },
  );
  await terminal.press('0\r', 'Ann, your throw');
  await terminal.press('rock\r', 'Bob, your throw');
  expect(terminal.lines).not.toContain('rock');
  await terminal.press('s\r', /Ann throws rock. Bob throws scissors.\nAnn wins!/);
});

test("each person's points and titles are added up from the saves", async () => {
  const app = await openApp({
    game: aTournament({ names: ['Ann', 'Bob'], humans: ['Ann', 'Bob'] }),
  });
  await app.press('r s y r s y r p esc 6 h');
  expect(app.text).toMatch(/Ann +27 +2 +1st +1st +2nd .*\n│ 2 +Bob +24 +1 /);
});

test('the scouting puts a habit into words once it shows', async () => {
  const code = range(99)
    .map(String)
    .find((each) => /goes round/.test(habitOf(each, 1).description));
  const app = await openApp({ game: duel({ opponents: 'habits', bestOf: 99 }, code) });
  await app.press('r*20 z');
  expect(app.text).toMatch(/Scouting: Bot went round rock, paper, scissors \d+ times out of 19\./);
});
