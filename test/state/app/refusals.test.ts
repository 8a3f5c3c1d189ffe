import { range, sumBy, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { customPattern } from '../../../source/engine/bingo/patterns';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { playNight } from '../../../source/plain/night/play';
import { parseProgramme, writeProgramme } from '../../../source/services/readers/programme-file';
import { SaveFolder } from '../../../source/services/storage/saves/folder';
import { writeSave } from '../../../source/services/storage/saves/format';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { drawBalls } from '../../../source/state/bingo/record';
import { bingoView } from '../../../source/state/bingo/view';
import { withMove } from '../../../source/state/core/history';
import { nightFor } from '../../../source/state/night/record';
import { reducer } from '../../../source/state/reducer';
import { openApp, stateWith } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aBingo, aTournament, numberedNames } from '../../support/games';
import { aNight, topRowOf } from '../../support/nights';
import { tournamentFor } from '../../support/tournaments';

test('a second game in one run gets a save of its own', async () => {
  const app = await openApp();
  await app.press('2 enter space esc 2 enter space*2');
  await app.close();
  expect(
    (await new SaveFolder(() => app.home).list()).map(({ progress }) => progress).sort(),
  ).toEqual(['Game 1 of 10 · ball 1', 'Game 1 of 10 · ball 2']);
});

test('a game that is live in another terminal cannot be deleted', async () => {
  const machine = newMachine();
  await machine.open('bingo --players Ann');
  const app = await openApp({ home: machine.home });
  await app.press('6 x y');
  expect(app.text).toContain('being played in another terminal');
  expect(machine.saves()).toHaveLength(1);
});

test('no ball is called while a stage that is won waits to be closed', () => {
  const calls = topRowOf(17).map((ball) => ({ type: 'call', ball }));
  const night = nightFor(
    withMove(aNight({ cage: true }), ...calls, { type: 'award-card', card: 17, overruled: false }),
  );
  expect(() => night.apply(night.nextCall('demo'))).toThrow('has been won');
});

test('the final waits for the third-place game, even for a referee', () => {
  const tournament = tournamentFor(
    aTournament({ names: numberedNames(4), referee: true, thirdPlace: true }),
  );
  const win = (round: number, entrants: [number, number]) =>
    tournament.apply({ type: 'point', round, entrants, winner: entrants[0] });
  win(1, [0, 3]);
  win(1, [1, 2]);
  expect(() => win(2, [0, 1])).toThrow('no game to play now');
  expect(tournament.schedule.currentRound!.id).toBe('third-place');
});

test('the standings count the wins of the game in progress', () => {
  const record = withMove(aBingo(), drawBalls(aBingo(), 'win'));
  const { standings, wins } = bingoView(record);
  expect([sumBy(standings, (standing) => standing.wins), wins > 0]).toEqual([wins, true]);
});

test('a save with a ball after the end of its game is refused', () => {
  const start = aBingo({ games: 1 });
  const move = drawBalls(start, 'game');
  const unused = range(1, 76).filter((ball) => !move.balls.includes(ball));
  for (const ball of unused) {
    const record = withMove(start, { ...move, balls: [...move.balls, ball] });
    expect(() => readSave(writeSave({ record }, new Date()))).toThrow('after the game was won');
  }
});

test('an action for a screen that is not open is an error, and not silence', () => {
  expect(() =>
    reducer(stateWith(undefined), { screen: 'bingo', type: 'toggle-flashboard' }),
  ).toThrow('not open');
});

test.each(['game', 'Game 2', 'game.txt'])(
  'a pattern called %s is read back from its programme',
  (name) => {
    const programme = [[{ pattern: customPattern(name, [0b11111], SEVENTY_FIVE), prize: 'Tea' }]];
    expect(
      parseProgramme(writeProgramme(programme, SEVENTY_FIVE), { variant: SEVENTY_FIVE }),
    ).toEqual(programme);
  },
);

test('plain hosting warns as the screen does, and keeps its pace', async () => {
  const { stdout } = newMachine().run(
    'host --pack 7KYM-BCQB --in-play 1-10',
    'call\nin-play 1-8\nend\n',
  );
  expect(stdout).toContain('takes 2 cards out of play');
  expect(stdout).toContain('Game 1 has no winner yet.');

  const waits: number[] = [];
  const dialogue = { say() {} };
  await playNight(aNight(), {
    dialogue,
    packs: () => [],
    isAuto: true,
    secondsPerCall: 4,
    onChange() {},
    wait: async (ms) => void waits.push(ms),
  });
  expect(uniq(waits)).toEqual([4000, 0]);
});
