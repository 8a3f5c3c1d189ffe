import { build } from 'esbuild';
import { oneCore } from './one-core.js';
import { PATCHES, patching, STAND_INS } from './patches.js';

export const OPTIONS = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // What the CommonJS libraries in the bundle expect to find.
  banner: {
    js: "import{createRequire as $require}from'node:module';const require=$require(import.meta.url),__filename=import.meta.filename;",
  },
  logLevel: 'warning',
};

export function bundleProgram(outdir, patches = PATCHES) {
  return build({
    ...OPTIONS,
    entryPoints: ['source/cli.ts'],
    outdir,
    splitting: true,
    minify: true,
    // As literals, these patterns would be compiled when a file is loaded, whether used or not.
    supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
    loader: { '.ttf': 'file' },
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
    plugins: [oneCore, patching({ ...patches, ...STAND_INS })],
    legalComments: 'none',
    metafile: true,
  });
}
