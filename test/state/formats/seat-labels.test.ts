import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SIDES } from '../../../source/engine/tournament/moves';
import { gameNumber, seatLabel } from '../../../source/state/formats/seat-labels';
import { allGames, tournamentView } from '../../../source/state/formats/view';
import { numberedNames } from '../../support/games';
import { byLot, refereeing } from '../../support/tournaments';

function fixtures({ record }: ReturnType<typeof refereeing>) {
  const view = tournamentView(record);
  return allGames(view)
    .filter((game) => gameNumber(view, game))
    .map(
      (game) =>
        `${gameNumber(view, game)} ${SIDES.map((side) => seatLabel(view, game, side)).join(' v ')}`,
    );
}

test("a groups' knockout is named by places, and then by games", () => {
  const referee = refereeing({
    names: numberedNames(6),
    format: 'groups',
    groups: 2,
    thirdPlace: true,
  });
  expect(fixtures(referee).slice(6)).toEqual([
    '7 A1 v B2',
    '8 B1 v A2',
    '9 Loser of game 7 v Loser of game 8',
    '10 Winner of game 7 v Winner of game 8',
  ]);
});

test('a label looks back through a bye, which has no number', () => {
  expect(fixtures(refereeing({ names: numberedNames(3), format: 'double' }))).toEqual([
    '1 P1 v P2',
    '2 P0 v Winner of game 1',
    '3 Loser of game 2 v Loser of game 1',
    '4 Winner of game 2 v Winner of game 3',
  ]);
});

test('no result or double forfeit changes the number of a game', () => {
  const numbers = ({ record }: ReturnType<typeof refereeing>) => {
    const view = tournamentView(record);
    return allGames(view).map((game) => `${game.round} ${game.seeds[0]} ${gameNumber(view, game)}`);
  };
  fc.assert(
    fc.property(
      fc.integer({ min: 6, max: 24 }),
      fc.constantFrom('double', 'groups', 'knockout'),
      (count, format) => {
        const referee = refereeing({ names: numberedNames(count), format });
        const before = numbers(referee);
        referee.rule(referee.open()[0]!, { type: 'double-forfeit' });
        expect(numbers(referee.playOn(byLot(count)))).toEqual(expect.arrayContaining(before));
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});
