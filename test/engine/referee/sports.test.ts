import { readFileSync } from 'node:fs';
import { camelCase, difference, range, sum, sumBy } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entrantsIn } from '../../../source/engine/formats/swiss-rounds';
import { Random } from '../../../source/engine/random';
import { documentOf } from '../../../source/plain/games';
import { withMove } from '../../../source/state/core/history';
import { listOf } from '../../../source/state/core/remembered';
import { absencesMove } from '../../../source/state/referee/round-changes';
import { newTournament } from '../../../source/state/setup/new-tournament';
import { TOURNAMENT_SETTINGS } from '../../../source/state/setup/tournament-settings';
import { fixture } from '../../support/folders';
import { numberedNames, settingsWith } from '../../support/games';
import { byLot, refereeing, tournamentFor } from '../../support/tournaments';

const SAMPLES = JSON.parse(readFileSync(fixture('sports.json'), 'utf8'));
const BUCHHOLZES = ['buchholz', 'buchholz-cut-1', 'median-buchholz', 'sonneborn-berger'];
const RULINGS = {
  '1-0': { type: 'point', winner: 0 },
  '0-1': { type: 'point', winner: 1 },
  '1/2-1/2': { type: 'draw' },
  '+-': { type: 'forfeit', winner: 0 },
  '-+': { type: 'forfeit', winner: 1 },
  '--': { type: 'double-forfeit' },
};
const ATTENDANCE = { half: 'half-point-bye', absent: 'absent' };

const eventOf = (chosen: object) =>
  newTournament(settingsWith(TOURNAMENT_SETTINGS, { whoPlays: 'referee', ...chosen }), 'test');

/** Plays rounds that are written as the samples write them, and gives each player's line by name. */
function swissTable(players: string[], rounds) {
  const start = eventOf({
    players: listOf(players),
    sport: 'chess',
    format: 'swiss',
    rounds: rounds.length,
    tieBreaks: BUCHHOLZES,
  });
  const host = refereeing({}, start);
  for (const round of rounds) {
    const seated = round.filter(([, , result]) => !(result in ATTENDANCE));
    host.make({
      type: 'absences',
      changes: round
        .filter(([, , result]) => result in ATTENDANCE)
        .map(([name, , result]) => ({
          entrant: players.indexOf(name),
          attendance: ATTENDANCE[result],
        })),
      reseated: seated.map(([white, black]) => [
        players.indexOf(white),
        black && players.indexOf(black),
      ]),
    });
    for (const [white, black, result] of seated) {
      if (black)
        host.rule(
          host.open().find((game) => game.players[0].name === white),
          RULINGS[result],
        );
    }
  }
  return Object.fromEntries(
    documentOf(host.record).tables[0].standings.map((line) => [line.name, line]),
  );
}

test.each(SAMPLES.chess)('chess: $about', ({ players, rounds, expected }) => {
  const table = swissTable(players, rounds);
  for (const [name, figures] of Object.entries(expected)) {
    for (const [figure, value] of Object.entries(figures))
      expect(table[name][camelCase(figure)], `${name} ${figure}`).toBe(value);
  }
});

describe.each(['table-tennis', 'football'])('%s', (sport) => {
  test.each(SAMPLES[sport])('$about', ({ players, bestOf = 1, results, order }) => {
    const host = refereeing(
      {},
      eventOf({ players: listOf(players), sport, format: 'round-robin', bestOf }),
    );
    for (const [first, second, result] of results) {
      const game = host
        .open()
        .find((each) => each.players.every(({ name }) => name === first || name === second));
      if (result === 'walkover')
        host.rule(game, { type: 'forfeit', winner: Number(game.players[1].name === first) });
      else host.score(`${first} ${second} ${result}`);
    }
    const { finished, standings } = documentOf(host.record);
    expect([finished, standings.map(({ name }) => name)]).toEqual([true, order]);
  });
});

/** The tie-breaks, worked out from the words of the rules. */
function byTheRules(players: string[], rounds) {
  const roundsOf = (name: string) =>
    rounds.map((round) => {
      const [white, black, result] = round.find((game) => game[0] === name || game[1] === name);
      const side = Number(white !== name);
      const points = {
        '1-0': [1, 0],
        '0-1': [0, 1],
        '1/2-1/2': [0.5, 0.5],
        '+-': [1, 0],
        '-+': [0, 1],
        '--': [0, 0],
        bye: [1],
        half: [0.5],
        absent: [0],
      }[result][side];
      const isForfeit = ['+-', '-+', '--'].includes(result);
      return {
        result,
        points,
        isForfeit,
        opponent: side ? white : black,
        isVoluntary: result in ATTENDANCE || (isForfeit && points === 0),
      };
    });
  const pointsOf = (name: string) => sumBy(roundsOf(name), ({ points }) => points);
  const adjusted = (name: string) =>
    pointsOf(name) +
    0.5 *
      roundsOf(name).filter(
        ({ result }, at, all) =>
          result === 'absent' && all.slice(at + 1).every(({ isVoluntary }) => isVoluntary),
      ).length;
  return Object.fromEntries(
    players.map((name) => {
      const own = roundsOf(name).map((round) => ({
        ...round,
        value: !round.opponent
          ? Math.min(pointsOf(name), rounds.length / 2)
          : round.isForfeit
            ? Math.min(pointsOf(name), adjusted(round.opponent))
            : adjusted(round.opponent),
      }));
      const values = own.map(({ value }) => value);
      const voluntary = own.filter(({ isVoluntary }) => isVoluntary).map(({ value }) => value);
      const cut = values.toSpliced(
        values.indexOf(Math.min(...(voluntary.length > 0 ? voluntary : values))),
        1,
      );
      const figures = {
        buchholz: sum(values),
        buchholzCut1: sum(cut),
        medianBuchholz: sum(cut) - Math.max(0, ...cut),
        sonnebornBerger: sumBy(own, ({ value, points }) => value * points),
      };
      return [name, figures];
    }),
  );
}

test('Swiss tie-breaks are those worked out naively from the rules', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 10, max: 15 }),
      fc.integer({ min: 1, max: 5 }),
      fc.nat(),
      (count, length, seed) => {
        const random = new Random(seed);
        const players = numberedNames(count);
        const rounds = range(length).map(() => {
          const order = random.shuffled(players);
          const missing = order
            .splice(0, random.below(5))
            .map((name) => [name, null, random.below(2) ? 'half' : 'absent']);
          const games = range(0, order.length, 2).map((at) =>
            order[at + 1]
              ? [order[at], order[at + 1], Object.keys(RULINGS)[random.below(6)]]
              : [order[at], null, 'bye'],
          );
          return [...games, ...missing];
        });
        expect(swissTable(players, rounds)).toMatchObject(byTheRules(players, rounds));
      },
    ),
  );
});

test('a table tennis group is ranked as the rules say, among those who are level', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 6 }), fc.nat(), (count, seed) => {
      const random = new Random(seed);
      const host = refereeing(
        {},
        eventOf({
          players: listOf(numberedNames(count)),
          sport: 'table-tennis',
          format: 'round-robin',
        }),
      );
      const games = host.open().map((game) => {
        const [winner, isWalkover] = [random.below(2), random.below(8) === 0];
        const won = () => [11, isWalkover ? 0 : random.below(10)];
        const sets =
          isWalkover || random.below(2) ? [won(), won()] : [won(), won().reverse(), won()];
        host.rule(
          game,
          isWalkover
            ? { type: 'forfeit', winner }
            : { type: 'score', sets: winner ? sets.map((set) => set.toReversed()) : sets },
        );
        return { who: winner ? game.id.entrants.toReversed() : game.id.entrants, sets, isWalkover };
      });
      const totals = (player: number, among: number[]) => {
        const own = games.filter(
          ({ who }) => who.includes(player) && who.every((each) => among.includes(each)),
        );
        const sets = own.flatMap((game) =>
          game.sets.map((set) => (game.who[0] === player ? set : set.toReversed())),
        );
        return [
          sumBy(own, ({ who, isWalkover }) => (who[0] === player ? 2 : Number(!isWalkover))),
          sets.filter(([a, b]) => a > b).length / sets.filter(([a, b]) => a < b).length,
          sumBy(sets, ([a]) => a) / sumBy(sets, ([, b]) => b),
        ];
      };
      const tiers = (level: number[]): number[][] => {
        for (const step of level.length > 1 ? [0, 1, 2] : []) {
          const values = [...new Set(level.map((player) => totals(player, level)[step]))].sort(
            (a, b) => b - a,
          );
          if (values.length > 1)
            return values.flatMap((value) =>
              tiers(level.filter((player) => totals(player, level)[step] === value)),
            );
        }
        return [level];
      };
      expect(host.engine.format.standings[0].lines().map(({ entrant }) => entrant)).toEqual(
        tiers(range(count)).flat(),
      );
    }),
    { numRuns: 300 },
  );
});

/** Every way to pair some players, with a bye for one of an odd number. */
function allPairings([first, ...rest]: number[]): number[][][] {
  if (first === undefined) return [[]];
  const withBye =
    rest.length % 2 === 0 ? allPairings(rest).map((games) => [[first], ...games]) : [];
  return [
    ...withBye,
    ...rest.flatMap((other) =>
      allPairings(difference(rest, [other])).map((games) => [[first, other], ...games]),
    ),
  ];
}

test('absences change the fewest boards, and the others keep their numbers and results', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 7, max: 11 }),
      fc.integer({ min: 0, max: 3 }),
      fc.nat(),
      (count, roundsPlayed, seed) => {
        const random = new Random(seed);
        const host = refereeing(
          {},
          eventOf({
            players: listOf(numberedNames(count)),
            sport: 'chess',
            format: 'swiss',
            rounds: 5,
          }),
        );
        host.playOn(byLot(seed), roundsPlayed * (count >> 1) + random.below(2));
        const before = host.engine.schedule.currentRound;
        const earlier = host
          .games()
          .filter(({ round }) => round !== before.id)
          .map(entrantsIn);
        const free = before.pairings
          .filter((game) => game.isOpen || game.isBye)
          .flatMap(entrantsIn);
        const absent = random.shuffled(free).slice(0, 1 + random.below(2));
        const changes = absent.map((entrant) => ({ entrant, attendance: 'absent' }));
        const keyOf = (game: number[]) => game.toSorted().join();
        const isNew = (game: number[]) => !earlier.some((other) => keyOf(other) === keyOf(game));
        const keptIn = (games: number[][]) =>
          games.filter((game) => game.length === 2 && before.gameBetween(game)).length;
        const legal = allPairings(difference(free, absent)).filter((games) => games.every(isNew));
        fc.pre(legal.length > 0);

        const move = absencesMove(host.record, changes);
        const after = tournamentFor(withMove(host.record, move)).schedule.round(before.id);
        const moved = after.pairings.map(entrantsIn).filter(([first]) => free.includes(first));
        expect(moved.every(isNew)).toBe(true);
        expect(keptIn(moved)).toBe(Math.max(...legal.map(keptIn)));
        for (const game of after.pairings.filter(({ isBye }) => !isBye)) {
          const same = before.gameBetween(game.id.entrants);
          if (same)
            expect([game.board, game.id, game.winner]).toEqual([same.board, same.id, same.winner]);
        }
      },
    ),
    { numRuns: 200 },
  );
});
