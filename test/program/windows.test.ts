import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newMachine } from '../support/cli';
import { preloading } from '../support/faults';

test('a list that has lost its commas is told why', () => {
  const { status, stderr } = newMachine().run(['tournament', '--players', 'Ann Bob Cy', '--json']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/PowerShell .* in quotes/)]);
});

test('a file that is open in a viewer is said to be, and stays as it was', () => {
  const machine = newMachine();
  const file = join(machine.home, 'cards.html');
  writeFileSync(file, 'old');
  const env = preloading(
    machine.home,
    "fs.renameSync = () => { throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' }); };",
  );
  const { status, stderr } = machine.run('cards --out cards.html --force', '', env);
  expect([status, stderr]).toEqual([1, expect.stringContaining('is open in another program')]);
  expect(readFileSync(file, 'utf8')).toBe('old');
});
