import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { OPTIONS } from '../../build/bundle.js';
import { patching } from '../../build/patches.js';

const FILES = readdirSync('source', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => join('source', name));
const bare = (file: string) => file.replace(/\.tsx?$/, '');
const IMPORTS = new Map(
  FILES.map((file) => [
    bare(file),
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, path]) =>
      join(dirname(file), path),
    ),
  ]),
);

test('no file imports itself, by any way round, even for a type', () => {
  const cleared = new Set<string>();
  const cycles: string[] = [];
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (!cleared.has(file))
      for (const next of IMPORTS.get(file) ?? []) visit(next, [...path, file]);
    cleared.add(file);
  };
  for (const file of IMPORTS.keys()) visit(file, []);
  expect(cycles).toEqual([]);
});

test('a patch that no longer matches fails the build', async () => {
  const stale = { file: 'widest-line/index.js', expects: 'something else', code: () => '' };
  await expect(
    build({
      ...OPTIONS,
      entryPoints: ['widest-line'],
      write: false,
      logLevel: 'silent',
      plugins: [patching({ stale })],
    }),
  ).rejects.toThrow('"stale" no longer matches');
});
