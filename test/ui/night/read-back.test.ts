import { expect, test } from 'vitest';
import { withMove } from '../../../source/state/core/history';
import { nightView } from '../../../source/state/night/view';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aNight, calls } from '../../support/nights';

const TEN_CALLS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const shopBought = () =>
  withMove(aNight({ cage: true, pack: undefined, inPlay: undefined }), ...calls(TEN_CALLS));
const namesIn = (record) => nightView(record).game.stages[0].winners.map(({ name }) => name);

test('Backspace takes back a misheard number, once the field is empty', async () => {
  const app = await openApp({ game: shopBought() });
  await app.type('v1 2 3 4 15\rA');
  await app.press('backspace');
  expect(app.text).toMatch(/✓ B4 +✗ B15/);
  await app.press('backspace');
  expect(app.text).toMatch(/✓ B4 +│/);
  await app.type('5\tAnn\r');
  expect(app.text).toContain('Line won by Ann');
  expect(app.state.session.record.moves.at(-1).read).toEqual([1, 2, 3, 4, 5]);
});

test('correcting a ball that one of two winners read out strikes off that one, until it is undone', async () => {
  const app = await openApp({ game: shopBought() });
  await app.type('v1 2 3 4 5\rAnn\rv6 7 8 9 10\rBob\rche11\ry');
  expect(app.text).toContain('Call 10 is now B11. Bob no longer wins Line.');
  expect(namesIn(app.state.session.record)).toEqual(['Ann']);
  await app.press('esc u');
  expect(namesIn(app.state.session.record)).toEqual(['Ann', 'Bob']);
});

test('what was read is checked again after a resume', async () => {
  const machine = newMachine();
  const first = await machine.open('host --cage');
  await first.press('1\r2\r3\r4\r5\rv1 2 3 4 5\rAnn\r', 'Line won by Ann');
  await first.quit();
  const second = await machine.open('resume');
  await second.press('he9\ry', 'Call 5 is now B9');
  await second.quit();
  expect(namesIn(machine.saves()[0])).toEqual([]);
});

const LOST = 'Ann no longer wins Line.';
const STANDS = 'Every recorded win stands.';
const UNCHECKED = "Check Ann's card again: it was not read out in full.";

test.each([
  ['read 1 2 3 4 5; winner Ann; correct 2 15', LOST],
  ['read 1 2 3 4 5; winner Ann; correct 7 15', STANDS],
  ['read 1 2 3 4 5; winner Ann; correct 2 2', STANDS],
  ['read 1 2; read 3 4 5; winner Ann; correct 2 15', LOST],
  ['read 1 2 3 4 55; read 5; overrule Ann; correct 7 15', STANDS],
  ['read 1 2 3 4 11; correct 10 11; winner Ann; correct 10 12', LOST],
  ['read 6 7 70; read 1 2 3 4 5; winner Ann; correct 7 15', STANDS],
  ['read 6 7 8 9 10; winner Bob; read 1 2 3 4 5; winner Ann; correct 2 15', LOST],
  ['read 1 2 3 4 5; winner Anne; undo; winner Ann; correct 2 15', LOST],
  ['read 1 2 3 4 5; 11; winner Ann; correct 2 15', UNCHECKED],
  ['read 1 2; winner Ann; correct 7 15', UNCHECKED],
  ['winner Ann; close; 11; correct 11 15', STANDS],
])('in plain mode, after ten calls, "%s" says: %s', (typed, verdict) => {
  const input = [...TEN_CALLS, ...typed.split('; '), 'end'].join('\n');
  const { stdout } = newMachine().run('host --cage --pattern line,blackout', input);
  expect(/Call \d+ is now \w+\. (.*)/.exec(stdout.slice(stdout.lastIndexOf('Call ')))![1]).toBe(
    verdict,
  );
  expect(/Ann( \(.*\))? on call/.test(stdout)).toBe(verdict !== LOST);
});
