import { join } from 'node:path';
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

// Just parsing the encoding libraries takes 25 ms, and their callers cannot await an import(). So the
// module that uses them is bundled apart, as CommonJS, and required on its first call.
const DECODER = 'source/services/readers/decode.ts';
const DECODER_BUNDLE = './decode.cjs';
const lazyDecoder = {
  file: DECODER,
  expects: 'export function decode(',
  code: () =>
    `export const decode = (...parameters) => require('${DECODER_BUNDLE}').decode(...parameters);`,
};

/** Returns the paths of all the files that went into the bundle. */
export async function bundleProgram(outdir, patches = PATCHES) {
  const shared = { ...OPTIONS, minify: true, legalComments: 'none', metafile: true };
  const decoder = await build({
    ...shared,
    entryPoints: [DECODER],
    outfile: join(outdir, DECODER_BUNDLE),
    format: 'cjs',
    banner: {},
  });
  const program = await build({
    ...shared,
    entryPoints: ['source/cli.ts'],
    outdir,
    splitting: true,
    external: [DECODER_BUNDLE],
    // As literals, these patterns would be compiled when a file is loaded, whether used or not.
    supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
    loader: { '.ttf': 'file' },
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
    plugins: [oneCore, patching({ ...patches, ...STAND_INS, lazyDecoder })],
  });
  return [decoder, program].flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
