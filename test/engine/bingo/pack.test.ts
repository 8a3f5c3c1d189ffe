import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pack } from '../../../source/engine/bingo/pack';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { CODE_ALPHABET } from '../../../source/engine/codes';
import { Random } from '../../../source/engine/random';
import { fixture } from '../../support/folders';

const anyPack = fc
  .tuple(fc.integer({ min: 1, max: 1000 }), fc.string())
  .map(([games, seed]) => ({ games, pack: Pack.create(undefined, games, new Random(seed)) }));
const everyCard = (pack: Pack) =>
  times(10_000, (index) => pack.card(Math.floor(index / pack.games) + 1, (index % pack.games) + 1));

// These stand for cards that are on paper. If this fails, the code is wrong, never the fixture.
test.each(JSON.parse(readFileSync(fixture('packs-v1.json'), 'utf8')))(
  'pack $code gives the cards that it always has',
  ({ code, games, firstCard, sha256 }) => {
    const pack = new Pack(code);
    expect(pack.games).toBe(games);
    expect(pack.card(1, 1)).toEqual(firstCard);
    expect(
      createHash('sha256')
        .update(JSON.stringify(everyCard(pack)))
        .digest('hex'),
    ).toBe(sha256);
  },
);

test('a code holds its number of games, and is read in any case, with or without its hyphen', () => {
  fc.assert(
    fc.property(anyPack, ({ games, pack }) => {
      expect(pack.code).toMatch(/^[^01ILOSU]{4}-[^01ILOSU]{4}$/);
      expect(new Pack(` ${pack.code.toLowerCase().replace('-', '')} `)).toMatchObject({
        code: pack.code,
        games,
      });
    }),
  );
});

test('one wrong character, or any two swapped, is refused', () => {
  fc.assert(
    fc.property(anyPack, ({ pack }) => {
      const code = [...pack.code.replace('-', '')];
      const typos = code.flatMap((own, at) => [
        ...[...CODE_ALPHABET, 'O', '1'].map((other) => code.with(at, other)),
        ...code.map((other, otherAt) => code.with(at, other).with(otherAt, own)),
      ]);
      for (const typo of typos.map((characters) => characters.join(''))) {
        if (typo !== code.join('')) expect(() => new Pack(typo)).toThrow('typo');
      }
    }),
    { numRuns: 20 },
  );
});

test.each([1, 6, 1000])(
  'a full pack of %i games has only legal cards, and no two with the same numbers',
  (games) => {
    const cards = everyCard(Pack.create(undefined, games, new Random('distinct')));
    expect(cards.filter((card) => SEVENTY_FIVE.isLegal(card))).toHaveLength(10_000);
    expect(new Set(cards.map((card) => card.toSorted().join())).size).toBe(10_000);
  },
);

test('a one-game pack serves all night, and a book ends with its last game', () => {
  const [single, book] = [1, 3].map((games) => Pack.create(undefined, games, new Random('books')));
  expect(single.card(7, 40)).toEqual(single.card(7, 1));
  expect(book.card(7, 2)).not.toEqual(book.card(7, 1));
  expect(() => book.card(7, 4)).toThrow('has cards for 3 games');
});
