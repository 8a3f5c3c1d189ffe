import { compact, range } from 'es-toolkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { callsOf, marksOn } from '../../../source/engine/bingo/calls';
import { completed, spotsIn } from '../../../source/engine/bingo/masks';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { currentGame } from '../../../source/state/bingo/record';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aBingo } from '../../support/games';

const aGame = (options = {}) =>
  aBingo({ names: ['Me'], human: 'Me', games: 2, winsPerGame: 1, ...options });

async function drawUntil(app, isEnough: (record) => boolean) {
  while (!isEnough(app.state.session.record)) await app.press('space');
}

const calledLine = (record) => {
  const [numbers] = record.setup.players[0].cards;
  const marks = marksOn(numbers, callsOf(SEVENTY_FIVE, currentGame(record).balls));
  const [line] = completed([...SEVENTY_FIVE.lines.keys()], marks);
  return line && compact(spotsIn(line).map((spot) => numbers[spot]));
};

test('a line counts from when it is marked, and the game waits a moment for the last marks', async () => {
  const app = await openApp({ game: aGame() });
  await drawUntil(app, calledLine);
  const line = calledLine(app.state.session.record);
  await app.press('space*2');
  expect(app.text).toContain('0 of 1 wins');

  for (const ball of line.slice(1)) await app.type(`${ball}\r`);
  expect(app.text).toContain('1 away ╯');
  await app.type(`${line[0]}\r`);
  expect(app.text).toContain(
    `There are 1 wins after ball ${app.state.session.record.moves.flatMap(({ balls }) => balls).length} `,
  );
  expect(app.text).toContain('Last chance!');
  await app.press('space');
  expect(app.text).toMatch(/Won by Me/);
  expect(app.text).not.toContain('game code');
});

test('a person can be too slow', async () => {
  const app = await openApp({ game: aGame({ names: ['Me', 'Computer'] }) });
  await drawUntil(app, (record) => currentGame(record).isOver);
  expect(app.text).toContain('Won by Computer');
});

test('a spot is marked by the arrows or a click, an uncalled one is refused, and the marks survive a resume', async () => {
  const game = aGame();
  const [first, second] = game.setup.players[0].cards[0];
  const app = await openApp({ game });
  await app.press('right enter');
  expect(app.text).toContain(`B${first} has not been called yet.`);
  await drawUntil(app, (record) =>
    [first, second].every((ball) => currentGame(record).balls.includes(ball)),
  );
  await app.press('enter');
  const row = app.text.split('\n').findIndex((line) => line.includes(` ${second} `));
  await app.send(`\x1b[<0;${app.text.split('\n')[row].indexOf(` ${second} `) + 2};${row + 1}M`);
  await app.close();

  const again = await openApp({ home: app.home });
  await again.press('6 enter');
  expect(currentGame(again.state.session.record).daubs.calls[0].filter(Boolean)).toHaveLength(2);
  expect(again.text).toMatch(new RegExp(`\\[ *${first}\\]│\\[${second}\\]`));
});

test('the next game is seen to start on clean cards, and one Space has drawn its first ball', async () => {
  const app = await openApp({ game: aBingo(), size: [120, 35] });
  expect(app.text).toContain('The players are ready! Let the games begin!');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await app.press('g');
  expect(app.text).toMatch(/Frankenstein +\d/);
  await app.press('space');
  expect([
    /\[ ?\d+\]|>\d+</.test(app.text.slice(app.text.indexOf('card 1'))),
    app.state.session.record.moves.at(-1).balls.length,
  ]).toEqual([false, 1]);
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  await app.see(/╭ [BINGO]-\d+ /);
});

test('no win is cut from the log at 120 columns', async () => {
  const app = await openApp({
    game: aBingo({ names: ['Frankenstein of Ingolstadt'], cardsEach: 10 }),
    size: [120, 40],
  });
  await app.press('w');
  expect(app.text).toMatch(/★ Frankenstein of Ingolstadt, (row \d|column \w|diagonal .)/);
});

test('the mouse is on only while a person marks, and off when the program is stopped', async () => {
  const terminal = await newMachine().open('bingo --human Me');
  const mouse = () => terminal.emulator.modes.mouseTrackingMode;
  expect(mouse()).toBe('vt200');
  await terminal.press('?', 'Keys');
  expect(mouse()).toBe('none');
  await terminal.press('?', 'Win log');
  await terminal.kill('SIGTERM');
  expect(mouse()).toBe('none');
});

test('in plain mode a person marks by typing', () => {
  const { stdout, status } = newMachine().run(
    'bingo --human Me --players Me --games 1 --wins 12 --seed a',
    `${'\n'.repeat(75)}${range(1, 76).join('\n')}\n`,
  );
  expect([status, stdout.trimEnd().split('\n').at(-2)]).toEqual([0, 'Me : 12 wins.']);
});
