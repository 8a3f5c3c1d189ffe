import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const ours = (file) => JSON.stringify(resolve(import.meta.dirname, '../source', file));

/**
 * Files of libraries that the bundle replaces or changes. Each must still contain what it `expects`.
 * docs/architecture.md gives the reason and the figure for each, which `npm run bench -- patches` measures.
 */
export const PATCHES = {
  compositor: {
    file: 'ink/build/output.js',
    expects: 'export default class Output',
    code: () => `export { default } from ${ours('terminal/compositor.ts')};`,
  },
  'measure-text': {
    file: 'ink/build/measure-text.js',
    expects: 'cache.set(text, dimensions);',
    code: (original, expected) => original.replace(expected, ''),
  },
  'wrap-text': {
    file: 'ink/build/wrap-text.js',
    expects: 'const wrapText = (text, maxWidth, wrapType)',
    code: () => `import { clip, wrap } from ${ours('text/width.ts')};
      export default (text, width, how) =>
        text.split('\\n').flatMap((line) => (Number.isNaN(width) ? line : how === 'wrap' ? wrap(line, width) : clip(line, width))).join('\\n');`,
  },
  'widest-line': {
    file: 'widest-line/index.js',
    expects: 'export default function widestLine(string)',
    code: () => `import { widest } from ${ours('text/width.ts')};
      export default (text) => widest(text.split('\\n'));`,
  },
  'string-width': {
    file: 'string-width/index.js',
    expects: 'export default function stringWidth(',
    code: () =>
      "export default (...parameters) => require('./index.js?original').default(...parameters);",
  },
  yoga: {
    file: 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js',
    expects:
      'b=xa(a.slice(37)),c=new Uint8Array(b.length);for(a=0;a<b.length;++a)c[a]=b.charCodeAt(a)',
    code: (original, expected) =>
      original
        .replace(expected, 'c=Buffer.from(a.slice(37),"base64")')
        .replaceAll('"function"!=typeof fetch', 'true'),
  },
};

/** These two files cannot be bundled as they are. */
export const STAND_INS = {
  devtools: { file: 'ink/build/devtools.js', expects: 'react-devtools-core', code: () => '' },
  trie: {
    file: 'binaryTrie.node.js',
    expects: 'readFileSync',
    code: () => "export * from './binaryTrie.browser.js';",
  },
};

/** An esbuild plugin. A patch that finds no file, or other code in it, fails the build. */
export function patching(patches) {
  return {
    name: 'patches',
    setup(bundler) {
      const missed = new Set(Object.keys(patches));
      for (const [name, { file, expects, code }] of Object.entries(patches)) {
        bundler.onLoad(
          { filter: new RegExp(`[/\\\\]${file.replaceAll('/', '.')}$`) },
          ({ path, suffix }) => {
            const original = readFileSync(path, 'utf8');
            if (suffix || !original.includes(expects)) return undefined;
            missed.delete(name);
            return { contents: code(original, expects) };
          },
        );
      }
      bundler.onEnd(() => ({
        errors: [...missed].map((name) => ({ text: `The patch "${name}" no longer matches.` })),
      }));
    },
  };
}
