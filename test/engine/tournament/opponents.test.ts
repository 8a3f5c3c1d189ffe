import { range, uniq } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../source/engine/random';
import {
  OPPONENT_KINDS,
  type OpponentKind,
  type Throw,
  THROWS,
} from '../../../source/engine/tournament/moves';
import { habitOf } from '../../../source/engine/tournament/opponents/habits';
import {
  byChance,
  type Exchange,
  isWin,
} from '../../../source/engine/tournament/opponents/opponent';
import { tellsIn } from '../../../source/engine/tournament/opponents/tells';
import { writeSave } from '../../../source/services/storage/saves/format';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { lastMove } from '../../../source/state/core/history';
import { isFinished } from '../../../source/state/games/games';
import { throwsBy } from '../../../source/state/tournament/scouting';
import { playView } from '../../../source/state/tournament/view';
import { aTournament, withGame } from '../../support/games';

/** Ann plays one game against the computer, and gives the throws from her side. */
function duel(opponents: OpponentKind, seed: string, throwAt: (at: number) => Throw, bestOf = 99) {
  let record = aTournament({ names: ['Ann', 'Bot'], humans: ['Ann'], opponents, bestOf }, seed);
  while (playView(record).currentRound) record = withGame(record, 0, throwAt(record.cursor));
  return throwsBy(record, 0);
}

function computersShare(history: Exchange[]) {
  const decisive = history.filter(({ thrown, faced }) => thrown !== faced);
  return decisive.filter((exchange) => !isWin(exchange)).length / decisive.length;
}

const anyThrow = fc.constantFrom(...THROWS);
const dice = (seed: string) => (at: number) => byChance(new Random('Ann', seed, at));

test('no throw of an opponent changes with the throw that it answers', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...OPPONENT_KINDS),
      fc.string({ minLength: 1 }),
      fc.constantFrom(0, 1),
      fc.array(anyThrow, { maxLength: 20, size: 'max' }),
      (opponents, seed, side, earlier) => {
        const answers = THROWS.map((last) => {
          const start = aTournament(
            { names: ['A', 'B'], humans: ['AB'[side]], opponents, bestOf: 99 },
            seed,
          );
          const [pair] = lastMove(
            [...earlier, last].reduce((record, thrown) => withGame(record, 0, thrown), start),
          ).throws;
          expect(pair[side]).toBe(last);
          return pair[1 - side];
        });
        expect(uniq(answers)).toHaveLength(1);
      },
    ),
  );
});

test.each(OPPONENT_KINDS)('a resumed game against %s goes on as it would have', (opponents) => {
  const throwAt = (at: number) => THROWS[at % 2];
  let record = aTournament({ names: ['Ann', 'Bot'], humans: ['Ann'], opponents, bestOf: 21 }, 'on');
  while (!isFinished(record)) {
    record = readSave(writeSave({ record }, new Date())).record;
    record = withGame(record, 0, throwAt(record.cursor));
  }
  expect(throwsBy(record, 0)).toEqual(duel(opponents, 'on', throwAt, 21));
});

test('the adaptive opponent takes 70% of the decisive throws against a cycle of up to seven', () => {
  fc.assert(
    fc.property(
      fc.array(anyThrow, { minLength: 1, maxLength: 7, size: 'max' }),
      fc.string({ minLength: 1 }),
      (cycle, seed) => {
        expect(
          computersShare(duel('adaptive', seed, (at) => cycle[at % cycle.length])),
        ).toBeGreaterThanOrEqual(0.7);
      },
    ),
    { numRuns: 150 },
  );
});

test('the adaptive opponent takes half against chance', () => {
  const games = times(30, (game) => duel('adaptive', `${game}`, dice(`${game}`)));
  expect(Math.abs(computersShare(games.flat()) - 0.5)).toBeLessThan(0.03);
});

test('each habit shows in the throws, as it is told', () => {
  const rules: [RegExp, (now: Exchange, last: Exchange, at: number) => boolean | undefined][] = [
    [/favours rock/, (now) => now.thrown === 'rock'],
    [/just won/, (now, last) => (isWin(last) ? now.thrown === last.thrown : undefined)],
    [/copies/, (now, last) => now.thrown === last.faced],
    [
      /goes round/,
      (now, last) => 'rock paper scissors rock'.includes(`${last.thrown} ${now.thrown}`),
    ],
    [/gambit/, (now, _, at) => now.thrown === (at % 3 === 0 ? 'rock' : 'paper')],
  ];
  for (const [words, holds] of rules) {
    const seed = range(99)
      .map(String)
      .find((each) => words.test(habitOf(each, 1).description))!;
    const bot = duel('habits', seed, dice(seed)).map(({ thrown, faced }) => ({
      thrown: faced,
      faced: thrown,
    }));
    const results = bot
      .slice(1)
      .map((now, at) => holds(now, bot[at], at + 1))
      .filter((each) => each !== undefined);
    expect(results.filter(Boolean).length / results.length, `${words}`).toBeGreaterThan(0.7);
  }
});

test('tells are counted, and a short or even history has none', () => {
  const history = (throws: Throw[]) =>
    throws.map((thrown, at) => ({ thrown, faced: THROWS[at % 3] }));
  expect(tellsIn(history(Array(12).fill('paper')))[0]).toBe('threw paper 12 times out of 12');
  expect(tellsIn(history(Array(4).fill('paper')))).toEqual([]);
  expect(tellsIn(duel('random', 'even', dice('even'), 21))).toEqual([]);
});
