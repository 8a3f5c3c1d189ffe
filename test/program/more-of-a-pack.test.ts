import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Memory } from '../../source/services/storage/memory';
import { openApp } from '../support/app';
import { newMachine } from '../support/cli';

function printed(options: string) {
  const machine = newMachine();
  writeFileSync(join(machine.home, 'class.txt'), 'Ann\nBob\n');
  writeFileSync(join(machine.home, 'late.txt'), 'Zed\n');
  const { pack } = machine.json(`cards --out first.html ${options}`);
  const more = (others: string) =>
    machine.run(`cards --pack ${pack} --out more.html --json ${others}`);
  const remembered = () => new Memory(true, () => machine.home).remembered().packs[0];
  return { machine, more, remembered };
}

test.each([
  [
    '--roster class.txt',
    '--roster late.txt',
    'Card 1 is printed already, for Ann, so it cannot go to Zed. The next free number is 3.',
  ],
  [
    '--count 5',
    '--roster late.txt --first 5',
    'so it cannot go to Zed. The next free number is 6.',
  ],
  [
    '--balls 90 --tickets 2 --count 24',
    '--tickets 6 --first 25',
    'must have the same. The next free number is 25.',
  ],
])('after cards %s, more with %s is refused', (first, second, reason) => {
  const { more, remembered } = printed(first);
  const before = remembered();
  expect(more(second)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  expect(remembered()).toEqual(before);
});

test('a card that is printed again keeps its name, and a latecomer takes the next', () => {
  const { more, remembered } = printed('--roster class.txt');
  expect(JSON.parse(more('--first 2 --count 1').stdout).cards).toMatchObject([
    { number: 2, name: 'Bob' },
  ]);
  more('--first 3 --roster late.txt --force');
  expect(remembered().holders).toEqual([
    [1, 'Ann'],
    [2, 'Bob'],
    [3, 'Zed'],
  ]);
});

test("on the menu, more of a pack starts at the next number, with nobody's name", async () => {
  const { machine, remembered } = printed('--roster class.txt');
  const app = await openApp({ home: machine.home });
  await app.press('4');

  expect(app.text).toMatch(/Names .*\(2\)/);
  await app.goTo('Pack');
  await app.press('right');
  await app.goTo('Save as');
  await app.send(join(machine.home, 'late.html'));
  await app.goTo('Make the cards');
  await app.press('enter');
  await app.see('Your cards are ready');
  expect(remembered()).toMatchObject({
    cards: [[1, 3]],
    holders: [
      [1, 'Ann'],
      [2, 'Bob'],
    ],
  });
});
