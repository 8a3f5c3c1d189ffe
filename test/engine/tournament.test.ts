import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../source/engine/random';
import { Game } from '../../source/engine/tournament/game';
import { openByes } from '../../source/engine/tournament/latecomers';
import { PlayerRecord } from '../../source/engine/tournament/player-record';
import { tournamentFor } from '../../source/state/tournament/record';
import { aTournament, numberedNames } from '../support/games';

const newCard = (bestOf: number) => ({
  bestOf,
  throws: [],
  score: [0, 0] as [number, number],
  sets: [],
  forfeit: false,
});
const twoPlayers = () => [new PlayerRecord('A', 0), new PlayerRecord('B', 1)] as const;

function roundOf(count: number) {
  return tournamentFor(aTournament({ names: numberedNames(count) })).psr.currentRound!;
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
    Game.playThrow(players, newCard(1), [first, second]);
    expect(players.map(({ won }) => won)).toEqual([winner === 0, winner === 1]);
    expect(players.map(({ played }) => played)).toEqual(times(2, () => winner !== undefined));
  });

  test('is played until one side has a majority, and ties do not count', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(1, 3, 5, 9), (seed, bestOf) => {
        const [players, card] = [twoPlayers(), newCard(bestOf)];
        Game.play(players, card, new Random(seed));
        const winner = players.findIndex(({ won }) => won);
        const decisive = card.throws
          .map((throws) => Game.winnerOf(throws))
          .filter((side) => side !== undefined);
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
      const round = roundOf(count);
      const play = round.playRound('test', {
        pickSeed: async () => round.unplayed.at(-1)!.seed,
        pickThrows: async () => [],
      });
      const meetings = [];
      let step = await play.next();
      for (; !step.done; step = await play.next())
        if (step.value.type === 'thrown') meetings.push(step.value.move.entrants);

      const winners = step.value.map(({ entrant }) => entrant);
      expect(meetings).toEqual(times(count / 2, (seed) => [seed, count - 1 - seed]));
      expect(meetings.map((pair) => pair.filter((seed) => winners.includes(seed)).length)).toEqual(
        times(count / 2, () => 1),
      );
      expect(winners).toEqual(winners.toSorted((a, b) => a - b));
    },
  );

  test('plays the same game for seed 3 as for seed 12', () => {
    expect(roundOf(16).playGame(3, 'test')).toEqual(roundOf(16).playGame(12, 'test'));
  });

  test('says why a seed cannot play', () => {
    const round = roundOf(16);
    round.playGame(3, 'test');
    expect(() => round.pick(12)).toThrow('Seed 12 has already played.');
    expect(() => round.pick(16)).toThrow('There is no seed 16. The seeds are 0 to 15.');
  });
});

describe('PSR', () => {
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
    expect(tournament.psr.currentRound!.pairings[0].players.map(({ entrant }) => entrant)).toEqual(
      meeting,
    );
  });

  test('a latecomer can take a bye only while its holder has not played', () => {
    const tournament = tournamentFor(aTournament({ names: numberedNames(5), referee: true }));
    expect(openByes(tournament)).toEqual([0, 1, 2]);
    tournament.apply({ type: 'point', round: 2, entrants: [1, 2], winner: 1 });
    expect(() => tournament.apply({ type: 'latecomer', name: 'Zoë', opponent: 2 })).toThrow(
      'not open',
    );
    expect(tournament.make({ type: 'latecomer', name: 'Zoë', opponent: 0 }).cleared).toEqual([]);
    expect(tournament.psr.round(1)!.pairings[0].players.map(({ name }) => name)).toEqual([
      'P0',
      'Zoë',
    ]);
  });
});
