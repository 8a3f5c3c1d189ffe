import { expect, test } from 'vitest';
import { newMachine } from '../support/cli';

test("the host is told of the room's screen only while it runs, even if it is killed", async () => {
  const machine = newMachine();
  const options = { env: { TMPDIR: machine.home } };
  const room = await machine.open('watch', { ...options, until: 'Waiting for the host' });
  const host = await machine.open('host --cage', options);
  await host.see("the room's screen is open");

  await room.kill();
  await expect.poll(() => host.text).not.toContain("the room's screen is open");
});

test("a clue's answer comes and goes on the host's screen with the room's, and with no key pressed", async () => {
  const machine = newMachine();
  const options = { env: { TMPDIR: machine.home } };
  const host = await machine.open('host --words spanish-animals', options);
  await host.press(' ', 'call 1 of');
  expect(host.text).not.toContain('Answer:');

  const room = await machine.open('watch', { ...options, until: 'call 1 of' });
  await host.see('Answer:');
  expect(room.text).not.toContain('Answer:');
  await room.quit();
  await expect.poll(() => host.text).not.toContain('Answer:');
});
