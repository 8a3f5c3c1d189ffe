import { range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../source/engine/random';
import { openByes } from '../../../source/engine/referee/latecomers';
import { Game } from '../../../source/engine/tournament/game';
import { PlayerRecord } from '../../../source/engine/tournament/player-record';
import { PSR } from '../../../source/engine/tournament/psr';
import { Round } from '../../../source/engine/tournament/round';
import { formatPosition } from '../../../source/state/tournament/other-formats';
import { playView } from '../../../source/state/tournament/view';
import { aTournament, numberedNames, toTheEnd } from '../../support/games';
import { tournamentFor } from '../../support/tournaments';

const twoPlayers = () => [new PlayerRecord('A'), new PlayerRecord('B')] as const;

const roundOf = (count: number) => new Round(count, numberedNames(count), new Random('test'));

/** A user who always chooses the highest unplayed seed, and notes what they are shown. */
function aUser() {
  const seen = { rounds: [], meetings: [], winners: [] };
  return {
    seen,
    seeRound: (number) => seen.rounds.push(number),
    choosePair: async (unplayed, pair) => pair(unplayed.at(-1).seed),
    seeMeeting: (players) => seen.meetings.push(players.map(({ seed }) => seed)),
    chooseThrows: async () => undefined,
    seeThrows() {},
    seeWinners: (names) => seen.winners.push(names),
  };
}

describe('Game', () => {
  test.each([
    ['rock', 'rock', undefined],
    ['rock', 'paper', 1],
    ['rock', 'scissors', 0],
    ['paper', 'rock', 0],
    ['paper', 'paper', undefined],
    ['paper', 'scissors', 1],
    ['scissors', 'rock', 1],
    ['scissors', 'paper', 0],
    ['scissors', 'scissors', undefined],
  ] as const)('%s against %s goes to side %s', (first, second, winner) => {
    const players = twoPlayers();
    Game.play(...players, new Random(), 1, () => [[first, second]]);
    expect(players.map(({ won }) => won)).toEqual([winner === 0, winner === 1]);
    expect(players.map(({ played }) => played)).toEqual(times(2, () => winner !== undefined));
  });

  test('is played until one side has a majority, and ties do not count', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(1, 3, 5, 9), (seed, bestOf) => {
        const players = twoPlayers();
        const { takenBy } = Game.play(...players, new Random(seed), bestOf);
        const winner = players.findIndex(({ won }) => won);
        const decisive = takenBy.filter((side) => side !== undefined);
        expect(decisive.filter((side) => side === winner)).toHaveLength((bestOf + 1) / 2);
        expect(decisive.at(-1)).toBe(winner);
      }),
    );
  });
});

describe('Round', () => {
  test.each([4, 8, 16])(
    'of %i pairs seed s with n − 1 − s, and returns its winners in seed order',
    async (count) => {
      const user = aUser();
      const winners = (await roundOf(count).playRound(user)).map((name) => Number(name.slice(1)));
      const { meetings } = user.seen;
      expect(meetings).toEqual(times(count / 2, (seed) => [seed, count - 1 - seed]));
      expect(meetings.map((pair) => pair.filter((seed) => winners.includes(seed)).length)).toEqual(
        times(count / 2, () => 1),
      );
      expect(winners).toEqual(winners.toSorted((a, b) => a - b));
    },
  );

  test('plays the same game for seed 3 as for seed 12', () => {
    expect(roundOf(16).playGame(3)).toEqual(roundOf(16).playGame(12));
  });

  test('says why a seed cannot play', () => {
    const round = roundOf(16);
    round.playGame(3);
    expect(() => round.pair(12)).toThrow('Seed 12 has already played.');
    expect(() => round.pair(16)).toThrow('There is no seed 16. The seeds are 0 to 15.');
  });
});

describe('PSR', () => {
  test('plays four rounds among its 16 names, each among the winners of the last', async () => {
    const user = aUser();
    const champion = await new PSR(new Random('demo')).main(user);
    expect(user.seen.rounds).toEqual([1, 2, 3, 4]);
    expect(user.seen.winners.map(({ length }) => length)).toEqual([8, 4, 2, 1]);
    expect(user.seen.winners[0]).toEqual([
      'Ada',
      'Bertie',
      'Clara',
      'Edith',
      'Farid',
      'Hugo',
      'Jun',
      'Mabel',
    ]);
    expect(champion).toBe('Mabel');
  });

  test('agrees with the engine of the formats at every point of play', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 40 }), fc.infiniteStream(fc.nat()), (count, picks) => {
        const record = toTheEnd(
          aTournament({ names: numberedNames(count) }),
          () => picks.next().value,
        );
        for (const cursor of range(record.cursor + 1)) {
          const [own, format] = [
            playView({ ...record, cursor }),
            formatPosition({ ...record, cursor }),
          ];
          const facts = ({ currentRound, progress, hasJustEndedRound, isStillIn, names }) => ({
            currentRound,
            progress,
            stillIn: names.map((_, entrant) => isStillIn(entrant)),
            showsWinners: currentRound && hasJustEndedRound,
          });
          expect(facts(own)).toEqual(facts(format));
        }
      }),
      { numRuns: 20 },
    );
  });
});

describe('a refereed knockout', () => {
  test.each([
    ['reseed', [1, 15]],
    ['fixed', [15, 7]],
  ] as const)('when 15 beats 0, a %s bracket opens round 2 with %j', (bracket, meeting) => {
    const tournament = tournamentFor(aTournament({ referee: true, bracket }));
    for (let seed = 0; seed < 8; seed++)
      tournament.apply({
        type: 'point',
        round: 1,
        entrants: [seed, 15 - seed],
        winner: seed || 15,
      });
    expect(
      tournament.schedule.currentRound!.pairings[0].players.map(({ entrant }) => entrant),
    ).toEqual(meeting);
  });

  test('a latecomer can take a bye only while its holder has not played', () => {
    const tournament = tournamentFor(aTournament({ names: numberedNames(5), referee: true }));
    expect(openByes(tournament)).toEqual([0, 1, 2]);
    tournament.apply({ type: 'point', round: 2, entrants: [1, 2], winner: 1 });
    expect(() => tournament.apply({ type: 'latecomer', name: 'Zoë', opponent: 2 })).toThrow(
      'not open',
    );
    expect(tournament.make({ type: 'latecomer', name: 'Zoë', opponent: 0 }).cleared).toEqual([]);
    expect(tournament.schedule.round(1)!.pairings[0].players.map(({ name }) => name)).toEqual([
      'P0',
      'Zoë',
    ]);
  });
});
