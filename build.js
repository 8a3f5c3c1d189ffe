import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

const ours = (file) => JSON.stringify(resolve('source', file));

// The libraries' files that the bundle has other code for.
const REPLACEMENTS = [
  [/ink.build.devtools\.js$/, ''],
  [/ink.build.output\.js$/, `export { default } from ${ours('terminal/compositor.ts')};`],
  // Its Node version reads a file that lies beside it.
  [/binaryTrie\.node\.js$/, "export * from './binaryTrie.browser.js';"],
  // Ink needs these only for text that overflows, and they load Unicode's tables when imported.
  [
    /node_modules.(wrap-ansi|cli-truncate).index\.js$/,
    "export default (...parameters) => require('./index.js?original').default(...parameters);",
  ],
  // Its emoji tables take a third of the start-up to compile, so they wait for text that needs them.
  [
    /node_modules.string-width.index\.js$/,
    `import { isNarrow, unstyled } from ${ours('text/width.ts')};
     export default (text, options) =>
       isNarrow(unstyled(text)) ? unstyled(text).length : require('./index.js?original').default(text, options);`,
  ],
];

const replacements = {
  name: 'replacements',
  setup(bundler) {
    for (const [filter, contents] of REPLACEMENTS) {
      bundler.onLoad({ filter }, ({ suffix }) => (suffix ? undefined : { contents }));
    }
  },
};

// What the CommonJS libraries in the bundle expect to find.
const COMMON_JS =
  "import{createRequire as $require}from'node:module';" +
  'const require=$require(import.meta.url),__filename=import.meta.filename;';

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['source/cli.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // As literals, these patterns would be compiled when a file is loaded, whether used or not.
  supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
  loader: { '.ttf': 'file' },
  define: {
    'process.env.NODE_ENV': '"production"',
    'process.env.DEV': '"false"',
    // Yoga would fetch its own data: URL, and loading Node's HTTP client slows the start.
    fetch: 'undefined',
  },
  banner: { js: COMMON_JS },
  plugins: [replacements],
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
});

writeFileSync(
  'dist/licenses.txt',
  bundledPackages()
    .map(licenceOf)
    .join(`\n${'-'.repeat(72)}\n\n`),
);

function bundledPackages() {
  const folders = Object.keys(metafile.inputs).map(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0],
  );
  return [...new Set(folders)].filter(Boolean).sort();
}

function licenceOf(folder) {
  const { name, version, license, author } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const text = file
    ? readFileSync(join(folder, file), 'utf8')
    : `${license} licence. Copyright ${author?.name ?? author ?? `the authors of ${name}`}.`;
  return `${name} ${version}\n\n${text.trim()}\n`;
}
