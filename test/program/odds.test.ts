import { expect, test } from 'vitest';
import { newMachine } from '../support/cli';

test('the odds are exact where they can be, and say so', () => {
  const machine = newMachine();
  const { method, mean, cumulative } = machine.json('odds');
  expect([method, mean.toFixed(4), cumulative.length, cumulative[4].toFixed(8)]).toEqual([
    'exact',
    '41.3686',
    76,
    '0.00000329',
  ]);
  expect(machine.run('odds --cards 50 --pace 10').stdout).toMatch(
    /exact\.\nMean: +18\.4873 calls\nMedian: +19 calls\n9 in 10: 11 to 25 calls\nTime: +3\.1 minutes[^]*█/,
  );
});

test.each(['--wins 2', '--pack 7KYM-BCQB', '--simulate 500 --redeal'])(
  'odds %s is simulated, with its error, the same for one seed',
  (flags) => {
    const machine = newMachine();
    const odds = machine.json(`odds --cards 3 --seed demo ${flags}`);
    expect(odds).toMatchObject({ method: 'simulated', standardError: expect.any(Number) });
    expect(machine.json(`odds --cards 3 --seed demo ${flags}`)).toEqual(odds);
    expect(machine.json(`odds --cards 3 --seed other ${flags}`).mean).not.toBe(odds.mean);
  },
);

test('a long simulation shows its progress, and Ctrl+C prints the result so far', async () => {
  const terminal = await newMachine().open('odds --cards 1000 --simulate 100000000', {
    size: [100, 50],
    until: /Simulating \[/,
  });
  expect(await terminal.quit()).toBe(130);
  expect(terminal.text).toMatch(/games of 100,000,000, stopped early[^]*Mean: +\d/);
});

test('the lines of figures keep the order that scripts know', () => {
  expect(newMachine().run('odds --cards 50').lines.slice(1, 5)).toEqual([
    'Mean:    18.4873 calls',
    'Median:  19 calls',
    '9 in 10: 11 to 25 calls',
    'Time:    1.8 minutes at 6 s a call',
  ]);
});
