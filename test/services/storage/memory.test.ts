import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit/compat';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Memory } from '../../../source/services/storage/memory';
import { CARDS_SETTINGS, newCardsJob } from '../../../source/state/cards/settings';
import { listOf, NOTHING_REMEMBERED, presentIn } from '../../../source/state/core/remembered';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { scratchFolder } from '../../support/folders';
import { numberedNames, settingsWith } from '../../support/games';
import { stageOf } from '../../support/nights';

const memoryIn = (home: string) => new Memory(false, () => home);
const CLASSES = [listOf(['Ann', 'Bob'], '3A'), listOf(['Cy', 'Di'], '3B')];
const WHOLE = JSON.stringify({ version: 1, items: CLASSES });
const namesIn = (home: string) =>
  memoryIn(home)
    .remembered()
    .nameLists.map((list) => `${list.name}: ${presentIn(list).join(' ')}`);

function homeWith(content: string | Buffer) {
  const home = scratchFolder();
  writeFileSync(join(home, 'name-lists.json'), content);
  return home;
}

describe('a damaged file', () => {
  test.each([
    ['without its last byte', WHOLE.slice(0, -1), ['3A: Ann Bob', '3B: Cy Di']],
    ['cut inside a name', WHOLE.slice(0, WHOLE.indexOf('Di') + 1), ['3A: Ann Bob', '3B: Cy']],
    ['with a blank name', WHOLE.replace('"Bob"', '""'), ['3A: Ann', '3B: Cy Di']],
    ['without a comma', WHOLE.replace(']},{', ']}{'), ['3A: Ann Bob', '3B: Cy Di']],
    ['of zeros', '\0'.repeat(40), []],
    ['that is empty', '', []],
  ])('%s is set aside, and what can be read is kept', async (_, text, kept) => {
    const home = homeWith(text);
    const memory = memoryIn(home);
    const before = memory.remembered();
    expect(memory.takeNotes()).toEqual([
      expect.stringMatching(/damaged.*name-lists-damaged\.json/),
    ]);

    memory.remember(before, { ...before, nameLists: [...before.nameLists, listOf(['Ed'], 'New')] });
    expect(namesIn(home)).toEqual([...kept, 'New: Ed']);
    expect(readFileSync(join(home, 'name-lists-damaged.json'), 'utf8')).toBe(text);
  });

  test('is told of on the menu', async () => {
    const machine = newMachine();
    writeFileSync(join(machine.home, 'name-lists.json'), WHOLE.slice(0, -1));
    expect((await machine.open('')).text).toContain('name-lists.json was damaged');
  });

  test('is left alone with --no-save', () => {
    const home = homeWith(WHOLE.slice(0, -1));
    expect(new Memory(true, () => home).remembered().nameLists).toEqual(CLASSES);
    expect(readdirSync(home)).toEqual(['name-lists.json']);
  });
});

test.each([
  ['a byte-order mark', `\ufeff${WHOLE}`, '3A: Ann Bob'],
  ['a list that has lost its name', WHOLE.replace('"3A"', '""'), 'Unnamed list: Ann Bob'],
])('%s loses nothing', (_, text, first) => {
  const home = homeWith(text);
  expect(namesIn(home)).toEqual([first, '3B: Cy Di']);
  expect(readdirSync(home)).toEqual(['name-lists.json']);
});

test('a list as long as a pack is read back', () => {
  const home = scratchFolder();
  const long = listOf(numberedNames(1100), 'School');
  memoryIn(home).remember(NOTHING_REMEMBERED, { ...NOTHING_REMEMBERED, nameLists: [long] });
  expect(memoryIn(home).remembered().nameLists).toEqual([long]);
});

test('what could not be read back is not written', () => {
  const home = homeWith(WHOLE);
  const memory = memoryIn(home);
  const before = memory.remembered();
  expect(memory.remember(before, { ...before, nameLists: [listOf([''], 'Bad')] })).toBeUndefined();
  expect(memory.takeNotes()).toEqual([expect.stringContaining('could not be read back')]);
  expect(readFileSync(join(home, 'name-lists.json'), 'utf8')).toBe(WHOLE);
});

test('every pack is kept', () => {
  const home = scratchFolder();
  const settings = settingsWith(CARDS_SETTINGS, { players: listOf(['Ann']) });
  for (const seed of range(25)) memoryIn(home).rememberPack(newCardsJob(settings, `pack ${seed}`));
  const { packs } = memoryIn(home).remembered();
  expect(packs).toHaveLength(25);
  expect(packs.at(-1)).toMatchObject({ holders: [[1, 'Ann']] });
});

/** For each kind of thing: an item that holds some marks, and the marks in one. */
const KINDS = {
  nameLists: {
    make: (name, marks) => listOf(marks.map(String), name),
    marksIn: (list) => presentIn(list).map(Number),
  },
  wordLists: {
    make: (name, marks) => ({ name, words: marks.map((mark) => ({ word: String(mark) })) }),
    marksIn: ({ words }) => words.map(({ word }) => Number(word)),
  },
  ownPatterns: {
    make: (name, masks) => ({ name, title: name, masks }),
    marksIn: ({ masks }) => masks,
  },
  plans: {
    make: (_, marks) => marks.map((mark) => [stageOf('line', String(mark))]),
    marksIn: (games) => games.map(([{ prize }]) => Number(prize)),
  },
};

test('two windows that make any changes in any order lose nothing that neither deleted', () => {
  const anyChange = fc.record({
    window: fc.nat(1),
    kind: fc.constantFrom(...Object.keys(KINDS)),
    does: fc.constantFrom('add', 'add', 'edit', 'edit', 'rename', 'delete'),
    name: fc.constantFrom('A', 'B', 'C'),
    at: fc.nat(),
  });
  fc.assert(
    fc.property(fc.array(anyChange, { minLength: 15, maxLength: 30 }), (changes) => {
      const home = scratchFolder();
      const windows = [memoryIn(home).remembered(), memoryIn(home).remembered()];
      const wanted = new Set<number>();
      changes.forEach(({ window, kind, does, name, at }, step) => {
        const { make, marksIn } = KINDS[kind];
        const items = windows[window][kind];
        const [index, mark] = [at % items.length, step + 1];
        const item = items[index];
        const isNameFree = items.every((each) => each.name !== name);
        let changed = items;
        if (does === 'add' && isNameFree) changed = [...items, make(name, [mark])];
        if (does === 'edit' && item)
          changed = items.with(index, make(item.name, [...marksIn(item), mark]));
        if (does === 'rename' && item && isNameFree)
          changed = items.with(index, make(name, marksIn(item)));
        if (does === 'delete' && item) {
          changed = items.toSpliced(index, 1);
          for (const each of marksIn(item)) wanted.delete(each);
        }
        if (changed.flatMap(marksIn).includes(mark)) wanted.add(mark);
        windows[window] = memoryIn(home).remember(windows[window], {
          ...windows[window],
          [kind]: changed,
        });
      });
      const known = memoryIn(home).remembered();
      const kept = Object.entries(KINDS).flatMap(([kind, { marksIn }]) =>
        known[kind].flatMap(marksIn),
      );
      expect(kept).toEqual(expect.arrayContaining([...wanted]));
    }),
    { numRuns: 40 },
  );
});

test('a list that two windows type under one name is kept twice, and each goes on with its own', async () => {
  const home = scratchFolder();
  const [one, other] = [await openApp({ home }), await openApp({ home })];
  for (const app of [one, other]) {
    await app.press('5');
    await app.goTo('Players');
    await app.press('enter');
  }
  await one.type('Ann\r');
  await other.type('Cy\r');
  expect(other.state.notice.text).toContain('this list is kept as "Your list (2)"');
  await one.type('Bob\r');
  await other.type('Di\r');
  expect(namesIn(home)).toEqual(['Your list: Ann Bob', 'Your list (2): Cy Di']);
});
