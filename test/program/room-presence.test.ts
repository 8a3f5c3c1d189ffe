import { expect, test } from 'vitest';
import { newMachine } from '../support/cli';

test("the host is told of the room's screen only while it runs, even if it is killed", async () => {
  const machine = newMachine();
  const options = { env: { TMPDIR: machine.home } };
  const room = await machine.open('watch', { ...options, until: 'Waiting for the host' });
  const host = await machine.open('host --cage', options);
  await host.see("the room's screen is open");

  await room.kill();
  await host.press('7\r', 'call 1 of 75');
  expect(host.text).not.toContain("the room's screen is open");
});
