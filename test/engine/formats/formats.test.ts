import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { compact, countBy, range, sum, uniq, uniqBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { describe, expect, test } from 'vitest';
import { FORMAT_NAMES, type FormatName } from '../../../source/engine/formats/moves';
import type { Pairing } from '../../../source/engine/formats/pairing';
import { Random } from '../../../source/engine/random';
import type { GameId } from '../../../source/engine/tournament/moves';
import { fieldSize } from '../../../source/engine/tournament/psr';
import { writeSave } from '../../../source/services/storage/saves/format';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { isPlayed } from '../../../source/state/formats/game-view';
import { overallPlaces } from '../../../source/state/formats/standings';
import { verifyTournament } from '../../../source/state/formats/verify';
import { isOver, tournamentView } from '../../../source/state/formats/view';
import { forecastOf } from '../../../source/state/setup/forecast';
import { drawTree } from '../../../source/ui/formats/draw-tree';
import { numberedNames } from '../../support/games';
import { betterSeed, byLot, mishap, refereeing } from '../../support/tournaments';

const FIELDS = range(2, 71);
const fieldsFor = (format: string) =>
  FIELDS.filter((size) => format !== 'round-robin' || size <= 64);
const event = (format: FormatName, size: number, options = {}) =>
  refereeing({ format, names: numberedNames(size), ...options });
const keyOf = (entrants: readonly unknown[]) => entrants.toSorted().join();
const realGames = (games: Pairing[], stage?: string) =>
  games.filter(({ isBye, round }) => !isBye && String(round).startsWith(stage ?? ''));

describe.each(FORMAT_NAMES)('%s, in every field from 2 to 70', (format) => {
  test('has the games that set-up forecasts, and the better seed wins it', () => {
    for (const size of fieldsFor(format)) {
      const referee = event(format, size).playOn(betterSeed);
      const games = realGames(referee.games()).filter(
        ({ round }) => !String(round).includes('play-off'),
      );
      const counts = Object.values(
        countBy(
          games.flatMap(({ id }) => id.entrants),
          String,
        ),
      );
      expect(
        [referee.engine.format.champion, games.length, Math.min(...counts)],
        `${size}`,
      ).toEqual([0, ...Object.values(forecastOf(referee.record.setup, 1)).slice(0, 2)]);
    }
  });

  test('stays sound through forfeits, draws, withdrawals, latecomers and corrections', () => {
    for (const size of fieldsFor(format)) {
      const random = new Random(format, size);
      const referee = event(format, size, { venueTables: 1 + random.below(5) });
      const { engine } = referee;
      const recorded: GameId[] = [];
      for (let step = 0; engine.schedule.currentRound && step < 150; step++) {
        mishap(referee, random, recorded);
        const atTables = compact(engine.venue!.games).flatMap(({ id }) => id.entrants);
        if (
          uniq(atTables).length < atTables.length ||
          atTables.some((entrant) => engine.withdrawn.has(entrant))
        )
          expect.unreachable(`${size}: ${atTables}`);
      }
      referee.playOn(byLot(size));

      const { record } = readSave(writeSave({ record: referee.record }, new Date()));
      const view = tournamentView(record);
      const standings = overallPlaces(view);
      const isDistinct = (items: unknown[]) => uniq(items).length === items.length;
      expect(
        {
          isOver: isOver(view) && referee.open().length === 0,
          champion: view.champion,
          isChampionPresent: !engine.withdrawn.has(view.champion),
          ranked: uniq(standings.map(({ entrant }) => entrant)).length,
          first:
            view.champion === undefined
              ? []
              : standings.filter(({ place }) => place === 1).map(({ entrant }) => entrant),
          playsOnceARound: view.rounds.every(({ games }) =>
            isDistinct(games.flatMap(({ seats }) => seats).filter((seat) => seat !== 'bye')),
          ),
          meetOnceAtTable: isDistinct(
            view.rounds.flatMap(({ games, earnsPoints }) =>
              earnsPoints
                ? games
                    .filter((game) => isPlayed(game) && !game.forfeit)
                    .map(({ seats }) => keyOf(seats))
                : [],
            ),
          ),
        },
        `${size}`,
      ).toEqual({
        isOver: true,
        champion: engine.format.champion,
        isChampionPresent: true,
        ranked: engine.schedule.names.length,
        first: compact([view.champion?.toString()]).map(Number),
        playsOnceARound: true,
        meetOnceAtTable: true,
      });
      for (const tree of view.trees)
        drawTree(
          view,
          tree,
          { game: undefined, isMarked: false, showsSeeds: true },
          { width: 50, height: 16 },
        );
    }
  }, 60_000);
});

describe('double elimination', () => {
  test('puts everyone but the champion out after exactly two losses', () => {
    const totals = FIELDS.map((size) => {
      const referee = event('double', size).playOn(byLot(size));
      const losses = countBy(
        referee.games().flatMap(({ losers }) => losers),
        ({ entrant }) => entrant,
      );
      expect(range(size).filter((entrant) => losses[entrant] !== 2)).toEqual([
        referee.engine.format.champion,
      ]);
      return realGames(referee.games()).length - 2 * size;
    });
    expect(uniq(totals).sort()).toEqual([-1, -2]);
  });

  test.each([4, 5, 8, 11, 16, 23, 32, 37, 64, 70])(
    'pairs %i players as brackets-manager does',
    async (size) => {
      const referee = event('double', size).playOn(byLot(size));
      const { manager, matches } = await oracle('double_elimination', size, fieldSize(size), {
        grandFinal: 'double',
        seedOrdering: ['inner_outer'],
      });
      for (const { id, winner } of realGames(referee.games())) {
        const match = (await matches()).find(
          ({ status, opponent1, opponent2 }) =>
            status === 2 && keyOf([opponent1.id, opponent2.id]) === keyOf(id.entrants),
        );
        expect(match, `${id.round}: ${id.entrants}`).toBeDefined();
        await manager.update.match({
          id: match.id,
          [match.opponent1.id === id.entrants[winner!] ? 'opponent1' : 'opponent2']: {
            result: 'win',
          },
        });
      }
    },
  );
});

async function oracle(type: string, size: number, places: number, settings: object) {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const seeding = times(places, (seed) => (seed < size ? `P${seed}` : null));
  await manager.create.stage({ tournamentId: 0, name: 'Oracle', type, seeding, settings });
  return { manager, matches: () => storage.select('match') };
}

test.each([2, 3, 4, 7, 12, 21])(
  'a round robin of %i has the games and the rounds that brackets-manager has',
  async (size) => {
    const referee = event('round-robin', size);
    const theirs = await (await oracle('round_robin', size, size, { groupCount: 1 })).matches();
    expect(
      referee
        .games()
        .map(({ id }) => keyOf(id.entrants))
        .sort(),
    ).toEqual(theirs.map(({ opponent1, opponent2 }) => keyOf([opponent1.id, opponent2.id])).sort());
    expect(referee.engine.format.rounds).toHaveLength(
      uniqBy(theirs, (match) => match.round_id).length,
    );
  },
);

describe('groups', () => {
  test('are dealt in snake order', () => {
    expect(event('groups', 11).engine.format.standings.map(({ entrants }) => entrants)).toEqual([
      [0, 5, 6],
      [1, 4, 7, 10],
      [2, 3, 8, 9],
    ]);
  });

  test('send their winners in as the top seeds, and their runners-up into the other half', () => {
    for (const size of FIELDS) {
      const { engine } = event('groups', size).playOn(byLot(size));
      const through = engine.format.standings.map((table) => table.qualifiers!);
      const seats = engine.schedule.round(1)!.currentPlayers.map((seat) => seat.entrant);
      const half = (entrant: number) =>
        engine.format.trees[0].rounds
          .slice(0, -1)
          .reduce(
            (seed, { playerCount }) => Math.min(seed, playerCount - 1 - seed),
            seats.indexOf(entrant),
          );
      expect(seats.slice(0, through.length)).toEqual(through.map(([winner]) => winner));
      expect(through.map((pair) => sum(pair.map(half)))).toEqual(through.map(() => 1));
    }
  });
});

describe('Swiss', () => {
  test('pairs every round up to the limit, with no second bye', () => {
    for (const [size, lot] of FIELDS.flatMap((each) =>
      times(each < 20 ? 12 : 1, (index) => [each, index]),
    )) {
      const rounds = Math.ceil(size / 2);
      const games = event('swiss', size, { rounds }).playOn(byLot(lot)).games();
      const byes = games.filter(({ isBye }) => isBye).map(({ seats }) => seats[0].entrant);
      expect([
        uniqBy(realGames(games, 'swiss'), ({ id }) => keyOf(id.entrants)).length,
        uniq(byes).length,
      ]).toEqual([rounds * (size >> 1), rounds * (size % 2)]);
    }
  });

  test('pairs like with like, and gives the bye to the lowest who has had none', () => {
    const { engine } = event('swiss', 7).playOn(betterSeed, 3);
    expect(
      engine.schedule.currentRound!.pairings.map(({ seats }) => seats.map((seat) => seat.entrant)),
    ).toEqual([
      [0, 1],
      [2, 6],
      [3, 4],
      [5, undefined],
    ]);
  });

  test('keeps a paired round when an earlier result is corrected, and a save must hold the pairings', () => {
    const referee = event('swiss', 8).playOn(betterSeed, 4);
    const paired = () => referee.open().map(({ id }) => id.entrants);
    const before = paired();
    referee.make({ type: 'correction', round: 'swiss 1', entrants: [0, 4], winner: 4 });
    expect(paired()).toEqual(before);
    expect(
      referee.engine.format.standings[0].lines().find(({ entrant }) => entrant === 4)!.points,
    ).toBe(1);
    const { record } = referee;
    expect(() =>
      verifyTournament({
        ...record,
        moves: record.moves.map((move) => ({ ...move, paired: undefined })),
      }),
    ).toThrow('pairings are missing');
  });
});

describe('absences', () => {
  test('when both forfeit in a bracket, their next opponent has a bye', () => {
    const referee = event('knockout', 4);
    referee.rule(referee.open()[0], { type: 'double-forfeit' });
    expect(referee.playOn(betterSeed, 1).engine.format.champion).toBe(1);
  });

  test("a withdrawal leaves a player's results, and forfeits the rest", () => {
    const referee = event('round-robin', 4).score('P0 P1 1-0');
    referee.make({ type: 'withdrawal', entrant: 0 });
    expect(
      referee.engine.format.standings[0]
        .lines()
        .map(({ entrant, wins, losses }) => [entrant, wins, losses]),
    ).toEqual([
      [2, 1, 0],
      [3, 1, 0],
      [1, 0, 1],
      [0, 1, 2],
    ]);
  });

  test('a latecomer meets everybody in a round robin, and no result or table moves', () => {
    const referee = event('round-robin', 6, { venueTables: 2 }).playOn(betterSeed, 4);
    const atTables = () => referee.engine.venue!.games.map((game) => game!.id.entrants);
    const before = atTables();
    referee.make({ type: 'latecomer', name: 'Late' });
    expect([atTables(), referee.open().length, referee.games().length]).toEqual([before, 17, 21]);
  });

  test('a full bracket is drawn again for a latecomer, but only before its first result', () => {
    const referee = event('double', 4);
    referee.make({ type: 'latecomer', name: 'Late' });
    expect(referee.engine.schedule.currentRound!.playerCount).toBe(8);
    expect(() =>
      event('double', 4).playOn(betterSeed, 1).make({ type: 'latecomer', name: 'Late' }),
    ).toThrow('not open');
  });
});

test('nobody in a round robin on one table plays twice running while another game would do', () => {
  const referee = event('round-robin', 7, { venueTables: 1 });
  let last: readonly number[] = [];
  for (
    let [game] = referee.engine.venue!.games;
    game && referee.engine.format.admitsLatecomers === 'yes';
    [game] = referee.engine.venue!.games
  ) {
    const isRested = ({ id }: Pairing) => !id.entrants.some((entrant) => last.includes(entrant));
    expect(isRested(game)).toBe(referee.open().some(isRested));
    last = game.id.entrants;
    referee.rule(game, { type: 'point', winner: 0 });
  }
  expect(referee.record.moves).toHaveLength(21);
});
