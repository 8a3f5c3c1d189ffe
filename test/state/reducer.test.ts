import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf } from '../../source/plain/games';
import { writeSave } from '../../source/services/storage/saves/format';
import { readSave } from '../../source/services/storage/saves/read-save';
import { interact, type Interaction } from '../../source/ui/app/interaction';
import { aBingo, aTournament, playedOut, toTheEnd } from '../support/games';
import { anyPick, anyStart, keyFor, playing, pressed } from '../support/random-play';

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

test('any keys reduce a frozen state the same way twice, and leave a game that saves and loads whole', () => {
  fc.assert(
    fc.property(anyStart, fc.array(anyPick, { maxLength: 200, size: 'max' }), (game, picks) => {
      let current = playing(game);
      picks.forEach((pick, index) => {
        const step = (from: Interaction) =>
          index % 7 === 0
            ? interact(from, { type: 'tick' })
            : pressed(from, keyFor(pick, from.state), index * 600);
        const next = step(deepFreeze(current));
        expect(step(current)).toEqual(next);
        current = next;
      });
      const record = current.state.session?.record;
      if (record) expect(readSave(writeSave({ record }, new Date())).record).toEqual(record);
    }),
    { numRuns: 100 },
  );
});

test('a tournament comes out the same in any order of play', () => {
  fc.assert(
    fc.property(fc.string(), fc.infiniteStream(fc.nat()), (seed, picks) => {
      const playWith = (pick: () => number) =>
        documentOf(toTheEnd(aTournament({ bestOf: 3, thirdPlace: true }, seed), pick));
      expect(playWith(() => picks.next().value)).toEqual(playWith(() => 0));
    }),
    { numRuns: 30 },
  );
});

test('a bingo session comes out the same ball by ball, win by win or game by game', () => {
  fc.assert(
    fc.property(
      fc.string(),
      fc.infiniteStream(fc.constantFrom('ball', 'win', 'game')),
      (seed, steps) => {
        const start = aBingo({ games: 3, cardsEach: 2 }, seed);
        expect(documentOf(playedOut(start, () => steps.next().value))).toEqual(
          documentOf(playedOut(start, () => 'ball')),
        );
      },
    ),
    { numRuns: 30 },
  );
});
