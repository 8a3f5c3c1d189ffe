import { readFileSync } from 'node:fs';
import { chunk, compact, mapValues, range, sumBy } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rulingAsMove, TIE_BREAK_NAMES } from '../../../source/engine/formats/moves';
import { Random } from '../../../source/engine/random';
import { documentOf } from '../../../source/plain/games';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { overallPlaces } from '../../../source/state/formats/standings';
import { tournamentView } from '../../../source/state/formats/view';
import { sameAgain } from '../../../source/state/setup/new-tournament';
import { fixture } from '../../support/folders';
import { numberedNames } from '../../support/games';
import { tableByHand } from '../../support/table-by-hand';
import {
  betterSeed,
  mishap,
  refereeing,
  refereeingUnder12,
  tournamentFor,
} from '../../support/tournaments';

const SAMPLES = JSON.parse(readFileSync(fixture('tables.json'), 'utf8'));
const savedGame = (path: string) => readSave(readFileSync(fixture(path), 'utf8')).record;
const league = (names: string, options = {}) =>
  refereeing({ format: 'round-robin', names: [...names], ...options });
const order = ({ engine }: ReturnType<typeof league>) =>
  engine.format.standings[0]
    .lines()
    .map(({ place, entrant, points, tieBreak }) =>
      compact([place, engine.schedule.names[entrant], `${points}`, tieBreak]).join(' '),
    );

const figures = ({ engine }: ReturnType<typeof league>, ...keys: string[]) =>
  Object.fromEntries(
    engine.format.standings[0]
      .lines()
      .map((line) => [
        engine.schedule.names[line.entrant],
        keys.map((key) => line[key] ?? line.figures[key]).join(' '),
      ]),
  );
const standings = ({ record }: ReturnType<typeof league>) =>
  overallPlaces(tournamentView(record)).map(
    ({ place, name, outcome }) => `${place} ${name} ${outcome}`,
  );

const SWISS_OF_SIX = 'A D,B E,C F,B A,D C,F E,B D,F A,E C'.split(',').map((game) => `${game} 1-0`);

describe('tie-breaks', () => {
  test('the game between two who are level comes before their difference', () => {
    expect(
      order(league('ABCD').score('A B 2-1', 'A C 0-9', 'A D 2-1', 'B C 9-0', 'B D 9-0', 'C D 0-1')),
    ).toEqual([
      '1 A 2 head-to-head',
      '2 B 2 head-to-head',
      '3 D 1 head-to-head',
      '4 C 1 head-to-head',
    ]);
  });

  test('three who beat each other are parted by difference, and then by score', () => {
    expect(order(league('ABC').score('A B 5-1', 'B C 3-2', 'C A 2-1'))).toEqual([
      '1 A 1 difference',
      '2 C 1 difference',
      '3 B 1 difference',
    ]);
    expect(order(league('ABC').score('A B 2-1', 'B C 9-8', 'C A 5-4'))).toEqual([
      '1 C 1 score',
      '2 B 1 score',
      '3 A 1 score',
    ]);
  });

  test('other points can be given, and those still level below the top share a place', () => {
    expect(
      order(league('ABC', { points: [3, 1, 0] }).score('A B 1-0', 'A C 1-0', 'B C 2-2')),
    ).toEqual(['1 A 6', '2 B 1', '2 C 1']);
  });

  test('a tie for the title is played off, which changes places and no points', () => {
    const referee = league('ABC').score('A B 1-0', 'B C 1-0', 'C A 1-0');
    expect(referee.engine.format.champion).toBeUndefined();
    expect(() => league('AB').score('A B 1-1', 'A B 1-1')).toThrow('Somebody has to win');
    expect(order(referee.score('C B 5-0', 'C A 5-0'))).toEqual([
      '1 C 1 play-off',
      '2 A 1 play-off',
      '3 B 1 play-off',
    ]);
  });

  test('of three level for two places, each has to win a game to go through', () => {
    const referee = league('ABC', { format: 'groups' }).score(
      'A B 1-0',
      'B C 1-0',
      'C A 1-0',
      'B C 1-0',
      'A C 0-1',
    );
    expect(referee.engine.format.standings[0].qualifiers).toEqual([1, 2]);
  });

  test("Median-Buchholz leaves out the best and the worst opponent's points", () => {
    const referee = league('ABCDEFGH', { format: 'swiss' }).score(
      'A E 1-0',
      'B F 1-0',
      'C G 1-0',
      'D H 1-0',
      'A B 1-0',
      'C D 1-0',
      'E F 1-0',
      'G H 1-0',
      'A C 1-0',
      'B D 1-0',
      'E G 1-0',
      'F H 1-0',
    );
    // B met 1, 3 and 1; C met 1, 1 and 3; E met 3, 1 and 1. D met 0, 2 and 2; F met 2, 2 and 0; G met 2, 0 and 2.
    expect(
      referee.engine.format.standings[0].lines().map(({ figures }) => figures['median-buchholz']),
    ).toEqual([2, 1, 1, 1, 2, 2, 2, 1]);
    const parted = league('ABCD', { format: 'swiss' }).score(
      'A C 1-0',
      'B D 1-1',
      'A B 1-1',
      'C D 1-1',
    );
    // After two rounds, nothing is left between the best and the worst.
    expect(order(parted)).toEqual(['1 A 1.5', '2 B 1', '2 D 1', '4 C 0.5']);
  });

  test.each([
    ['two-left-level-after-difference', undefined],
    ['difference-before-head-to-head', ['difference', 'score', 'head-to-head']],
  ])('the worked example %s', (name, tieBreaks) => {
    const { args, results, order: expected } = SAMPLES[name];
    const { engine } = refereeing({
      format: 'round-robin',
      names: args[1].split(','),
      points: [3, 1, 0],
      tieBreaks,
    }).score(...results.map((result) => result.join(' ')));
    expect(
      engine.format.standings[0]
        .lines()
        .map(({ place, entrant }) => [place, engine.schedule.names[entrant]]),
    ).toEqual(expected.map((player, index) => [index + 1, player]));
    expect(engine.schedule.currentRound).toBeUndefined();
  });

  test('a bye counts towards Median-Buchholz as an opponent with the same points', () => {
    const { results, buchholz } = SAMPLES['swiss-bye-buchholz'];
    const names = Object.keys(buchholz);
    const referee = refereeing({ format: 'swiss', names });
    const games = results.map(([left, right]) => [names.indexOf(left), names.indexOf(right)]);
    const rounds = chunk(games, 2).map((pair) => [
      ...pair,
      [range(5).find((each) => !pair.flat().includes(each)), null],
    ]);
    games.forEach((entrants, at) =>
      referee.make({
        type: 'point',
        round: `swiss ${(at >> 1) + 1}`,
        entrants,
        winner: entrants[results[at][2] - 1],
        paired: at % 2 === 1 ? rounds[(at + 1) / 2] : undefined,
      }),
    );
    expect(
      figures(
        refereeing(
          {},
          {
            ...referee.record,
            setup: { ...referee.record.setup, rules: refereeingUnder12({}).record.setup.rules },
          },
        ),
        'median-buchholz',
      ),
    ).toEqual(mapValues(buchholz, String));
  });

  test('in Swiss, the game between two who are level on Buchholz parts them', () => {
    const referee = league('ABCDEF', { format: 'swiss' }).score(...SWISS_OF_SIX);
    // C met 2, 1 and 1, and D met 1, 1 and 3: both have a median of 1, and D won their game.
    expect(order(referee).slice(4)).toEqual(['5 D 1 head-to-head', '6 C 1 head-to-head']);
  });

  test('difference and score count the points of every set', () => {
    const referee = league('ABC', { bestOf: 3 }).score(
      'A B 11-9 11-9',
      'B C 11-0 9-11 11-0',
      'C A 11-8 11-8',
    );
    expect(figures(referee, 'place', 'scored', 'conceded', 'setsWon', 'setsLost')).toEqual({
      B: '1 49 33 2 3',
      A: '2 38 40 2 2',
      C: '3 33 47 3 2',
    });
  });

  test.each([
    // B, C and E have 2. They met A, D and F; A, D and G; A, F and G: 3, 1 and 1 each.
    // D, F and G have 1. Each met two of those, and H, who has 0.
    ['buchholz', { A: '6', B: '5', C: '5', E: '5', D: '4', F: '4', G: '4', H: '3' }],
    ['median-buchholz', { A: '2', B: '1', C: '1', E: '1', D: '2', F: '2', G: '2', H: '1' }],
  ])("%s adds up the opponents' points", (name, expected) => {
    const referee = league('ABCDEFGH', { format: 'swiss', tieBreaks: [name] }).playOn(betterSeed);
    expect(figures(referee, name)).toEqual(expected);
  });

  test('buchholz parts two who are level, where their medians are level too', () => {
    const referee = league('ABCDEF', {
      format: 'swiss',
      tieBreaks: ['buchholz', 'head-to-head'],
    }).score(...SWISS_OF_SIX);
    // A met 1, 3 and 2; E met 3, 2 and 1; D met 1, 1 and 3; C met 2, 1 and 1.
    expect(order(referee).slice(2)).toEqual([
      '3 A 1 Buchholz',
      '3 E 1 Buchholz',
      '5 D 1 Buchholz',
      '6 C 1 Buchholz',
    ]);
  });

  test.each([
    [
      'sets',
      { bestOf: 3 },
      ['A B 2-1', 'B C 2-0', 'C A 2-1', 'A D 2-0', 'B D 2-0', 'C D 2-0'],
      'BACD',
    ],
    [
      'wins',
      { points: [2, 1, 0] },
      ['A B 0-0', 'A C 0-0', 'A D 0-0', 'B C 1-0', 'B D 0-1', 'C D 0-1'],
      'DBAC',
    ],
    // B beat A, on 2, and drew with D: 2.75. D beat C, on 1, and drew with B: 1.75.
    [
      'sonneborn-berger',
      {},
      ['A B 0-1', 'A C 1-0', 'A D 1-0', 'B C 0-1', 'B D 0-0', 'C D 0-1'],
      'ABDC',
    ],
  ])('%s parts those who are level', (name, options, results, expected) => {
    const lines = order(league('ABCD', { ...options, tieBreaks: [name] }).score(...results));
    expect(lines.map((line) => line.split(' ')[1]).join('')).toBe(expected);
  });
});

describe('sets', () => {
  test('are never added to points, whether they are typed or keyed', () => {
    const referee = league('ABC', { bestOf: 3 }).playOn(() => 0, 2);
    expect(figures(referee, 'scored', 'setsWon')).toEqual({ A: '0 0', B: '2 2', C: '0 0' });
    referee.score('A B 2-1', 'A C 11-9 11-7');
    expect(figures(referee, 'scored', 'setsWon')).toEqual({ A: '22 4', B: '0 3', C: '16 0' });
  });
});

describe('a Swiss bye', () => {
  test('counts once a game of its round is decided, and not before', () => {
    const referee = refereeing({ format: 'swiss', names: numberedNames(21) });
    const points = () => sumBy(referee.engine.format.standings[0].lines(), (line) => line.points);
    expect(points()).toBe(0);
    referee.playOn(betterSeed, 10);
    expect(points()).toBe(11);
    referee.playOn(betterSeed, 1);
    expect(points()).toBe(13);
  });
});

describe('somebody who has withdrawn', () => {
  test.each(['knockout', 'double'])('gets no bye to the title of a %s', (format) => {
    const referee = refereeing({ format, names: ['Ada', 'Bob', 'Cy', 'Di'] }).playOn(betterSeed, 1);
    referee.make({ type: 'withdrawal', entrant: 0 });
    referee.rule(referee.open()[0], { type: 'double-forfeit' });
    expect(referee.engine.format.champion).toBe(format === 'double' ? 3 : undefined);
    expect(standings(referee).find((line) => line.includes('Ada'))).toMatch('Withdrew');
  });

  test('ranks below the others who went out in that round', () => {
    const referee = league('ABCD', { format: 'knockout' });
    referee.make({ type: 'withdrawal', entrant: 0 });
    expect(standings(referee.playOn(betterSeed))).toEqual([
      '1 B Champion',
      '2 D Runner-up',
      '3 C Out in round 1',
      '4 A Withdrew',
    ]);
  });

  test('does not become champion when a correction does away with the play-off', () => {
    const referee = league('ABC').score('A B 1-0', 'B C 1-0', 'C A 1-0');
    referee.make({ type: 'withdrawal', entrant: 0 });
    referee.make({
      type: 'new-result',
      round: 'league 1',
      entrants: [0, 2],
      ruling: { type: 'point', winner: 0 },
    });
    expect(standings(referee)).toEqual(['1 B Champion', '2 C Runner-up', '3 A Withdrew']);
  });
});

describe('those out in the groups', () => {
  // Group A is P0, P3, P4, P7 and P8. Group B is P1, P2, P5 and P6.
  const groups = () => refereeing({ format: 'groups', names: numberedNames(9) });
  const out = (referee) =>
    standings(referee.playOn(betterSeed))
      .slice(4)
      .map((line) => line.split(' ', 2).join(' '));

  test('rank by their place in the group', () => {
    expect(out(groups())).toEqual(['5 P4', '5 P5', '7 P7', '7 P6', '9 P8']);
  });

  test.each(['withdraws', 'forfeits every game'])(
    'come before one from a smaller group who %s',
    (how) => {
      const referee = groups();
      if (how === 'withdraws') referee.make({ type: 'withdrawal', entrant: 6 });
      for (const game of referee.open().filter(({ id }) => id.entrants[1] === 6)) {
        referee.rule(game, { type: 'forfeit', winner: 0 });
      }
      expect(out(referee)).toEqual(['5 P4', '5 P5', '7 P7', '8 P8', '9 P6']);
    },
  );
});

describe('Swiss', () => {
  test('plays its last round when only a full search finds one', () => {
    const engine = tournamentFor(savedGame('swiss-ends-early.json'));
    const last = engine.schedule.currentRound.pairings.find(({ isOpen }) => isOpen);
    const { move } = engine.make(rulingAsMove(last.id, { type: 'point', winner: 0 }));
    expect(engine.schedule.currentRound.id).toBe('swiss 13');
    expect(move.paired.flat().filter((entrant) => entrant !== null)).toHaveLength(
      25 - engine.withdrawn.size,
    );
  });

  test('pairs a latecomer in the next round, even if it is the last', () => {
    const referee = league('ABCDE', { format: 'swiss', rounds: 2 }).playOn(betterSeed, 1);
    referee.make({ type: 'latecomer', name: 'Late' });
    expect(referee.playOn(betterSeed, 1).engine.schedule.round('swiss 2').gameOf(5).isOpen).toBe(
      true,
    );
  });
});

describe('a save from 1.1', () => {
  test.each([
    ['play-off', 'Birch'],
    ['swiss-byes', 'Lena'],
    ['sets', 'Ann'],
  ])('keeps its rules and its champion: %s', (name, champion) => {
    expect(documentOf(savedGame(`saves-v2/tournament-${name}.json`))).toMatchObject({
      finished: true,
      champion,
    });
  });

  test("is played again under today's rules", () => {
    const again = sameAgain(savedGame('saves-v2/tournament-play-off.json'), 'fresh');
    const referee = refereeing({}, again).score(
      'Ash Birch 1-0',
      'Birch Cedar 2-0',
      'Cedar Ash 1-0',
      'Ash Damson 3-0',
      'Birch Damson 2-0',
      'Cedar Damson 1-0',
    );
    expect(order(referee).slice(0, 2)).toEqual(['1 Ash 6 head-to-head', '2 Birch 6 head-to-head']);
  });
});

test('at any point of a random event from 1.2, each table is the one worked out by hand from the games', () => {
  const anyEvent = fc.record({
    format: fc.constantFrom('round-robin', 'groups', 'swiss'),
    names: fc.integer({ min: 3, max: 11 }).map(numberedNames),
    points: fc.constantFrom([1, 0.5, 0], [3, 1, 0]),
    tieBreaks: fc.option(
      fc.shuffledSubarray(
        TIE_BREAK_NAMES.filter((name) => !/ratio|cut/.test(name)),
        { minLength: 1, maxLength: 4 },
      ),
      { nil: undefined },
    ),
    venueTables: fc.constant(2),
  });
  fc.assert(
    fc.property(anyEvent, fc.nat(), (options, seed) => {
      const referee = refereeingUnder12(options);
      const [random, recorded] = [new Random(seed), []];
      while (
        referee.engine.format.admitsLatecomers === 'yes' ||
        referee.engine.schedule.currentRound?.plan.earnsPoints
      ) {
        mishap(referee, random, recorded);
        const document = documentOf(referee.record);
        if (document.matches.some(({ stage }) => stage === 'play-off')) break;
        for (const table of document.tables) {
          expect(
            table.standings.map(({ place, name, points }) => [name, place, points]).sort(),
          ).toEqual(tableByHand(document, table, options.points).sort());
        }
      }
    }),
    { numRuns: 150 },
  );
});
