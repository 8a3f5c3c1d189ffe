import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { newMachine } from '../support/cli';
import { fixture } from '../support/folders';

const NIGHT = 'host --cage --title Friday';

test('the room finds the game again after the data folder is moved', async () => {
  const machine = newMachine();
  const data = join(machine.home, 'drive', 'data');
  const env = { PARLOUR_HOME: data };
  const room = await machine.open('watch', { env, until: 'Waiting for the host' });
  const host = await machine.open(NIGHT, { env });
  host.pty.write('1\r');
  await room.see('call 1 of');
  renameSync(data, join(machine.home, 'moved'));
  host.pty.write('2\r');
  await room.see('call 2 of');
  host.pty.write('3\r');
  await expect.poll(() => room.text).toContain('call 3 of');
});

test('watch, resume and Continue all go to the copy that the host played on in', async () => {
  const machine = newMachine();
  const first = await machine.open(NIGHT);
  await first.press('1\r', 'call 1 of');
  const id = basename(machine.saveFiles()[0], '.json');
  const rooms = await Promise.all(
    ['watch', `watch ${id}`].map((line) => machine.open(line, { until: 'call 1 of' })),
  );
  const second = await machine.open('resume', { until: 'in a separate copy?' });
  await second.press('y2\r3\r', 'call 3 of');
  for (const room of rooms) await room.see('call 3 of');

  await first.quit();
  await second.quit();
  expect((await machine.open('')).text).toMatch(/Continue +Friday \(copy\) · Game 1 · call 3/);
  expect((await machine.open('resume')).text).toMatch(/Friday \(copy\) +Game 1 · call 3/);
});

test('the room prefers a live game to one dated in the future', async () => {
  const machine = newMachine();
  const host = await machine.open(NIGHT);
  const text = readFileSync(fixture('saves-v2/night-ninety.json'), 'utf8');
  writeFileSync(
    join(machine.savesFolder, 'future.json'),
    text.replaceAll(/"savedAt":"\d+/g, '"savedAt":"2999'),
  );
  const room = await machine.open('watch', { until: /call \d+ of/ });
  expect(room.text).toContain('call 0 of 75');
  host.pty.write('1\r');
  await room.see('call 1 of 75');
});

test('the room shows a version 1 game as soon as the host opens it', async () => {
  const machine = newMachine();
  cpSync(fixture('saves-v1/night.json'), join(machine.savesFolder, 'old.json'));
  cpSync(fixture('saves-v2/tournament-swiss.json'), join(machine.savesFolder, 'later.json'));
  const room = await machine.open('watch', { until: /Round 4 of 4|Waiting for the host/ });
  await machine.open('resume old');
  await expect.poll(() => room.text).toContain('Game 2 · call 1 of 75');
});

test('the room outlasts a damaged save, whether it is there at the start or goes bad later', async () => {
  const machine = newMachine();
  const impossible = '{"number":1,"move":{"type":"call","ball":99},"savedAt":"2020-01-01"}\n';
  mkdirSync(machine.savesFolder);
  writeFileSync(
    join(machine.savesFolder, 'damaged.json'),
    readFileSync(fixture('saves-v2/night-ninety.json'), 'utf8') + impossible,
  );
  const room = await machine.open('watch', { until: 'Waiting for the host' });
  const host = await machine.open(NIGHT);
  host.pty.write('1\r');
  await room.see('call 1 of');
  appendFileSync(
    machine.saveFiles().find((file) => !file.endsWith('damaged.json'))!,
    impossible,
  );
  host.pty.write('2\r');
  await room.see('call 2 of');
  expect(await room.quit()).toBe(0);
});

test('the room shows the last throw when the host dies in the countdown', async () => {
  const machine = newMachine();
  const host = await machine.open('tournament --human Ann --players Ann,Bob --seed a');
  await host.press('\r', /rock/i);
  await host.press('r', (text) => !text.includes('? help'));
  await host.kill();
  expect(readFileSync(machine.saveFiles()[0], 'utf8').trim()).toMatch(/"hidesLastMove":true.*$/);
  const room = await machine.open('watch', { until: 'Ann' });
  expect(room.text).not.toContain('threw');
  await room.see('Ann threw rock and Bob threw paper');
});

test('the room waits rather than show a finished night, unless it is named', async () => {
  const machine = newMachine();
  const host = await machine.open(NIGHT);
  await host.press('1\rfy', 'Summary');
  await host.quit();
  const named = `watch ${basename(machine.saveFiles()[0], '.json')}`;
  const room = await machine.open('watch', { until: 'Waiting for the host' });
  await machine.open(named, { until: 'Summary' });
  expect(room.text).toContain('Waiting for the host');
  await machine.open('host --title Saturday');
  await room.see(/Saturday[^]*Programme/);
});

test("the room waits rather than show last month's unfinished night, until it is resumed", async () => {
  const machine = newMachine();
  const host = await machine.open(NIGHT);
  await host.press('1\r', 'call 1 of');
  await host.quit();
  const lastMonth = new Date(Date.now() - 30 * 24 * 60 * 60 * 1000);
  utimesSync(machine.saveFiles()[0], lastMonth, lastMonth);
  const room = await machine.open('watch', { until: 'Waiting for the host' });
  await machine.open('watch ' + basename(machine.saveFiles()[0], '.json'), { until: 'call 1 of' });
  expect(room.text).toContain('Waiting for the host');
  await machine.open('resume');
  await room.see('call 1 of');
});
