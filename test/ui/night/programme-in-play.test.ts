import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { readSave } from '../../../source/services/storage/saves/read-save';
import { withMove } from '../../../source/state/core/history';
import { nightFor } from '../../../source/state/night/record';
import { claimOn, nightView } from '../../../source/state/night/view';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { fixture } from '../../support/folders';
import { aNight, aNightOf, calls, PACK, stageOf, topRowOf } from '../../support/nights';

type App = Awaited<ReturnType<typeof openApp>>;

const CLOSE = { type: 'close-stage' } as const;
const stagesIn = (app: App) =>
  nightView(app.state.session.record).game.stages.map(
    ({ pattern, prize, winners }) => `${pattern.name}|${prize}|${winners.length}`,
  );

async function writtenProgramme(app: App) {
  const file = join(app.home, 'written.txt');
  await app.press('P ctrlU');
  await app.type(`${file}\r`);
  await app.see('Written');
  return readFileSync(file, 'utf8');
}

/** A 90-ball night in which ticket 1 has just won its top row. */
function topRowWon(game: string) {
  const night = aNightOf(NINETY, game, { cage: true, lastBall: true });
  const row = nightFor(night).pack!.card(1, 1).slice(0, 5);
  return withMove(night, ...calls(row), { type: 'award-card', card: 1, overruled: false });
}

// Card 1 has its line on call 5, and its four corners on call 7.
const SLEPT_ON = [...topRowOf(1), PACK.card(1, 1)[20], PACK.card(1, 1)[24], 1];

test.each([
  ["its prize's text", 'e!\r', 'late'],
  ['the next prize', 'jeWine\r', 'late'],
  ['its pattern to the same one', '\r\r', 'late'],
  ['the stages after it', 's\r', 'late'],
  ['the games after it', 'n\r', 'late'],
  ['its pattern to another', '\rcorners\r', 'win'],
  ['it out, so that the next opens', 'x', 'win'],
])('a late claim, after an edit of %s (%j), is: %s', async (_, keys, outcome) => {
  const game = withMove(aNight({ cage: true, lastBall: true }), ...calls(SLEPT_ON));
  const app = await openApp({ game });
  await app.type(`e${keys}`);
  const { record } = app.state.session;
  expect([record.cursor - game.cursor, claimOn(record, 1)!.outcome]).toEqual([1, outcome]);
});

test('a late claim that version 1.1 recorded as a win, after a prize was edited, is still a win', () => {
  const { record } = readSave(readFileSync(fixture('saves-v2/night-restaged.json'), 'utf8'));
  expect(nightView(record).game.stages[0]).toMatchObject({
    prize: '£50',
    winners: [{ card: 1, call: 5, overruled: false }],
  });
});

test('editing one of several open prizes leaves them all in their order', async () => {
  const app = await openApp({ game: withMove(topRowWon('tambola'), CLOSE) });
  await app.type('eje£5\r');
  expect(stagesIn(app)).toEqual([
    'early-five||1',
    'corners||0',
    'top-line||1',
    'middle-line|£5|0',
    'bottom-line||0',
    'full-house||0',
  ]);
});

const NINETY_BALL = 'Game 1\nline\ntwo-lines\nfull-house\n';

test.each([
  ['won', topRowWon('usual')],
  ['won and closed', withMove(topRowWon('usual'), CLOSE)],
  ['given up before any call', withMove(aNightOf(NINETY), CLOSE)],
])('a line that is %s stays in the programme when a game is added', async (_, game) => {
  const app = await openApp({ game });
  await app.type('entwo\r');
  const view = nightView(app.state.session.record);
  expect(view.game.stages).toEqual(nightView(game).game.stages);
  expect(view.programme.map(({ length }) => length)).toEqual([3, 1]);
  expect(await writtenProgramme(app)).toBe(`${NINETY_BALL}\nGame 2\ntwo-lines\n`);
});

test('a prize that was edited in play is written as it was played for, after its game too', async () => {
  const app = await openApp({ game: withMove(topRowWon('usual'), CLOSE) });
  await app.type('ee£9\r');
  await app.press('esc c y c y space e');
  expect(await writtenProgramme(app)).toBe(
    `Game 1\nline\ntwo-lines: £9\nfull-house\n\n${NINETY_BALL.replace('1', '2')}`,
  );
});

const NEW_PLAN = 'Game 1\nframe: £1\nGame 2\nx: £2\nGame 3\nblackout: £3\n';

test('a file loaded in mid-game changes the games to come, and leaves this one as it is', async () => {
  const night = aNight({
    cage: true,
    programme: [[stageOf('line', '£5'), stageOf('corners', '£20')], [stageOf('line', 'Tea')]],
  });
  const win = { type: 'award-card', card: 1, overruled: false } as const;
  const app = await openApp({ game: withMove(night, ...calls(topRowOf(1)), win, CLOSE) });
  writeFileSync(join(app.home, 'plan.txt'), NEW_PLAN);
  await app.type(`eo${join(app.home, 'plan.txt')}\r`);
  await app.see(/Game 1 +Four corners +£20[^]*Game 2 .*£2 [^]*Game 3 +Blackout +£3/);
  expect(stagesIn(app)).toEqual(['line|£5|1', 'corners|£20|0']);
  expect(await writtenProgramme(app)).toBe(
    'Game 1\nline: £5\ncorners: £20\n\nGame 2\nx: £2\n\nGame 3\nblackout: £3\n',
  );
  await app.press('enter esc u');
  expect(nightView(app.state.session.record).nextStages).toEqual([stageOf('line', 'Tea')]);
  await app.press('U c y space');
  expect(stagesIn(app)).toEqual(['x|£2|0']);
});

test('a file loaded before the first call replaces this game too', async () => {
  const app = await openApp({ game: aNight() });
  writeFileSync(join(app.home, 'plan.txt'), NEW_PLAN);
  await app.type(`eo${join(app.home, 'plan.txt')}\r`);
  await app.see(/Game 1 +Frame/);
  expect(stagesIn(app)).toEqual(['frame|£1|0']);
});

test('in plain mode too, a file loaded in mid-game changes only the games to come', () => {
  const machine = newMachine();
  writeFileSync(join(machine.home, 'plan.txt'), NEW_PLAN);
  const typed = [
    '1',
    'programme plan.txt',
    'winner Ann',
    'close',
    'next',
    '2',
    'winner Bob',
    'end',
  ];
  expect(machine.run('host --cage', typed.join('\n')).stdout).toMatch(
    /Game 1\n {2}Line: Ann on call 1\nGame 2\n.*, for £2: Bob on call 1\nTotal paid: £2\n/,
  );
});
