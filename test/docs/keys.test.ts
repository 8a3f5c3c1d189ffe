import { groupBy, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { KEYMAP } from '../../source/ui/app/keymap';
import type { Binding } from '../../source/ui/binding';
import * as common from '../../source/ui/common-keys';

const INTRODUCTION = `# Keys

The footer lists the keys that work now, as far as it has room, and \`?\` lists them all. A key that is off says why. In a list, the arrows (or \`j\` and \`k\`), Page Up, Page Down, Home and End move. Enter does what the footer says, and Esc goes back. In a text field every letter is text. So it is on a screen with \`a-z\`, where the other letter keys need Tab first.

\`npm run docs:keys\` makes this page from \`source/ui/app/keymap.ts\`.
`;

const SHARED: Record<string, Binding[]> = {
  Everywhere: [common.HELP, ...common.EVERYWHERE, ...common.FIELD_KEYS],
  'In any game': [
    common.UNDO,
    common.REDO,
    ...common.autoplay(),
    common.SAVE_RESULTS,
    ...common.REPLAY,
  ],
  'In a tournament or a bingo night': [common.WATCH, common.CONTRAST],
};
const IN_INTRODUCTION = ['↑↓', 'enter', 'esc', 'backspace'];

/** Keys that do one thing share a row, and a screen with none to tell of is left out. */
function section(title: string, bindings: readonly Binding[], said: Set<string>) {
  const told = bindings.filter(
    ({ label, help }) => help && !IN_INTRODUCTION.includes(label) && !said.has(help),
  );
  const rows = Object.entries(groupBy(told, ({ help }) => help)).map(
    ([help, alike]) => `- ${uniq(alike.map(({ label }) => `\`${label}\``)).join(', ')} ${help}\n`,
  );
  return rows.length === 0 ? '' : `\n## ${title}\n\n${rows.join('')}`;
}

test('docs/keys.md is what the key table says', async () => {
  const said = new Set<string>();
  const shared = Object.entries(SHARED).map(([title, bindings]) => {
    const text = section(title, bindings, said);
    for (const { help } of bindings) said.add(help);
    return text;
  });
  const screens = Object.values(KEYMAP).map(({ title, bindings }) =>
    section(title, bindings, said),
  );
  await expect([INTRODUCTION, ...shared, ...screens].join('')).toMatchFileSnapshot(
    '../../docs/keys.md',
  );
});

test('every explanation fits the help page at 80 columns', () => {
  const helps = Object.values(KEYMAP).flatMap(({ bindings }) =>
    bindings.map(({ help = '' }) => help),
  );
  expect(helps.filter(({ length }) => length > 66)).toEqual([]);
});
