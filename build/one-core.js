import { resolve } from 'node:path';

const SOURCE = resolve(import.meta.dirname, '../source');
/** Between them, these import all that the menu needs apart from its screens. */
const CORE = [
  'state/reducer.ts',

  'commands/storage.ts',
  'commands/flags.ts',
  'commands/output.ts',
  'services/locale.ts',
  'services/voice/speaker.ts',
  'terminal/signals.ts',
];

/** `--help` and `--version` need none of the core. */
const PARSER = './commands/program';

/**
 * An esbuild plugin. esbuild makes a chunk for each combination of on-demand modules that share
 * code, and Node is slow to load fifty. Making each of them import the whole core leaves one shared chunk.
 */
export const oneCore = {
  name: 'one-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' && resolveDir.startsWith(SOURCE) && path !== PARSER
        ? { path: resolve(resolveDir, path), namespace: 'on-demand' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'on-demand' }, ({ path }) => ({
      contents: [
        ...CORE.map((file) => `import './${file}';`),
        `export * from ${JSON.stringify(path)};`,
      ].join('\n'),
      resolveDir: SOURCE,
    }));
  },
};
