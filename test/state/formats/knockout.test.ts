import { chunk, groupBy, range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openByes } from '../../../source/engine/referee/latecomers';
import { withMove } from '../../../source/state/core/history';
import { type GameView, idOf, loserOf, winnerOf } from '../../../source/state/formats/game-view';
import type { TournamentRecord } from '../../../source/state/formats/record';
import { overallPlaces } from '../../../source/state/formats/standings';
import { isTrueTree, layOutTree, type Spacing } from '../../../source/state/formats/tree-layout';
import { verifyTournament } from '../../../source/state/formats/verify';
import { allGames, tournamentView } from '../../../source/state/formats/view';
import { describeField } from '../../../source/state/setup/forecast';
import { unstyled } from '../../../source/text/width';
import { drawTree } from '../../../source/ui/formats/draw-tree';
import { aTournament, numberedNames } from '../../support/games';
import { tournamentFor } from '../../support/tournaments';

const fields = fc
  .record({
    players: fc.integer({ min: 2, max: 130 }),
    bracket: fc.constantFrom('reseed', 'fixed'),
    thirdPlace: fc.boolean(),
  })
  .map(({ players, bracket, thirdPlace }) =>
    aTournament({
      names: numberedNames(players),
      bracket,
      referee: true,
      thirdPlace: thirdPlace && players > 2,
    }),
  );

const steps = fc.array(
  fc.tuple(
    fc.constantFrom(
      'play',
      'play',
      'play',
      'play',
      'play',
      'forfeit',
      'correct',
      'undo',
      'latecomer',
    ),
    fc.nat(),
  ),
  { maxLength: 250, size: 'max' },
);

const win = (record: TournamentRecord, game: GameView, side: number, type = 'point') =>
  withMove(record, { type, ...idOf(game), winner: game.seats[side] });
const decided = (record: TournamentRecord) =>
  allGames(tournamentView(record)).filter((game) => loserOf(game) !== undefined);

function step(record: TournamentRecord, kind: string, pick: number): TournamentRecord {
  const { choices, names } = tournamentView(record);
  const among = <T>(items: T[]) => items[pick % items.length];
  if (kind === 'undo') return { ...record, cursor: Math.max(0, record.cursor - 1) };
  if (kind === 'correct') {
    const game = among(decided(record));
    return game
      ? withMove(record, { type: 'correction', ...idOf(game), winner: loserOf(game)! })
      : record;
  }
  if (kind === 'latecomer') {
    const opponent = among(openByes(tournamentFor(record)));
    return opponent === undefined
      ? record
      : withMove(record, { type: 'latecomer', name: `P${names.length}`, opponent });
  }
  return choices.length > 0
    ? win(record, among(choices).game, among(choices).side, kind === 'forfeit' ? kind : 'point')
    : record;
}

function finish(record: TournamentRecord, sideFor: (game: GameView) => number) {
  for (let view = tournamentView(record); view.choices.length > 0; view = tournamentView(record)) {
    record = win(record, view.choices[0].game, sideFor(view.choices[0].game));
  }
  return record;
}

function expectSoundRounds(record: TournamentRecord) {
  for (const { games } of tournamentView(record).trees[0].rounds) {
    const entrants = games.flatMap(({ seats }) => seats).filter((seat) => typeof seat === 'number');
    expect(new Set(entrants).size).toBe(entrants.length);
    expect(games.filter(({ seats }) => seats[0] === 'bye')).toEqual([]);
  }
}

/** Reads the picture itself: each connector must join two who meet, and lead to whoever won. */
function expectTrueConnectors(record: TournamentRecord, spacing: Spacing) {
  const view = tournamentView(record);
  const [tree] = view.trees;
  if (!isTrueTree(tree)) return;
  const { rowCount } = layOutTree(tree, spacing);
  const room = {
    width: 30 * tree.rounds.length + 20,
    height: rowCount + 1,
  };
  const rows = drawTree(view, tree, { game: undefined, isMarked: false }, room).lines.map(unstyled);
  const corners = rows.flatMap((line, row) =>
    [...line.matchAll(/(?:P(\d+)[✓ ]|(bye) )?─*(?:#\d+─)?[┐┬┘┴]/g)].map((match) => ({
      row,
      x: match.index + match[0].length,
      entrant: Number(match[1] ?? -1),
      isBye: match[2] !== undefined,
    })),
  );
  const columns = Object.values(groupBy(corners, ({ x }) => x));
  const pairOf = (entrants: readonly unknown[]) =>
    entrants
      .map((entrant) => entrant ?? -1)
      .sort()
      .join();

  expect(columns).toHaveLength(tree.rounds.length);
  tree.rounds.forEach(({ games }, column) => {
    const solid = chunk(columns[column], 2).filter((ends) => !ends.some(({ isBye }) => isBye));
    const known = games.filter((game) => !game.isBye);
    expect(solid.map((ends) => pairOf(ends.map(({ entrant }) => entrant))).sort()).toEqual(
      known.map(({ seats }) => pairOf(seats)).sort(),
    );

    for (const [top, bottom] of column < tree.rounds.length - 1 ? solid : []) {
      const exits = range(top.row, bottom.row + 1).filter((row) =>
        '┬┴├'.includes(rows[row][top.x - 1]),
      );
      const game = games.find(({ seats }) => seats.includes(top.entrant));
      expect(
        exits.map((exit) => columns[column + 1].find(({ row }) => row === exit)!.entrant),
      ).toEqual([(game && winnerOf(game)) ?? -1]);
    }
  });
}

test('with any corrections, latecomers and undo, a knockout stays sound and ends with one champion', () => {
  fc.assert(
    fc.property(fields, steps, (start, script) => {
      let record = start;
      script.forEach(([kind, pick], index) => {
        record = step(record, kind, pick);
        expectSoundRounds(record);
        if (index % 20 === 0)
          expectTrueConnectors(
            record,
            pick % 3 === 0 ? 'packed' : { within: pick % 3, between: 2 },
          );
      });
      record = finish(record, (game) => game.seeds[0] % 2);
      const view = tournamentView(record);
      const losers = decided(record)
        .filter(({ round }) => round !== 'third-place')
        .map(loserOf);

      expect(losers).toHaveLength(view.names.length - 1);
      expect(new Set([...losers, view.champion])).toEqual(new Set(view.names.keys()));
      expect(overallPlaces(view).filter(({ place }) => place === 1)).toMatchObject([
        { entrant: view.champion },
      ]);
      expectTrueConnectors(record, 'packed');
      verifyTournament(record);
    }),
    { numRuns: 20 },
  );
});

test('if the better seed always wins, each round holds exactly the top seeds', () => {
  fc.assert(
    fc.property(fields, (start) => {
      const { rounds } = tournamentView(finish(start, ({ seats }) => Number(seats[1]! < seats[0]!)))
        .trees[0];
      for (const { games } of rounds.slice(1)) {
        expect(new Set(games.flatMap(({ seats }) => seats))).toEqual(
          new Set(times(2 * games.length, (seed) => seed)),
        );
      }
      expect(winnerOf(rounds.at(-1)!.games[0])).toBe(0);
    }),
    { numRuns: 50 },
  );
});

test('a correction clears exactly the results that it names, and no result whose two players still meet', () => {
  fc.assert(
    fc.property(fields, fc.nat(), (start, pick) => {
      const before = finish(start, (game) => (game.seeds[0] + pick) % 2);
      const after = step(before, 'correct', pick);
      const nameOf = ({ round, entrants }: ReturnType<typeof idOf>) =>
        `${round}: ${entrants.toSorted().join()}`;
      const namesOf = (games: GameView[]) => games.map((game) => nameOf(idOf(game)));
      const cleared = namesOf(decided(before)).filter(
        (name) => !namesOf(decided(after)).includes(name),
      );

      expect(tournamentFor(before).make(after.moves.at(-1)!).cleared.map(nameOf).sort()).toEqual(
        cleared.sort(),
      );
      expect(
        namesOf(tournamentView(after).choices.map(({ game }) => game)).filter((name) =>
          cleared.includes(name),
        ),
      ).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test.each([
  [3, ['P0', 'P1', 'P2']],
  [4, ['P0', 'P1', 'P2', 'P3']],
])('third place with %i players gives everyone a place of their own', (players, order) => {
  const record = finish(
    aTournament({ names: numberedNames(players), referee: true, thirdPlace: true }),
    ({ seats }) => Number(seats[1]! < seats[0]!),
  );
  expect(overallPlaces(tournamentView(record)).map(({ place, name }) => [place, name])).toEqual(
    order.map((name, index) => [index + 1, name]),
  );
});

test("with room, and on paper, a bye's holder has a row that no other line runs into", () => {
  const { columns } = layOutTree(
    tournamentView(aTournament({ names: numberedNames(11), bracket: 'fixed' })).trees[0],
    { within: 2, between: 2 },
  );
  const rowsOfByes = columns[1].flatMap(({ rows, seats }) =>
    rows.filter((_, place) => seats[place] !== undefined),
  );
  expect(rowsOfByes).toHaveLength(5);
  expect(columns[0].flatMap(({ rows }) => rows).filter((row) => rowsOfByes.includes(row))).toEqual(
    [],
  );
});

test('set-up says what the byes mean', () => {
  expect(describeField(23)).toBe('23 players: 9 byes, 7 games in round 1');
});
