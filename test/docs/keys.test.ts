import { expect, test } from 'vitest';
import { KEYMAP } from '../../source/ui/keymap';
import type { Binding } from '../../source/ui/keys/binding';
import { EVERYWHERE, FIELD_KEYS, HELP } from '../../source/ui/keys/common';

const INTRODUCTION = `# Keys

The footer lists as many of the keys that work now as it has room for, and the help page lists them all. A key that is off says why. \`j\` and \`k\` work as ↓ and ↑, and Page Up, Page Down, Home and End jump. In a text field every letter is text.

This page is made from the key table in \`source/ui/keymap.ts\` by \`npm run docs:keys\`.
`;

function section(title: string, bindings: readonly Binding[]) {
  const rows = new Set(bindings.map(({ label, help }) => `| \`${label}\` | ${help} |`));
  return [`\n## ${title}\n`, '| Key | Does |', '| --- | --- |', ...rows, ''].join('\n');
}

test('docs/keys.md is what the key table says', async () => {
  const screens = Object.values(KEYMAP).map(({ title, bindings }) =>
    section(
      title,
      bindings.filter(({ help }) => help !== HELP.help && help !== ''),
    ),
  );
  await expect(
    [INTRODUCTION, section('Everywhere', [HELP, ...EVERYWHERE, ...FIELD_KEYS]), ...screens].join(
      '',
    ),
  ).toMatchFileSnapshot('../../docs/keys.md');
});
