import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    setupFiles: ['test/support/setup.ts'],
    // Much of a test's time goes on waiting for the program, so it pays to use every core.
    maxWorkers: '150%',
    // Tests wait for conditions, so this only ends one that hangs.
    testTimeout: 240_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 10 } },
  },
});
