import { resolve } from 'node:path';
import { build } from 'esbuild';
import { defineConfig } from 'vitest/config';
import { OPTIONS } from './build/bundle.js';
import { PATCHES, patching, STAND_INS } from './build/patches.js';

// The screens are tested on Ink as it is shipped, with the same patches.
const patchedInk = resolve('node_modules/.cache/parlour-tui/ink.mjs');
await build({
  ...OPTIONS,
  entryPoints: ['ink'],
  outfile: patchedInk,
  external: ['react', 'chalk'],
  plugins: [patching({ ...PATCHES, devtools: STAND_INS.devtools })],
});

export default defineConfig({
  // The libraries' source maps name files that they do not ship.
  logLevel: 'error',
  oxc: { jsx: { runtime: 'automatic', development: false } },
  resolve: { alias: [{ find: /^ink$/, replacement: patchedInk }] },
  test: {
    // Those tests need a browser, and `npm test` needs only Node.
    exclude: ['node_modules', ...(process.env.CHROMIUM ? [] : ['test/browser'])],
    // React as it is shipped. Its development build makes the screens' tests half as long again.
    env: { NODE_ENV: 'production' },
    setupFiles: ['test/support/setup.ts'],
    server: { deps: { inline: [/node_modules.ink-/] } },
    // Much of a test's time goes on waiting for the program, so it pays to use every core.
    maxWorkers: 3,
    // Loading the source afresh for each file would take a fifth of the time.
    isolate: false,
    // Tests wait for conditions, so this only ends one that hangs.
    testTimeout: 240_000,
    expect: {
      requireAssertions: true,
      poll: { timeout: 30_000, interval: 10 },
    },
  },
});
