import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { writeSave } from '../../../source/services/storage/saves/format';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { topScreen } from '../../../source/state/core/app-state';
import { withMove } from '../../../source/state/core/history';
import { isPlayed } from '../../../source/state/formats/game-view';
import { allGames, tournamentView } from '../../../source/state/formats/view';
import { describeResult } from '../../../source/state/formats/words';
import { resumeGame } from '../../../source/state/games/start';
import { payoutsOf } from '../../../source/state/night/payouts';
import { nightView } from '../../../source/state/night/view';
import { reducer } from '../../../source/state/reducer';
import { readScore } from '../../../source/state/referee/typed-answers';
import { openApp, stateWith } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aTournament, numberedNames } from '../../support/games';
import { aNight, aNightOf, calls, topRowOf, wordsVariant } from '../../support/nights';
import { anyPick, keyFor, playing, pressed } from '../../support/random-play';
import { refereeing } from '../../support/tournaments';

const NAMES = ['Raquel', 'Emma', 'dev', 'Åsa'];
const refereed = (options = {}) =>
  openApp({ game: aTournament({ names: NAMES, referee: true, ...options }) });
const resultsIn = (record) => {
  const view = tournamentView(record);
  return allGames(view)
    .filter(isPlayed)
    .map((game) => describeResult(game, view.names));
};
const winnersIn = (record) =>
  payoutsOf(nightView(record)).flatMap(({ game, winners }) =>
    winners.map((winner) => `${game}: ${winner.card ?? winner.name}`),
  );

describe('a result', () => {
  test.each([
    ['2\r/', 'Åsa beat Raquel'],
    ['2/', 'Åsa beat Raquel'],
    ['1\r/', 'Raquel beat Åsa'],
    ['1-0\r/', 'Raquel beat Åsa'],
  ])('in chess stays when %j is followed by Esc', async (keys, result) => {
    const app = await refereed({ sport: 'chess' });
    await app.type(`\r${keys}`);
    expect(app.text).toContain('Whose game?');
    await app.press('esc');
    expect(resultsIn(app.state.session.record)).toEqual([result]);
  });

  test('stays when a score that would replace it is left half typed', async () => {
    const app = await refereed();
    await app.type('\r2-');
    await app.press('esc');
    expect(resultsIn(app.state.session.record)).toEqual(['Åsa beat Raquel']);
  });

  test('is not made by a half-typed one in chess', async () => {
    const app = await refereed({ sport: 'chess', format: 'swiss' });
    await app.type('\r1/2');
    await app.press('esc');
    expect(app.state.session.record.moves).toEqual([]);
  });
});

test.each([
  ['1-0 0-3', { sport: 'football' }, 'one score a game'],
  ['2-0 3-1', { sport: 'darts' }, 'one score a game'],
  ['1-0 0-3', {}, '1–1 in sets'],
  ['11-9 5-5 11-3', {}, 'cannot end level'],
  ...['3-1', '1-0', '2-2', '1-1', '3-0', '21-17', '11-9 8-11'].map((typed) => [
    typed,
    { bestOf: 3 },
    'is won with 2',
  ]),
  ['11-9 11-9 5-11', { bestOf: 3 }, 'was over before'],
  ['11-9 8-11 11-9', { bestOf: 5 }, 'is won with 3'],
  ['2-0', { sport: 'chess' }, 'is not a result'],
])('the score %s is refused with %j', (typed, options, reason) => {
  const { setup } = aTournament({ referee: true, format: 'round-robin', ...options });
  expect(() => readScore(typed, setup)).toThrow(reason);
});

test('a save that holds such a score still opens', () => {
  const { record } = refereeing({ names: ['A', 'B'], format: 'round-robin', bestOf: 3 }).score(
    'A B 3-1',
  );
  expect(resultsIn(readSave(writeSave({ record }, new Date())).record)).toEqual(['A beat B 3–1']);
});

describe('a claim', () => {
  const twoLines = () => withMove(aNight(), ...calls([...topRowOf(17), ...topRowOf(9)]));

  test.each(['v17\r9\r\r', 'v17\rv9\r\x1b'])(
    'that is a win is kept when another card is checked: %j',
    async (keys) => {
      const app = await openApp({ game: twoLines() });
      await app.type(keys);
      expect(winnersIn(app.state.session.record)).toEqual(['1: 17', '1: 9']);
    },
  );

  test('is no win if the host says no', async () => {
    const app = await openApp({ game: twoLines() });
    await app.type('v17\r9\rn');
    expect(app.text).toContain('Card 9 is not a winner.');
    expect(winnersIn(app.state.session.record)).toEqual(['1: 17']);
  });

  test.each(['v1 2 16 17 Sue\r', 'v\t1 2 16 17 Sue\r', 'v\t17\r'])(
    'is not paid to numbers: %j',
    async (keys) => {
      const app = await openApp({
        game: withMove(aNight({ pack: undefined, inPlay: undefined }), ...calls([1, 2, 16])),
      });
      await app.type(keys);
      expect(app.text).toMatch(/! .*name/s);
      expect(winnersIn(app.state.session.record)).toEqual([]);
    },
  );

  test('with an uncalled number is a win in plain mode only when it is overruled, and the exports say so', () => {
    const { stdout } = newMachine().run(
      'host --cage',
      '1\n2\n16\nread 1 2 16 17\nwinner Sue\noverrule Sue\nend\n',
    );
    expect(stdout).toMatch(
      /Not called: I17\. Type overrule Sue[^]*Line: Sue \(uncalled number, overruled\) on call 3/,
    );
  });
});

describe('typed text', () => {
  test.each(['x', 'z', 'n', 'l'])('after %s, people are listed from A to Z', async (key) => {
    const app = await refereed({ names: key === 'l' ? [...NAMES, 'Zed'] : NAMES });
    await app.type(key === 'l' ? 'lLate\r' : key);
    expect(app.text).toMatch(
      key === 'l' ? /❯ dev[^]*Emma[^]*Raquel/ : /Åsa[^]*dev[^]*Emma[^]*Raquel/,
    );
  });

  test.each(['Emma', 'Raquel', 'asa'])('%s and Enter picks that person', async (typed) => {
    const app = await refereed();
    await app.type(`x${typed}\r`);
    expect(app.text).toContain(`Withdraw ${typed.replace('asa', 'Åsa')}?`);
  });

  test.each(['quick win', 'mute', 'Éclair'])('%s is called from a hat', async (word) => {
    const variant = wordsVariant(12, 3, true, (index) => ({
      word: index === 0 ? word : `w${index}`,
    }));
    const app = await openApp({ game: aNightOf(variant, 'usual', { cage: true, voice: false }) });
    await app.type(`${word}\r`);
    expect(app.state.session.record.moves).toEqual(calls([variant.readBall(word)]));
    await app.press('tab u');
    expect(app.state.session.record.cursor).toBe(0);
  });

  test('d is a draw in plain mode, even against a player called D', () => {
    const { stdout } = newMachine().run(
      'tournament --referee --format round-robin --players D,E,F',
      '0\nd\nq\n',
    );
    expect(stdout).toMatch(/d for a draw[^]*drew\./);
  });
});

test.each(['absent', 'swap', 'latecomer', 'withdraw', 'away'])(
  '%s is refused after an early finish',
  (amendment) => {
    const referee = refereeing({ names: NAMES, format: 'swiss' });
    referee.make({ type: 'finish' });
    const name = { absent: 'absence', withdraw: 'withdrawal' }[amendment] ?? amendment;
    const state = resumeGame(stateWith(undefined), { id: 'game', record: referee.record });
    expect(
      reducer(state, { screen: 'referee', type: 'start-amendment', amendment: name }).notice.text,
    ).toContain('is over');
  },
);

test('no run of keys without an undo or a confirmation takes away a recorded result or winner', () => {
  const called = calls(SEVENTY_FIVE.balls.slice(0, 60));
  const starts = fc.constantFrom(
    aTournament({ names: NAMES, referee: true }),
    aTournament({ names: numberedNames(7), referee: true, format: 'swiss', sport: 'chess' }),
    aTournament({
      names: numberedNames(6),
      referee: true,
      format: 'groups',
      venueTables: 2,
      bestOf: 3,
    }),
    aTournament({ names: numberedNames(5), format: 'round-robin', scores: true }),
    withMove(aNight({ cage: true }), ...called),
    withMove(aNight({ cage: true }), ...calls(topRowOf(7)), {
      type: 'award-card',
      card: 7,
      overruled: false,
    }),
    withMove(aNight({ pack: undefined, inPlay: undefined }), ...called),
  );
  // Runs that record something, or that go on as a score or a name would.
  const runs = [
    'enter 1',
    'enter 2',
    'enter 2 - 1 enter',
    '-',
    '/',
    'esc',
    '1',
    'enter',
    'v 7 enter',
    '9 enter',
    'v tab A enter',
    'h e 7 5 enter',
  ];
  const anyStep = fc.oneof(anyPick, fc.constantFrom(...runs));
  const recorded = ({ session: { record } }) =>
    record.kind === 'night'
      ? winnersIn(record).map((winner) => winner.replace(/ .*/, ''))
      : allGames(tournamentView(record))
          .filter((game) => isPlayed(game) && !game.isWalkover)
          .map(({ seats, winner }) => `${seats} ${winner}`);
  let most = 0;
  fc.assert(
    fc.property(starts, fc.array(anyStep, { minLength: 60, maxLength: 60 }), (record, steps) => {
      let now = playing(record);
      for (const step of steps) {
        for (const key of typeof step === 'string' ? step.split(' ') : [keyFor(step, now.state)]) {
          const { name } = topScreen(now.state);
          const isUndo = key === 'u' || (name === 'claim' && key === 'n');
          const next = pressed(now, key);
          if (next.state.session.id !== 'game') return;
          const [before, after] = [recorded(now.state), recorded(next.state)];
          if (!isUndo && !(name === 'confirm' && 'ykp'.includes(key))) {
            expect(after, `${key} on ${name}`).toEqual(expect.arrayContaining(before));
            expect(after.length).toBeGreaterThanOrEqual(before.length);
          }
          most = Math.max(most, after.length);
          now = next;
        }
      }
    }),
    { numRuns: 150 },
  );
  expect(most).toBeGreaterThan(4);
});
