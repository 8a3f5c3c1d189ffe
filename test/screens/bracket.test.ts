import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../source/engine/random';
import { withMove } from '../../source/state/games/history';
import { packedLayout } from '../../source/state/tournament/bracket-layout';
import { tournamentFor } from '../../source/state/tournament/record';
import { tournamentView } from '../../source/state/tournament/view';
import { unstyled } from '../../source/text/width';
import { drawBracket } from '../../source/ui/screens/tournament/draw-bracket';
import { openApp } from '../support/app';
import { aTournament, numberedNames } from '../support/games';
import { byLot, refereeing } from '../support/tournaments';

/** The pairs of names that a drawing joins: each corner is followed down to the one that closes it. */
function joinedIn(lines: string[]) {
  const nameBefore = (row: number, column: number) =>
    /(\p{L}\w*)[ ✓◂]─*$/u.exec(lines[row].slice(0, column))?.[1];
  return lines.flatMap((line, top) =>
    [...line.matchAll(/[┐┬]/g)].flatMap(({ index }) => {
      const bottom = lines.findIndex((other, row) => row > top && '┘┴'.includes(other[index]));
      const pair = [nameBefore(top, index), nameBefore(bottom, index)];
      return pair.includes(undefined) || pair.includes('bye') ? [] : [pair.sort().join(' v ')];
    }),
  );
}

/** A whole knockout in a random order. A referee's has latecomers and double forfeits too. */
function playedAtRandom(count: number, seed: number, referee: boolean) {
  const random = new Random(seed);
  const start = aTournament({ names: numberedNames(count), bracket: 'reseed', referee }, `${seed}`);
  const host = refereeing({}, start);
  const hasLatecomer = referee && host.games()[0].isBye;
  if (hasLatecomer) host.make({ type: 'latecomer', name: 'Late', opponent: 0 });
  for (let round; (round = host.engine.psr.currentRound);) {
    const [game] = random.shuffled(round.pairings.filter(({ isOpen }) => isOpen));
    if (!referee) round.playGame(game.seeds[0], start.setup.randomSeed);
    else if (random.below(8) === 0) host.rule(game, { type: 'double-forfeit' });
    else host.rule(game, { type: 'point', winner: random.below(2) });
  }
  return { record: withMove(start, ...host.engine.moves), first: Number(hasLatecomer) };
}

test('at every point of play, whoever the drawing joins do meet, and a named seed is theirs', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 64 }), fc.nat(), fc.boolean(), (count, seed, referee) => {
      const { record, first } = playedAtRandom(count, seed, referee);
      const { schedule } = tournamentFor(record).format;
      const meetings = schedule
        .flatMap(({ pairings }) => pairings.filter(({ isBye }) => !isBye))
        .map(({ players }) =>
          players
            .map(({ name }) => name)
            .sort()
            .join(' v '),
        );
      for (let cursor = first; cursor <= record.cursor; cursor++) {
        const view = tournamentView({ ...record, cursor });
        const {
          trees: [tree],
          names,
          choices,
        } = view;
        const focus = { game: choices[0]?.game, isMarked: true, showsSeeds: true };
        const { lines } = drawBracket(view, tree, focus, {
          width: 200,
          height: cursor % 2 ? 70 : 140,
        });
        const joined = joinedIn(lines.map(unstyled));
        expect(meetings).toEqual(expect.arrayContaining(joined));
        // Every game that can be played is there too.
        expect(joined).toEqual(
          expect.arrayContaining(
            choices.map(({ game }) =>
              game.seats
                .map((seat) => names[seat])
                .sort()
                .join(' v '),
            ),
          ),
        );
        const { columns, rails } = packedLayout(tree);
        const named = columns.flatMap((games, column) =>
          games.flatMap(({ game, sides, seats }) =>
            seats.flatMap((seat, at) =>
              rails[column - 1] && seat !== undefined
                ? [{ column, seed: game.seeds[sides[at]], seat }]
                : [],
            ),
          ),
        );
        expect(
          named.map(({ column, seed }) => schedule[column].currentPlayers[seed].entrant),
        ).toEqual(named.map(({ seat }) => seat));
      }
    }),
    {
      numRuns: 60,
      examples: [
        [2, 0, false],
        [9, 0, false],
        [11, 0, true],
        [64, 0, false],
      ],
    },
  );
});

test("winners run into a rail, which turns into the real tree with the round's last game", async () => {
  const app = await openApp({ game: aTournament({}, 'demo') });
  await app.press('enter*4');
  // Mabel was seed 12, so she is last of the winners, whoever the rest turn out to be.
  expect(app.text).toMatch(/─╮ 0 Ada ─+┐[^]*─┤ 7 Mabel ─*┴/);
  await app.press('enter*4');
  expect(joinedIn(app.text.split('\n'))).toEqual(
    expect.arrayContaining(['Ada v Mabel', 'Edith v Farid', 'Bertie v Jun', 'Clara v Hugo']),
  );
});

test.each([
  [140, 42, 31],
  [200, 55, 45],
])(
  'at %i×%i the bracket is spread over %i rows, beside the results',
  async (width, height, rows) => {
    const app = await openApp({ game: aTournament({}, 'demo'), size: [width, height] });
    await app.press('enter');
    const lines = app.text.split('\n');
    const rowOf = (name: RegExp) => lines.findIndex((line) => name.test(line));
    expect(rowOf(/Kofi ─/) - rowOf(/Ada✓/) + 1).toBe(rows);
    expect(app.text).toMatch(/Results[^]*Ada +beat Pip/);
  },
);

/** The directions in which each piece of a line reaches out: left, right, up and down. */
const ARMS = {
  '─': 'lr',
  '│': 'ud',
  '┐': 'ld',
  '┘': 'lu',
  '┬': 'lrd',
  '┴': 'lru',
  '├': 'rud',
  '┤': 'lud',
  '╮': 'ld',
  '╯': 'lu',
  '┆': 'ud',
};
const NEIGHBOURS = { l: [0, -1, 'r'], r: [0, 1, 'l'], u: [-1, 0, 'd'], d: [1, 0, 'u'] };

/** Where a line runs into a piece that does not take it, or an upright stops short. A level one may end at words. */
function brokenJoins(rows: string[]) {
  const first = rows.findIndex((row) => /[─│]/.test(row));
  return rows.flatMap((line, row) =>
    [...line].flatMap((piece, column) =>
      [...(ARMS[piece] ?? '')].flatMap((arm) => {
        const [down, across, back] = NEIGHBOURS[arm];
        const next = row + down < first ? undefined : rows[row + down]?.[column + across];
        const isJoined = ARMS[next] ? ARMS[next].includes(back) : down === 0 || next === undefined;
        return isJoined ? [] : [line];
      }),
    ),
  );
}

test('every line that is drawn joins up, for any field, in any window, at any point of play', () => {
  const formats = fc.constantFrom(
    { format: 'double' },
    { format: 'groups' },
    { bracket: 'fixed' },
    { bracket: 'reseed' },
  );
  const area = fc.record({
    width: fc.integer({ min: 30, max: 200 }),
    height: fc.integer({ min: 6, max: 55 }),
  });
  fc.assert(
    fc.property(
      formats,
      fc.integer({ min: 4, max: 70 }),
      fc.nat(100),
      area,
      (format, count, played, size) => {
        const { record } = refereeing({ names: numberedNames(count), ...format }).playOn(
          byLot(count),
          played,
        );
        const view = tournamentView(record);
        const focus = { game: view.choices[0]?.game, isMarked: true, showsSeeds: false };
        for (const tree of view.trees) {
          expect(brokenJoins(drawBracket(view, tree, focus, size).lines.map(unstyled))).toEqual([]);
        }
      },
    ),
    {
      seed: 24,
      numRuns: 200,
      examples: [[{ format: 'double' }, 24, 0, { width: 50, height: 20 }]],
    },
  );
});
