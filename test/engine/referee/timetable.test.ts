import { compact, groupBy, intersection, uniq } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { takes } from '../../../source/engine/formats';
import { FORMAT_NAMES } from '../../../source/engine/formats/moves';
import type { Pairing } from '../../../source/engine/formats/pairing';
import { Random } from '../../../source/engine/random';
import { slotIn } from '../../../source/engine/referee/timetable';
import { forecastOf } from '../../../source/state/setup/forecast';
import { numberedNames } from '../../support/games';
import { betterSeed, byLot, mishap, refereeing, tournamentFor } from '../../support/tournaments';

type Referee = ReturnType<typeof refereeing>;

const anyDay = (format: string) =>
  fc.record({
    format: fc.constant(format),
    names: fc.integer({ min: 4, max: 21 }).map(numberedNames),
    venueTables: fc.integer({ min: 1, max: 7 }),
    startTime: fc.constant<string | undefined>('10:00'),
    ...(['knockout', 'groups'].includes(format) && {
      thirdPlace: fc.constant(format === 'knockout'),
    }),
    ...(format === 'knockout' && { bracket: fc.constantFrom('fixed', 'reseed') }),
    ...(format === 'swiss' && { rounds: fc.constant(2) }),
  });
const check = (property) => fc.assert(property, { seed: 24, numRuns: 40 });
const playing = ({ engine }: Referee) => compact(engine.venue!.games);
const entrantsOf = (games: Pairing[]) => games.flatMap(({ id }) => id.entrants);
const slotOf = ({ engine }: Referee, game: Pairing) => slotIn(engine.venue!.timetable, game)!;
const isExtra = ({ round }: Pairing) => /play-off|final 2/.test(String(round));

/** The games that have no table, although their players are here and free. */
function couldStart(referee: Referee): Pairing[] {
  const taken = [...entrantsOf(playing(referee)), ...referee.engine.away];
  return referee.open().filter(({ id }) => !id.entrants.some((each) => taken.includes(each)));
}

describe.each(FORMAT_NAMES)('%s', (format) => {
  test('played to time, every game is where the sheet said, nobody is in two places, and no table is idle', () =>
    check(
      fc.property(anyDay(format), fc.nat(), (day, seed) => {
        const referee = refereeing(day);
        const sheet = referee.engine.venue!.timetable!;
        const lot = byLot(seed);
        let turn = 0;
        while (referee.engine.schedule.currentRound) {
          const extra = playing(referee).find(isExtra);
          const due = extra
            ? [extra]
            : referee.games().filter((game) => slotIn(sheet, game)?.turn === turn);
          if (!extra) {
            expect(
              due.map((game) => referee.engine.venue!.games[slotIn(sheet, game)!.table]),
            ).toEqual(due);
            const busy = entrantsOf(due);
            expect(uniq(busy)).toEqual(busy);
            const left = referee
              .open()
              .filter(({ id }) => !id.entrants.some((each) => busy.includes(each)));
            // A league may leave a table empty to give somebody a rest.
            if (due.length < day.venueTables && !takes(day, 'groups') && format !== 'round-robin')
              expect(left.length).toBe(0);
            turn++;
          }
          for (const game of due) referee.rule(game, { type: 'point', winner: lot() });
        }
        expect(forecastOf(referee.record.setup, 1).minutes).toBe(turn);
      }),
    ));

  test('however the results come in, each table keeps to its own order', () =>
    check(
      fc.property(anyDay(format), fc.nat(), (day, seed) => {
        const referee = refereeing(day);
        const sheet = referee.engine.venue!.timetable!;
        const random = new Random('order', seed);
        const lastTurns: number[] = [];
        while (referee.engine.schedule.currentRound) {
          const game = random.shuffled(playing(referee))[0]!;
          if (!isExtra(game)) {
            const { turn, table } = slotIn(sheet, game)!;
            // Only a play-off puts a game back.
            const delay = referee.games().some(isExtra) ? slotOf(referee, game).turn - turn : 0;
            expect(slotOf(referee, game)).toEqual({
              turn: turn + delay,
              table: referee.engine.venue!.games.indexOf(game),
            });
            expect(turn).toBeGreaterThan(lastTurns[table] ?? -1);
            lastTurns[table] = turn;
          }
          referee.rule(game, { type: 'point', winner: random.below(2) });
        }
      }),
    ));

  test('after latecomers, withdrawals and corrections, every game that is ready has a time', () =>
    check(
      fc.property(anyDay(format), fc.nat(), (day, seed) => {
        const referee = refereeing(day);
        const [random, recorded] = [new Random('mishaps', seed), []];
        while (referee.engine.schedule.currentRound) {
          expect(referee.open().every((game) => slotOf(referee, game))).toBe(true);
          mishap(referee, random, recorded);
        }
      }),
    ));

  test.each([undefined, '10:00'])(
    'starting at %s, with players away and back and games moved, play goes on',
    (startTime) =>
      check(
        fc.property(anyDay(format), fc.nat(), (day, seed) => {
          const referee = refereeing({ ...day, startTime });
          const { engine } = referee;
          const random = new Random('away', seed);
          while (engine.schedule.currentRound) {
            const busy = entrantsOf(playing(referee));
            expect(uniq([...busy, ...engine.away]).length).toBe(busy.length + engine.away.size);
            // A timetable may keep a table for its own next game, but never all of them.
            const mustBeFull = startTime
              ? busy.length === 0
              : playing(referee).length < day.venueTables;
            if (mustBeFull) expect(couldStart(referee).length).toBe(0);

            const roll = random.below(8);
            const [ready] = random.shuffled(couldStart(referee));
            const entrant = [...engine.away][random.below(2)] ?? random.below(day.names.length);
            if (roll < 2)
              referee.make({ type: engine.away.has(entrant) ? 'back' : 'away', entrant });
            else if (roll === 2 && ready)
              referee.make({
                type: 'table',
                game: ready.id,
                table: 1 + random.below(day.venueTables),
              });
            else
              referee.rule(random.shuffled(playing(referee))[0] ?? referee.open()[0]!, {
                type: 'point',
                winner: random.below(2),
              });
          }
          expect(tournamentFor(referee.record).format.champion).toBe(engine.format.champion);
        }),
      ),
  );
});

test.each([
  ['round-robin', 7, 1, [1, 4]],
  ['round-robin', 8, 2, [0, 2]],
  ['groups', 16, 4, [1, 1]],
  ['groups', 16, 3, [1, 2]],
])(
  'a %s of %i on %i rests everybody for %j turns between games',
  (format, players, tables, range) => {
    const referee = refereeing({
      format,
      names: numberedNames(players),
      venueTables: tables,
      startTime: '10:00',
    });
    const turns = referee
      .open()
      .flatMap((game) =>
        game.id.entrants.map((entrant) => ({ entrant, ...slotOf(referee, game) })),
      );
    const rests = Object.values(groupBy(turns, ({ entrant }) => entrant)).flatMap((own) =>
      own
        .map(({ turn }) => turn)
        .sort((a, b) => a - b)
        .flatMap((turn, at, all) => (at ? [turn - all[at - 1]! - 1] : [])),
    );
    expect([Math.min(...rests), Math.max(...rests)]).toEqual(range);
  },
);

test('a game that is moved swaps tables, and one that has begun is not pushed off', () => {
  const referee = refereeing({ names: numberedNames(8), venueTables: 2, bestOf: 3 });
  const [first, second, third] = referee.open();
  referee.make({ type: 'table', game: first!.id, table: 2 });
  expect(playing(referee)).toEqual([second, first]);
  referee.playOn(betterSeed, 1);
  expect(() => referee.make({ type: 'table', game: third!.id, table: 2 })).toThrow(
    'P0 v P7 has begun on table 2.',
  );
});

test('a free table goes to rested players, before an earlier game of those who have just played', () => {
  const referee = refereeing({ names: [...'ABCDE'], format: 'round-robin', venueTables: 1 });
  const atTable = () => referee.engine.venue.games[0];
  const played = times(6, () => {
    const { entrants } = atTable().id;
    referee.rule(atTable(), { type: 'point', winner: 0 });
    return entrants;
  });
  expect(played.slice(1).flatMap((game, at) => intersection(game, played[at]))).toEqual([]);
});
