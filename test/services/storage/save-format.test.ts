import { readdirSync, readFileSync } from 'node:fs';
import { omit } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf, transcriptOf } from '../../../source/plain/games';
import { toCsv } from '../../../source/services/printing/csv';
import { Memory } from '../../../source/services/storage/memory';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { resultsGrid } from '../../../source/state/games/results';
import { printable } from '../../../source/text/clean';
import { InputError } from '../../../source/text/input-error';
import { fixture } from '../../support/folders';
import { playing, pressed } from '../../support/random-play';

const NAMES = readdirSync(fixture('saves-v1'))
  .filter((name) => !name.includes('export'))
  .map((name) => name.replace('.json', ''));
const read = (file: string) => readFileSync(fixture(file), 'utf8');
const textOf = (name: string) => read(`saves-v1/${name}.json`);

/** The fields that an upgrade renames. The exports show that their values survive. */
const withoutRenamed = (setup) => omit(setup, ['human', 'rulesVersion', 'tables']);

function edited(name: string, edit: (save) => unknown) {
  const save = JSON.parse(textOf(name));
  edit(save);
  return JSON.stringify(save);
}

// The program wrote these, and they are never made again. If this fails, add a migration.
test.each(NAMES)('the version 1 save %s opens whole', (name) => {
  const { kind, setup, moves, cursor } = JSON.parse(textOf(name));
  const { record } = readSave(textOf(name));
  expect(record).toMatchObject({ kind, setup: withoutRenamed(setup), moves, cursor });
  expect(documentOf(record)).toMatchObject(JSON.parse(textOf(`${name}.export`)));
});

const JOURNALS = ['saves-v2', 'saves-v3', 'saves-v4'].flatMap((folder) =>
  readdirSync(fixture(folder))
    .filter((name) => !name.includes('export'))
    .map((name) => `${folder}/${name}`),
);

test.each(JOURNALS)('%s opens whole', (name) => {
  const { record } = readSave(read(name));
  const [, { setup }, ...changes] = read(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const moves = changes.reduce(
    (kept, { number, move }) => (move ? [...kept.slice(0, number - 1), move] : kept),
    [],
  );
  expect(record).toMatchObject({ setup: withoutRenamed(setup), moves });
  expect(documentOf(record)).toMatchObject(JSON.parse(read(name.replace('.json', '.export.json'))));
});

test.each(['table-tennis', 'forfeits', 'timetable'])(
  "1.2's tournament-%s has the spreadsheet that it had",
  (name) => {
    const { record } = readSave(read(`saves-v3/tournament-${name}.json`));
    expect(toCsv(resultsGrid(record))).toBe(read(`saves-v3/tournament-${name}.export.csv`));
  },
);

test('the version 3 saves give the results that were played', () => {
  const resultsOf = (name: string) => documentOf(readSave(read(`saves-v3/${name}.json`)).record);

  // Tom won twice, Lena drew and won, and Kofi had a half-point bye and a draw.
  const chess = resultsOf('tournament-chess');
  expect(chess).toMatchObject({ finishedEarly: true, champions: ['Tom'] });
  expect(
    Object.fromEntries(chess.standings.map(({ name, points }) => [name, points])),
  ).toMatchObject({ Tom: 2, Lena: 1.5, Kofi: 1 });

  // A 5-0 corrected to 1-0 put Wrens above Kites, whose semifinal as group winners stands.
  const football = resultsOf('tournament-football');
  expect(football.tables[0].standings.map(({ name }) => name)).toEqual(['Wrens', 'Kites', 'Owls']);
  expect(football.matches.at(-1)).toMatchObject({ players: ['Kites', 'Rooks'], winner: 'Kites' });

  // Six books at £5. The line paid £10, and four tickets shared a missed jackpot's £20.
  const night = resultsOf('night-jackpot');
  expect(night).toMatchObject({ takings: 30, paid: 30 });
  expect(night.games[0].winners.map(({ share }) => share)).toEqual([10, 5, 5, 5, 5]);
});

test("1.2's lists, packs and planned night open whole", () => {
  const stored = (subject: string) => JSON.parse(read(`remembered-1.2/${subject}.json`)).items;
  expect(new Memory(true, () => fixture('remembered-1.2')).remembered()).toMatchObject({
    nameLists: stored('name-lists'),
    wordLists: stored('word-lists'),
    packs: stored('packs'),
    plans: [stored('programme')],
  });
});

test.each([
  ['', 'It is empty.'],
  [textOf('bingo').slice(0, 500), 'cut short'],
  ['[]', 'not a parlour-tui save'],
  [edited('bingo', (save) => (save.version = 5)), 'format version 5, from a newer parlour-tui'],
  [edited('bingo', (save) => (save.cursor = 9999)), 'cursor is past'],
  [edited('bingo', (save) => (save.moves[0].balls[0] = 76)), 'There is no ball 76'],
  [edited('bingo', (save) => (save.moves[1].balls[0] = save.moves[0].balls[0])), 'called already'],
  [edited('bingo', (save) => (save.setup.players[0].cards[0][0] = 75)), 'impossible card'],
  [
    edited('bingo', (save) => save.moves.find((move) => move.winners).winners[0][1]++),
    'winners do not follow',
  ],
  [edited('tournament-finished', (save) => save.moves.reverse()), 'move 1: Those two have no game'],
  [
    edited('night', (save) => (save.moves.find((move) => move.card).card = 1)),
    'Card 1 has not won',
  ],
])('a bad save is refused with its reason (%#)', (text, reason) => {
  expect(() => readSave(text)).toThrow(reason);
});

function pathsIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  const entries = Object.entries(value).slice(0, path.includes('cards') ? 2 : undefined);
  return entries.flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])]);
}

const anyValue = fc.oneof(
  fc.integer({ min: -1, max: 20 }),
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(
    undefined,
    1e9,
    0.5,
    '\x1b]0;title\x07\x1b[2Jx\x9b',
    'third-place',
    [],
    true,
    false,
  ),
);

const anyDamage = fc.constantFrom(...NAMES).chain((name) =>
  fc.oneof(
    {
      weight: 1,
      arbitrary: fc.nat(textOf(name).length).map((length) => textOf(name).slice(0, length)),
    },
    {
      weight: 9,
      arbitrary: fc
        .tuple(fc.noBias(fc.constantFrom(...pathsIn(JSON.parse(textOf(name))))), anyValue)
        .map(([path, value]) =>
          edited(name, (save) => {
            const parent = path.slice(0, -1).reduce((inner, key) => inner[key], save);
            if (value === undefined && Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1);
            else parent[path.at(-1)!] = value;
          }),
        ),
    },
  ),
);

test('a damaged save either loads as a legal game, which can be played and exported, or is refused with a reason', () => {
  const outcomes = { loaded: 0, refused: 0 };
  fc.assert(
    fc.property(anyDamage, (text) => {
      let record;
      try {
        record = readSave(text).record;
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toBe(printable(error.message));
        return void outcomes.refused++;
      }
      ['space', 'enter', 'u', 'u', 'U'].reduce(
        (current, key) => pressed(current, key),
        playing(record),
      );
      const words = [...transcriptOf(record), ...resultsGrid(record).flat()].join(' ');
      expect(words).toBe(printable(words));
      expect(words).not.toMatch(/undefined|NaN/);
      outcomes.loaded++;
    }),
    { numRuns: 3000 },
  );
  expect(Math.min(outcomes.loaded, outcomes.refused)).toBeGreaterThan(100);
});

test("1.3's planned nights open whole", () => {
  expect(new Memory(true, () => fixture('remembered-1.3')).remembered().plans).toMatchObject([
    [[{ pattern: { name: 'line' }, prize: '£100', within: 52, otherwise: '£20' }]],
  ]);
});
