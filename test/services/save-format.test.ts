import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf, transcriptOf } from '../../source/plain/games';
import { readSave } from '../../source/services/saves/read-save';
import { standingsTable } from '../../source/state/games/games';
import { printable } from '../../source/text/clean';
import { InputError } from '../../source/text/input-error';
import { fixture } from '../support/folders';
import { playing, pressed } from '../support/random-play';

const NAMES = readdirSync(fixture('saves-v1'))
  .filter((name) => !name.includes('export'))
  .map((name) => name.replace('.json', ''));
const textOf = (name: string) => readFileSync(fixture(`saves-v1/${name}.json`), 'utf8');

function edited(name: string, edit: (save) => unknown) {
  const save = JSON.parse(textOf(name));
  edit(save);
  return JSON.stringify(save);
}

// The program wrote these, and they are never made again. If this fails, add a migration.
test.each(NAMES)('the version 1 save %s opens whole', (name) => {
  const { kind, setup, moves, cursor } = JSON.parse(textOf(name));
  const { record } = readSave(textOf(name));
  expect(record).toMatchObject({ kind, setup, moves, cursor });
  expect(documentOf(record)).toMatchObject(JSON.parse(textOf(`${name}.export`)));
});

const VERSION_2 = readdirSync(fixture('saves-v2')).filter((name) => !name.includes('export'));

test.each(VERSION_2)('the version 2 save %s opens whole', (name) => {
  const read = (file: string) => readFileSync(fixture(`saves-v2/${file}`), 'utf8');
  const { record } = readSave(read(name));
  const moves = read(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ move }) => move);
  expect(record.moves).toHaveLength(moves.at(-1).number);
  expect(record.moves.at(-1)).toEqual(moves.at(-1).move);
  expect(documentOf(record)).toMatchObject(JSON.parse(read(name.replace('.json', '.export.json'))));
});

test.each([
  ['', 'It is empty.'],
  [textOf('bingo').slice(0, 500), 'cut short'],
  ['[]', 'not a parlour-tui save'],
  [edited('bingo', (save) => (save.version = 4)), 'format version 4, from a newer parlour-tui'],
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
      const words = [...transcriptOf(record), ...standingsTable(record).flat()].join(' ');
      expect(words).toBe(printable(words));
      expect(words).not.toMatch(/undefined|NaN/);
      outcomes.loaded++;
    }),
    { numRuns: 3000 },
  );
  expect(Math.min(outcomes.loaded, outcomes.refused)).toBeGreaterThan(100);
});
