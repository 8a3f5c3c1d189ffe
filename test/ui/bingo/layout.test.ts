import fc from 'fast-check';
import { sumBy } from 'es-toolkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { currentGame } from '../../../source/state/bingo/record';
import { bingoLayout } from '../../../source/ui/bingo/layout';
import { openApp } from '../../support/app';
import { aBingo, numberedNames } from '../../support/games';
import { LONG_WORDS, wordsVariant } from '../../support/nights';

const ballsIn = (app) => currentGame(app.state.session.record).balls;

test.each([
  [140, 42],
  [200, 55],
])('at %i×%i the cards keep ordinary digits, and there is a called board too', async (...size) => {
  const app = await openApp({ game: aBingo({}, 'demo'), size });
  await app.press('space');
  expect(app.text).toMatch(/ 9 +26 +45 +46 +64 [^]*╭ Called /);
  expect(app.text.split('\n').filter((line) => line.includes('█')).length).toBeLessThanOrEqual(7);
});

test('in any window, every pane is inside it and none covers another', () => {
  const games = [
    {},
    { kind: 90 },
    { variant: wordsVariant(30, 5, true).spec },
    { variant: LONG_WORDS.spec },
  ].flatMap((kind) =>
    [1, 2, 5, 7, 40].flatMap((count) => [
      aBingo({ ...kind, names: numberedNames(count), winsPerGame: 1 }),
      aBingo({ ...kind, human: 'Me', cardsEach: count }),
    ]),
  );
  const bodies = fc.record({
    width: fc.integer({ min: 60, max: 260 }),
    height: fc.integer({ min: 14, max: 70 }),
  });
  fc.assert(
    fc.property(fc.nat(games.length - 1), bodies, (index, body) => {
      const {
        cards: table,
        ball,
        standings,
        log,
        flashboard: board,
        card,
        across,
        pageSize,
      } = bingoLayout(body, games[index]);
      const cards = Array.from({ length: pageSize }, (_, at) => ({
        ...card,
        x: (at % across) * card.width,
        y: Math.floor(at / across) * card.height,
      }));
      const panes = [...cards, ball, standings, log, board].filter((pane) => pane !== undefined);
      expect(Math.floor(table.width / card.width)).toBeGreaterThanOrEqual(across);
      for (const a of panes) {
        expect(a.height >= 3 && a.x + a.width <= body.width && a.y + a.height <= body.height).toBe(
          true,
        );
        const overlaps = (b) =>
          a.x < b.x + b.width &&
          b.x < a.x + a.width &&
          a.y < b.y + b.height &&
          b.y < a.y + a.height;
        expect(sumBy(panes, (b) => Number(overlaps(b)))).toBe(1);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('with colour, a winning line has no brackets, and the latest ball is underlined', async () => {
  const app = await openApp({ game: aBingo({}, 'demo'), hasColor: true });
  await app.press('w');
  expect(app.text).toContain('│ 4 28 37 58 67│');
  expect(
    app.styled
      .split('\x1b[4m')
      .slice(1)
      .map((rest) => rest.slice(0, 2)),
  ).toEqual(['37']);
});

test('a click marks the spot under it on a card that is stretched to the window', async () => {
  const game = aBingo({ human: 'Me', cardsEach: 5, winsPerGame: 40 });
  const app = await openApp({ game, size: [140, 43] });
  await app.press('space*6');
  const cards = game.setup.players[0].cards;
  const ball = cards[0].find((number) => ballsIn(app).includes(number));
  const lines = app.text.split('\n');
  const shown = ` ${String(ball).padStart(2)} `;
  const row = lines.findIndex((line, at) => at > 1 && line.slice(0, 37).includes(shown));
  // The last of the cell's three rows.
  await app.send(`\x1b[<0;${lines[row].indexOf(shown) + 2};${row + 2}M`);
  expect(app.state.session.record.moves.at(-1).marks).toEqual([[0, ball]]);
});

async function setUpToPlay(keys: string) {
  const app = await openApp();
  await app.press('2');
  expect(app.text).not.toContain('Balls come');
  await app.goTo('Games');
  await app.type('1');
  await app.goTo('You play as');
  await app.type('Zoë');
  expect(app.text).toMatch(/Balls come +Every 3 seconds/);
  await app.press(`down ${keys}`);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await app.start();
  const wait = async (ms: number) => {
    await vi.advanceTimersByTimeAsync(ms);
    // A key that does nothing, which is answered once the frame is drawn.
    await app.press('z');
  };
  return { app, wait };
}

test('from set-up the balls come by themselves at the chosen pace, which is kept', async () => {
  const { app, wait } = await setUpToPlay('left');
  expect(app.text).toMatch(/Eyes down[^]*auto, 5 s/);
  await wait(4900);
  expect(ballsIn(app)).toHaveLength(0);
  await wait(100);
  await wait(5000);
  expect(ballsIn(app)).toHaveLength(2);
  await app.press('a');
  await wait(20_000);
  expect(ballsIn(app)).toHaveLength(2);
  vi.useRealTimers();
  await app.close();

  const again = await openApp({ home: app.home });
  await again.press('6 enter');
  expect(again.text).not.toContain('auto, ');
  while (!again.text.includes('Results after')) await again.press('space');
  await again.press('enter');
  expect(again.text).toMatch(/ball 0[^]*auto, 5 s/);
});

test('the balls wait for Space if that is chosen, as they do with --human', async () => {
  const { app, wait } = await setUpToPlay('left*3');
  await wait(60_000);
  expect(app.text).toMatch(/ball 0[^]*Space draws a ball/);
  expect(app.state.session.record.setup).toMatchObject({
    human: 0,
    games: 1,
    msPerBall: undefined,
  });
});

test('at 80×24 a person sees how close each rival is, and undo takes it back', async () => {
  const app = await openApp({ game: aBingo({ human: 'Zoe' }, 'demo') });
  const away = () =>
    [...app.text.matchAll(/(\w+) +0 +(\d) away/g)]
      .map(([, name, marks]) => `${name} ${marks}`)
      .sort()
      .join();
  await app.press('space*30');
  expect(away()).toBe('Dracula 2,Frankenstein 2,Hyde 1,VanHelsing 1,Wolfman 1,Zoe 4');
  await app.press('u*30');
  expect(away()).toBe('Dracula 4,Frankenstein 4,Hyde 4,VanHelsing 4,Wolfman 4,Zoe 4');
});

test('a card of long words leaves room for the call and the log', async () => {
  const app = await openApp({ game: aBingo({ human: 'Zoe', variant: LONG_WORDS.spec }) });
  await app.press('space');
  expect(app.text).toMatch(/╭ Zoe [^]*╭ Win log [^]*Question \d+\?/);
});
