import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../source/engine/random';
import { withMove } from '../../../source/state/core/history';
import { tournamentView } from '../../../source/state/formats/view';
import { bracketColumns } from '../../../source/state/tournament/bracket';
import { seatsOfRounds } from '../../../source/state/tournament/other-formats';
import { playView } from '../../../source/state/tournament/view';
import { unstyled } from '../../../source/text/width';
import { drawBracket } from '../../../source/ui/tournament/draw-bracket';
import { openApp } from '../../support/app';
import { aTournament, numberedNames, toTheEnd } from '../../support/games';
import { refereeing, tournamentFor } from '../../support/tournaments';

/** A whole knockout in a random order. A referee's has latecomers and double forfeits too. */
function playedAtRandom(count: number, seed: number, referee: boolean) {
  const random = new Random(seed);
  const start = aTournament({ names: numberedNames(count), bracket: 'reseed', referee }, `${seed}`);
  if (!referee) return { record: toTheEnd(start, () => random.below(64)), first: 0 };
  const host = refereeing({}, start);
  const hasLatecomer = host.games()[0].isBye;
  if (hasLatecomer) host.make({ type: 'latecomer', name: 'Late', opponent: 0 });
  for (let round; (round = host.engine.schedule.currentRound);) {
    const [game] = random.shuffled(round.pairings.filter(({ isOpen }) => isOpen));
    if (random.below(8) === 0) host.rule(game, { type: 'double-forfeit' });
    else host.rule(game, { type: 'point', winner: random.below(2) });
  }
  return { record: withMove(start, ...host.engine.moves), first: Number(hasLatecomer) };
}

const draw = (record, area) => {
  const view = tournamentView(record);
  const rounds = record.setup.referee
    ? seatsOfRounds(view, view.trees[0])
    : playView(record).rounds.map(({ seats }) => seats);
  return drawBracket(bracketColumns(rounds, record.setup.referee), view, undefined, area).lines.map(
    unstyled,
  );
};

const NAME = /P\d+|Late/g;

/** Each name in a drawing, with its row and column. */
const placesIn = (lines: string[]) =>
  lines.flatMap((line, row) =>
    [...line.matchAll(NAME)].map(({ 0: name, index }) => `${name} ${row},${index}`),
  );

/** The pairs of names that share a box or a brace. */
const gamesIn = (lines: string[]) =>
  lines.flatMap((line, row) =>
    [...line.matchAll(/([┌│]) *\d+ (P\d+|Late)/g)].flatMap(({ 1: edge, 2: name, index }) => {
      const other = /^[└│] *\d+ (P\d+|Late)/.exec(lines[row + 1].slice(index))?.[1];
      return other && (edge === '┌' || lines[row - 1][index] === '╭')
        ? [[name, other].sort().join(' v ')]
        : [];
    }),
  );

test('in any order of play, no name ever moves, and every box holds a game that is really played', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 64 }),
      fc.nat(),
      fc.boolean(),
      fc.constantFrom(70, 140),
      (count, seed, referee, height) => {
        const { record, first } = playedAtRandom(count, seed, referee);
        const meetings = tournamentFor(record)
          .format.rounds.flatMap(({ pairings }) => pairings.filter(({ isBye }) => !isBye))
          .map(({ players }) =>
            players
              .map(({ name }) => name)
              .sort()
              .join(' v '),
          );
        let before = [];
        let lines;
        for (let cursor = first; cursor <= record.cursor; cursor++) {
          lines = draw({ ...record, cursor }, { width: 160, height });
          expect(placesIn(lines)).toEqual(expect.arrayContaining(before));
          expect(meetings).toEqual(expect.arrayContaining(gamesIn(lines)));
          before = placesIn(lines);
        }
        expect(gamesIn(lines).sort()).toEqual(meetings.sort());
      },
    ),
    {
      numRuns: 50,
      examples: [
        [2, 0, false, 70],
        [11, 0, true, 70],
        [64, 0, false, 70],
      ],
    },
  );
});

test.each([
  [17, 1, 16],
  [20, 2, 17],
  [23, 4, 19],
])('in %i rows, a round with no room for gaps is centred: rows %i to %i', (height, top, bottom) => {
  const drawing = draw(aTournament({ names: numberedNames(16) }), { width: 100, height });
  const lines = drawing.slice(drawing.findIndex((line) => line.includes('Round 1')));
  expect(lines.findIndex((line) => line.includes('┌'))).toBe(top);
  expect(lines.findLastIndex((line) => line.includes('└'))).toBe(bottom);
});

test.each([
  ['Ivy', '★'],
  ['Hugo', '★ champion'],
])('with no name longer than %s, the final is labelled "%s"', (longest, label) => {
  const lines = draw(aTournament({ names: ['A', 'B', 'C', longest] }), { width: 56, height: 18 });
  expect(/★.*/.exec(lines.join('\n'))[0].trim()).toBe(label);
});

test('a winner enters the next box once their seed is certain, and has a tick until then', async () => {
  const app = await openApp({ game: aTournament({}, 'x') });
  await app.press('7 enter z');
  expect(app.text).toMatch(/8 Imogen ✓/);
  await app.press('1 enter z');
  expect(app.text).toMatch(/14 Olive +✓/);
  await app.press('0 enter z');
  expect(app.text).toMatch(
    /0 Ada +→0[^]*│0 Ada +│[^]*14 Olive +→7 *│7 Olive +│|0 Ada +→0[^]*│7 Olive +│/,
  );
});

test('the champion has the true tree', async () => {
  const app = await openApp({ game: aTournament({}, 'x') });
  await app.press('enter*18 z');
  expect(app.text).toMatch(/★ Champion: Ada ★[^]*├ ★ Ada/);
});
