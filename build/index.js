import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleProgram } from './bundle.js';

rmSync('dist', { recursive: true, force: true });
const inputs = await bundleProgram('dist');
writeFileSync(
  'dist/licenses.txt',
  bundledPackages()
    .map(licenceOf)
    .join(`\n${'-'.repeat(72)}\n\n`),
);

function bundledPackages() {
  const folders = inputs.map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]);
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
