import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { times } from 'es-toolkit/compat';
import { expect, onTestFinished, test, vi } from 'vitest';
import { reducer } from '../../../source/state/reducer';
import { openApp } from '../../support/app';
import { aNight, PACK, topRowOf } from '../../support/nights';

/** The clock that keys are stamped with, moved by hand. */
function keyClock() {
  let now = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => spy.mockRestore());
  return (ms: number) => (now += ms);
}

const typeBalls = (app: Awaited<ReturnType<typeof openApp>>, balls: readonly number[]) =>
  app.type(balls.map((ball) => `${ball}\r`).join(''));

test('a held key calls one ball, and a call that is taken back comes out again', async () => {
  const wait = keyClock();
  const app = await openApp({ game: aNight() });
  for (let repeat = 0; repeat < 10; repeat++) {
    await app.press('space');
    wait(400);
  }
  expect(app.text).toContain('call 1 of 75');
  wait(100);
  await app.press('space');
  expect(app.text).toMatch(/call 2 of 75[^]*>65</);
  wait(500);
  await app.press('u space');
  expect(app.text).toMatch(/call 2 of 75[^]*>65</);
  expect(app.text).not.toContain('demo');
});

test('autoplay counts down, speaks its calls, and stops when a claim is opened', async () => {
  const speak = vi.fn();
  const app = await openApp({ game: aNight({ voice: true }), services: { speak } });
  await app.press('+*5 a');
  expect(app.text).toContain('next call in  1 s');
  await expect.poll(() => speak.mock.lastCall?.[0]?.phrases[0].words).toBe('N, 36');
  await app.press('v esc');
  expect(app.text).not.toContain('next call');
});

test('autoplay holds its next call until the voice has finished, or is muted', async () => {
  const finishers: (() => void)[] = [];
  const app = await openApp({
    game: aNight({ voice: true }),
    services: { speak: (speech) => new Promise((finish) => speech && finishers.push(finish)) },
  });
  const ticked = () => reducer(app.state, { type: 'tick' }).session.record.cursor;
  await app.press('+*5 space a');
  expect([app.text.includes('waiting for voice'), ticked()]).toEqual([true, 1]);

  // The call is said again, so the end of the first saying is not the end.
  await app.press('r');
  finishers[0]();
  await app.press('t');
  expect(ticked()).toBe(1);
  finishers[1]();
  await app.see(/call 2 of 75[^]*waiting for voice/);
  await app.press('m');
  expect(ticked()).toBe(3);
});

test('a false claim, a shared win, a closed stage and the summary', async () => {
  const app = await openApp({ game: aNight({ cage: true }) });
  await typeBalls(app, topRowOf(17).slice(0, 4));
  await app.type('v17\r');
  expect(app.text).toMatch(new RegExp(`still needs[^]*O${topRowOf(17)[4]}`));
  await app.press('enter');
  await typeBalls(app, [...new Set([...topRowOf(17), ...topRowOf(9)])].slice(4));
  await app.type('v61\r');
  expect(app.text).toContain('Card 61 is not in play.');
  await app.type('17\r');
  expect(app.text).toMatch(/Card 17 wins[^]*completed[^]*on call 5/);
  await app.type('\rv9\r\r');
  expect(app.text).toContain('Line won by card 17, card 9');
  await app.type('v9\r');
  expect(app.text).toContain('Recorded.');
  await app.press('enter u');
  expect(app.text).not.toContain('card 9');
  await app.press('U c');
  expect(app.text).toContain('╭ Four corners');
  await app.press('c');
  expect(app.text).toContain('End the game with no winner?');
  await app.press('y f y');
  expect(app.text).toMatch(/Game 1 +Line +Chocolates +card 17 on call 5, card 9 on/);
});

test('a long summary scrolls', async () => {
  const close = { type: 'close-stage' } as const;
  const moves = [
    ...times(12, () => [close, close, { type: 'next-game' }]).flat(),
    { type: 'end-night' },
  ];
  const app = await openApp({
    game: { ...aNight({ pack: undefined, inPlay: undefined }), moves, cursor: moves.length },
  });
  await app.press('g');
  expect(app.text).toMatch(/↓ more[^]*Game 1 /);
  await app.press('down*12');
  expect(app.text).not.toMatch(/↓ more|Game 4 /);
  expect(app.text).toMatch(/Game 7 [^]*Game 12 /);
});

test('with a real cage, a repeat or a wrong letter is refused, and the history corrects a call', async () => {
  const app = await openApp({ game: aNight({ cage: true }) });
  await app.type('b42\r');
  expect(app.text).toContain('There is no B42');
  await typeBalls(app, [...topRowOf(17), topRowOf(17)[0]]);
  expect(app.text).toContain('has been called already');
  await app.type('v17\r\rhen31\r');
  expect(app.text).toMatch(/Change call 5 to N31\?[^]*Card 17 no longer wins Line/);
  await app.press('y');
  expect(app.text).toContain('Call 5 is now N31. Card 17 no longer wins Line.');
});

test('the tally is off until it is asked for, and latecomers join the cards in play', async () => {
  const app = await openApp({ game: aNight({ cage: true, inPlay: [[1, 2]] }) });
  await typeBalls(app, topRowOf(17).slice(0, 4));
  expect(app.text).not.toContain('one away');
  await app.press('t');
  expect(app.text).toContain('0 one away · none has won');
  await app.type('l,17\r');
  await app.press('z');
  expect(app.text).toContain('1 one away · none has won');
  await app.press('l ctrlU 9 enter');
  expect(app.text).toContain('That takes 3 cards out of play');
});

test('with shop-bought cards the winner is recorded by name', async () => {
  const app = await openApp();
  await app.press('3 enter space v');
  await app.type('\tGranny\r');
  expect(app.text).toContain('Line won by Granny');
});

test('set-up offers the latest pack, with the calls and minutes to expect of its cards', async () => {
  const app = await openApp({ packs: [{ code: PACK.code, cards: [[1, 10]] }] });
  await app.press('3');
  await app.see(/Line +26 calls/);
  await app.press('enter');
  expect(app.text).toMatch(/pack 7KYM-BCQB[^]*cards 1-10/);
});

test('the form for printing shows the first card, and says what it will make', async () => {
  const app = await openApp();
  await app.press('4 down*5 1 0');
  expect(app.text).toMatch(/B +I +N +G +O[^]*10 cards, numbered 1 to 10/);
});

test('a programme is planned, with a pattern from a file, written out, and played', async () => {
  const app = await openApp();
  writeFileSync(join(app.home, 'dot.txt'), 'X....\n.....\n.....\n.....\n.....\n');
  await app.press('3 down*5 enter e');
  await app.type('A hamper\rs');
  await app.type(`\to${join(app.home, 'dot.txt')}\r`);
  expect(app.text).toMatch(/Game 1 +Line +\* A hamper[^]*then +dot/);
  await app.press('P ctrlU');
  await app.type(`${join(app.home, 'night.txt')}\r`);
  expect(app.text).toContain('Written');
  await app.press('enter esc');
  await app.start();
  expect(app.text).toMatch(/Prize: A hamper[^]*next: dot/);
});

test('the odds follow the pattern and the number of cards as they change', async () => {
  const app = await openApp();
  await app.press('3');
  await app.goTo('Odds');
  await app.press('enter');
  await app.at('Cards', '5 0');
  await app.see(/ 2 minutes[^]*11 to 25 calls[^]*Median +19 calls[^]*Mean +1[89] calls/);
  await app.press('ctrlU 1 up enter b l a c k o u t enter');
  await app.see(/Blackout, 1 card[^]*Mean +73 /);
  await app.press('down 0');
  expect(app.text).toContain('must be a');
});
