import { chunk, range, sum, uniq } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ATTENDANCES } from '../../../source/engine/formats/moves';
import { Random } from '../../../source/engine/random';
import { documentOf } from '../../../source/plain/games';
import { writeSave } from '../../../source/services/storage/saves/format';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { numberedNames } from '../../support/games';
import { tableByHand } from '../../support/table-by-hand';
import { betterSeed, byLot, refereeing, refereeingUnder12 } from '../../support/tournaments';

type Referee = ReturnType<typeof refereeing>;

const swiss = (names: string, options = {}) =>
  refereeing({ format: 'swiss', names: [...names], ...options });
const boards = ({ engine }: Referee) =>
  engine.schedule.currentRound.pairings
    .map(({ seats }) => seats.map(({ name }) => name).join(''))
    .join(' ');
const attend = (referee: Referee, entrant: number, attendance: string) =>
  referee.make({ type: 'attendance', entrant, attendance });
const tableGames = ({ engine }: Referee) =>
  engine.format.rounds
    .filter(({ plan }) => plan.earnsPoints)
    .flatMap(({ pairings }) => pairings)
    .filter(({ isBye }) => !isBye)
    .map(({ id }) => id.entrants);
/** A player's sides in order, such as `WBW`. */
const sidesOf = (games, entrant: number) =>
  games.map((game) => 'WB'[game.indexOf(entrant)] ?? '').join('');
const excess = (sides: string) => Math.abs(sum([...sides].map((side) => (side === 'W' ? 1 : -1))));
const isFair = (sides: string) => !/WWW|BBB/.test(sides) && excess(sides) < 3;

/** Tries every way to pair these players, with one bye if they are odd. */
function canPair([first, ...rest]: number[], suits: (a: number, b: number) => boolean): boolean {
  if (rest.length === 0) return true;
  return (
    (rest.length % 2 === 0 && canPair(rest, suits)) ||
    rest.some(
      (other, at) =>
        (suits(first, other) || suits(other, first)) && canPair(rest.toSpliced(at, 1), suits),
    )
  );
}
const haveMet = (games, a: number, b: number) =>
  games.some((game) => game.includes(a) && game.includes(b));

describe('sides', () => {
  test('alternate in a round robin of any size, and never come three times running', () => {
    for (const size of range(2, 41)) {
      const games = tableGames(
        refereeing({ format: 'round-robin', sides: true, names: numberedNames(size) }),
      );
      expect(uniq(games.map((game) => game.toSorted().join()))).toHaveLength(
        (size * (size - 1)) / 2,
      );
      for (const sides of range(size).map((entrant) => sidesOf(games, entrant))) {
        expect([size, excess(sides), isFair(sides)]).toEqual([size, (size - 1) % 2, true]);
      }
    }
  });

  test('stay even in a league or group with latecomers, who change no game that was played', () => {
    const arrivals = fc.array(fc.nat(1), { maxLength: 4 });
    fc.assert(
      fc.property(
        fc.constantFrom('round-robin', 'groups'),
        fc.integer({ min: 4, max: 14 }),
        arrivals,
        (format, size, gaps) => {
          const referee = refereeing({ format, sides: true, names: numberedNames(size) });
          gaps.forEach((games, at) =>
            referee.playOn(betterSeed, games).make({ type: 'latecomer', name: `L${at}` }),
          );
          const games = tableGames(referee);
          for (const { entrants } of referee.record.moves)
            if (entrants) expect(games).toContainEqual(entrants);
          for (const entrant of range(size + gaps.length))
            expect(excess(sidesOf(games, entrant))).toBeLessThan(2);
        },
      ),
    );
  });

  test('alternate down the boards in round 1 of Swiss, and then each top half meets its bottom half', () => {
    const referee = swiss('ABCDEFGH', { sides: true });
    expect(boards(referee)).toBe('AE FB CG HD');
    // A and C have both had White, so A meets D instead, and everybody changes side.
    expect(boards(referee.playOn(betterSeed, 4))).toBe('DA BC EH GF');
  });

  test('in Swiss, somebody else floats after one who has just floated', () => {
    const referee = swiss('ABCDEFGHIJ', { sides: true }).playOn(betterSeed, 5);
    expect(boards(referee)).toMatch(/EF|FE/);
    // A, B and E have two points. E is the lowest, but met somebody on fewer points last time.
    expect(boards(referee.playOn(betterSeed, 5))).toMatch(/\b([AB]E|E[AB])\b/);
  });

  test.each([
    [21, 7],
    [64, 9],
    [151, 9],
  ])('are fair to all %i players in %i Swiss rounds', (size, rounds) => {
    const referee = refereeing({
      format: 'swiss',
      sides: true,
      names: numberedNames(size),
      rounds,
    });
    const games = tableGames(referee.playOn(byLot(size)));
    expect(games).toHaveLength(rounds * (size >> 1));
    expect(range(size).filter((entrant) => !isFair(sidesOf(games, entrant)))).toEqual([]);
  });
});

test('the longest Swiss has a rematch never, and an unfair side or an early end only when nothing else can be paired', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 11 }), fc.boolean(), fc.nat(), (size, sides, seed) => {
      const referee = refereeing({
        format: 'swiss',
        sides,
        names: numberedNames(size),
        rounds: size - 1,
      });
      const rounds = chunk(tableGames(referee.playOn(byLot(seed))), size >> 1);
      for (const number of range(size - 1)) {
        const before = rounds.slice(0, number).flat();
        const isNew = (a, b) => !haveMet(before, a, b);
        const suits = (a, b) =>
          isNew(a, b) && [`${sidesOf(before, a)}W`, `${sidesOf(before, b)}B`].every(isAllowed);
        const games = rounds[number];
        if (!games) return !canPair(range(size), isNew);
        expect(games.every(([a, b]) => isNew(a, b))).toBe(true);
        if (sides) expect(games.every(([a, b]) => suits(a, b))).toBe(canPair(range(size), suits));
      }
    }),
    { numRuns: 150 },
  );
});

/** Whether the last of these sides is not the third running, nor three more than the other. */
function isAllowed(sides: string) {
  const same = sides.split(sides.at(-1)).length - 1;
  return !/(WWW|BBB)$/.test(sides) && 2 * same - sides.length < 3;
}

describe('a Swiss round with no result', () => {
  const table = ({ engine }: Referee) =>
    engine.format.standings[0]
      .lines()
      .map(
        ({ entrant, points, figures }) =>
          `${engine.schedule.names[entrant]} ${points} ${Object.values(figures)[0]}`,
      );

  test('is paired without the absent, who earn nothing or half a point and are back in the next', () => {
    const referee = swiss('ABCDEF', { tieBreaks: ['buchholz'] }).playOn(betterSeed, 3);
    attend(referee, 0, 'half-point-bye');
    attend(referee, 1, 'absent');
    expect(boards(referee)).toBe('CD EF');
    expect(table(referee)[0]).toBe('A 1 0');
    // A met D, on 0, and round 2 is worth at most two draws. B has not come back, so is worth 1.5 to E.
    expect(table(referee.playOn(betterSeed, 2))).toEqual([
      'C 2 0',
      'A 1.5 1',
      'B 1 2',
      'E 1 1.5',
      'D 0 3.5',
      'F 0 3',
    ]);
    expect(boards(referee)).toHaveLength('AB CD EF'.length);
  });

  test('takes a latecomer, even if it is the last, and one from an older save waits for the next', () => {
    const last = swiss('ABCDE', { rounds: 2 }).playOn(betterSeed, 2);
    last.make({ type: 'latecomer', name: 'Z', joinsRound: true });
    expect(boards(last)).toMatch(/^\w\w \w\w \wZ$/);
    const older = swiss('ABCDE').playOn(betterSeed, 2);
    const before = boards(older);
    older.make({ type: 'latecomer', name: 'Z' });
    expect(boards(older)).toBe(before);
  });

  test('swaps two players, two sides or the bye, and keeps that through a correction', () => {
    const referee = refereeingUnder12({
      format: 'swiss',
      names: [...'ABCDE'],
      venueTables: 2,
    }).playOn(betterSeed, 2);
    expect(boards(referee)).toBe('EA BC D');
    for (const players of [
      [1, 2],
      [0, 2],
      [3, 4],
    ])
      referee.make({ type: 'swap', players });
    referee.make({ type: 'correction', round: 'swiss 1', entrants: [0, 2], winner: 2 });
    expect(boards(referee)).toBe('DC AB E');
    expect(referee.engine.venue.games).toEqual(referee.open());
  });

  test('forgets the forfeit of one who withdrew when it is paired again', () => {
    const referee = swiss('ABCDEF');
    referee.make({ type: 'withdrawal', entrant: 0 });
    attend(referee, 5, 'absent');
    expect([boards(referee), table(referee)[0]]).toEqual(['BD CE', 'B 0 0']);
  });

  test('is settled by its first point, and always keeps a game', () => {
    expect(() => attend(swiss('ABCD', { bestOf: 3 }).playOn(betterSeed, 1), 1, 'absent')).toThrow(
      'no result yet',
    );
    expect(() => attend(swiss('AB'), 1, 'absent')).toThrow('no game to play');
    expect(() => attend(swiss('ABCD'), 4, 'absent')).toThrow('not in the tournament');
  });

  test('gives byes to those whom an absence leaves with nobody new to meet', () => {
    const referee = swiss('ABCDEF', { rounds: 5 }).playOn(betterSeed, 12);
    const [[a], [b]] = referee.open().map(({ id }) => id.entrants);
    for (const entrant of [a, b]) attend(referee, entrant, 'absent');
    expect(boards(referee)).toMatch(/^\w\w \w \w$/);
  });
});

test('over a term of absences and latecomers, everybody is in one place, and the save and the table are right', () => {
  fc.assert(
    fc.property(fc.integer({ min: 8, max: 15 }), fc.boolean(), fc.nat(), (size, sides, seed) => {
      const tieBreaks = ['buchholz', 'sonneborn-berger'];
      const referee = refereeingUnder12({
        format: 'swiss',
        sides,
        names: numberedNames(size),
        rounds: 4,
        tieBreaks,
      });
      const { engine } = referee;
      const random = new Random(seed);
      for (const week of range(4)) {
        const away = new Set<number>();
        for (let changes = random.below(4); changes > 0; changes--) {
          const [entrant, attendance] = [random.below(size), ATTENDANCES[random.below(3)]];
          attend(referee, entrant, attendance);
          away[attendance === 'present' ? 'delete' : 'add'](entrant);
        }
        if (random.below(3) === 0)
          referee.make({ type: 'latecomer', name: `L${week}`, joinsRound: true });
        const seated = engine.schedule.currentRound.currentPlayers.flatMap(
          ({ entrant }) => entrant ?? [],
        );
        expect([...seated, ...away].toSorted()).toEqual(
          range(engine.schedule.names.length).toSorted(),
        );
        referee.playOn(byLot(seed + week), referee.open().length);
        const document = documentOf(referee.record);
        expect(
          document.tables[0].standings
            .map(({ place, name, points }) => [name, place, points])
            .sort(),
        ).toEqual(tableByHand(document, document.tables[0], [1, 0.5, 0]).sort());
      }
      const games = tableGames(referee);
      expect(uniq(games.map((game) => game.toSorted().join()))).toHaveLength(games.length);
      expect(
        documentOf(readSave(writeSave({ record: referee.record }, new Date())).record),
      ).toEqual(documentOf(referee.record));
    }),
    { numRuns: 60 },
  );
});
