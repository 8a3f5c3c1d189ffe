import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf } from '../../source/plain/games';
import { writeSave } from '../../source/services/saves/format';
import { readSave } from '../../source/services/saves/read-save';
import { withMove } from '../../source/state/games/history';
import { tournamentFor } from '../../source/state/tournament/record';
import { interact, type Interaction } from '../../source/ui/interaction';
import { aBingo, aTournament, playedOut } from '../support/games';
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
      const playWith = (pick: () => number) => {
        let record = aTournament({ bestOf: 3, thirdPlace: true }, seed);
        for (
          let round = tournamentFor(record).psr.currentRound;
          round;
          round = tournamentFor(record).psr.currentRound
        ) {
          record = withMove(
            record,
            round.playGame(round.unplayed[pick() % round.unplayed.length].seed, seed),
          );
        }
        return documentOf(record);
      };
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
