import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newMachine } from '../support/cli';

function withList(lines: string[]) {
  const machine = newMachine();
  const file = join(machine.home, 'list.txt');
  writeFileSync(file, lines.join('\n'));
  return { machine, file };
}

test('check takes a name, and shows the best ticket of the strip', () => {
  const { machine, file } = withList(['Ada', 'Kofi']);
  const printed = machine.run(
    `cards --seed demo --balls 90 --roster ${file} --out ${file}.html`,
  ).stdout;
  const [pack] = /\b\w{4}-\w{4}\b(?<=--pack .*)/.exec(printed)!;
  const checks = [7, 8, 9, 10, 11, 12, 'kof'].map((card) => `check ${card}`);
  const { stdout } = machine.run(
    `host --pack ${pack} --in-play 1-12 --seed demo`,
    [...Array(12).fill(''), ...checks, 'end'].join('\n'),
  );
  const needs = [...stdout.matchAll(/\(Kofi\) still needs (.*) for/g)].map(
    ([, balls]) => balls.split(',').length,
  );
  expect(needs).toHaveLength(7);
  expect(needs.at(-1)).toBe(Math.min(...needs));
  expect(needs.at(-1)).toBeLessThan(Math.max(...needs));
});

test('a typed word needs no punctuation, but a command stays a command', () => {
  const { machine, file } = withList([
    'Help!',
    "Don't Stop",
    ...'abcdefgh'.split('').map((letter) => `Song ${letter}`),
  ]);
  const { stdout } = machine.run(
    `host --words ${file} --cage`,
    ['dont stop', 'help', 'call help', 'end'].join('\n'),
  );
  expect(stdout).toMatch(/Don't Stop, call 1 of[^]*Check a claim[^]*Help!, call 2 of/);
});
