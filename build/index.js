import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleProgram } from './bundle.js';

const MIT_PERMISSION = /Permission is hereby granted[^]*\S/.exec(
  readFileSync('license', 'utf8'),
)[0];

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
  const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|copying|notice)/i.test(entry));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  // Some packages name their licence and leave its text out.
  if (texts.length === 0) {
    if (license !== 'MIT') throw new Error(`${name} has no text for its ${license} licence.`);
    texts.push(
      `MIT licence. Copyright ${author?.name ?? author ?? `the authors of ${name}`}.`,
      MIT_PERMISSION,
    );
  }
  return `${name} ${version}\n\n${texts.join('\n\n')}\n`;
}
