import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { parseProgramme } from '../../../source/services/readers/programme-file';
import { writeSave } from '../../../source/services/storage/saves/format';
import { withMove } from '../../../source/state/core/history';
import { openApp } from '../../support/app';
import { scratchFolder } from '../../support/folders';
import { aNight, calls, stageOf, topRowOf } from '../../support/nights';

const ROW = topRowOf(1);
const SPARE = SEVENTY_FIVE.balls.find((ball) => !ROW.includes(ball));

/** Its jackpot was missed by one call. */
const PLAYED = withMove(
  aNight({
    title: 'January',
    price: '£2',
    inPlay: [[1, 7]],
    programme: parseProgramme('line: £100 within 5 calls, else £25', { variant: SEVENTY_FIVE }),
  }),
  ...calls([SPARE, ...ROW]),
  { type: 'award-card', card: 1, overruled: false },
  { type: 'close-stage' },
);

const openAt = (home: string) => openApp({ home });

function afterJanuary() {
  const home = scratchFolder();
  mkdirSync(join(home, 'saves'));
  const record = withMove(PLAYED, { type: 'end-night' });
  writeFileSync(join(home, 'saves/january.json'), writeSave({ record }, new Date(2020, 0, 9, 12)));
  return home;
}

async function print(app, title: string) {
  await app.press('4');
  await app.goTo('Title');
  await app.type(title);
  await app.goTo('How many');
  await app.type('9');
  await app.goTo('Save as');
  await app.send(join(app.home, 'pack.html'));
  await app.start();
  await app.see(/Your cards are ready|already exists/);
}

async function printedEarly(home = afterJanuary()) {
  const app = await openAt(home);
  await print(app, 'March');
  const [{ code }] = app.state.packs;
  await app.close();
  return { code, app: await openAt(home) };
}

test("a pack printed early under a new title is hosted with the last night's prizes, price and jackpot", async () => {
  const { app, code } = await printedEarly();
  await app.press('3');
  expect(app.text).toMatch(/Price of a book +£2/);
  await app.type('\r£120\r\r\r');
  expect(app.state.session.record.setup).toMatchObject({
    title: 'March',
    pack: code,
    inPlay: [[1, 9]],
    price: '£2',
    programme: [[{ prize: '£120', within: 5, otherwise: '£25' }]],
  });
});

test('looking at an earlier night, and hosting it, leave a planned programme alone', async () => {
  const app = await openAt(afterJanuary());
  await app.press('3');
  await app.goTo('Programme');
  await app.type('\reA hamper\r\x15\r');
  expect(app.text).toMatch(/❯ Jackpot[^]*must be a whole number/);
  await app.type('\t\x15\r');
  await app.press('esc');
  await app.at('Start from', 'right left');
  expect(app.text).toMatch(/Line +A hamper/);
  await app.at('Programme', 'right');
  await app.start();
  await app.type('£120\r\r\r');
  expect(app.text).toContain('Prize: £120');
  await app.close();

  const later = await openAt(app.home);
  await later.press('3');
  expect(later.text).toMatch(/Line +A hamper/);
});

test("choosing another pack drops the last night's cards in play", async () => {
  const { app, code } = await printedEarly();
  await app.press('3 down right');
  expect(app.text).toMatch(/January, 9 Jan[^]*Cards in play +1-7/);
  await app.goTo('Cards');
  await app.press('left');
  expect(app.text).toMatch(new RegExp(`Pack ${code}[^]*Cards in play +1-9`));
});

test('once a pack has been played, only its night is offered to start from', async () => {
  const { app } = await printedEarly();
  await app.press('3 enter*4');
  await app.press('space');
  await app.close();
  const later = await openAt(app.home);
  await later.press('4 down');
  const offered = [];
  for (let turn = 0; turn < 3; turn++) {
    await later.press('right');
    offered.push(/◂ (.*?)(, \d+ \w+)? ▸/.exec(later.text)[1]);
  }
  expect(offered).toEqual(['January', 'A blank form', 'March']);
});

test('a second pack can be kept beside the first', async () => {
  const { app } = await printedEarly();
  const first = readFileSync(join(app.home, 'pack.html'));
  await print(app, 'April');
  await app.press('k');
  await app.see('Your cards are ready');
  expect(readdirSync(app.home).filter((name) => name.endsWith('.html'))).toEqual([
    'pack-2.html',
    'pack.html',
  ]);
  expect(readFileSync(join(app.home, 'pack.html'))).toEqual(first);
});

test('a row of numbers takes a typed one, and ignores one that it lacks', async () => {
  const app = await openApp();
  await app.press('4');
  await app.goTo('Cards a page');
  await app.press('1 5');
  expect(app.text).toMatch(/Cards a page +◂ 1 ▸/);
});

test('after the last game, a missed jackpot shows the prize that was paid', async () => {
  const row = topRowOf(1, 3);
  const [jackpot] = PLAYED.setup.programme;
  const skipped = [...calls([1]), { type: 'close-stage' }, { type: 'next-game' }];
  const game = withMove(
    aNight({ programme: [jackpot, jackpot, jackpot] }),
    ...skipped,
    ...skipped,
    ...calls([SEVENTY_FIVE.balls.find((ball) => !row.includes(ball)), ...row]),
    { type: 'award-card', card: 1, overruled: false },
    { type: 'close-stage' },
  );
  const app = await openApp({ game });
  expect(app.text).toContain('Prize: £25');
});

test('a long summary scrolls until its last page is full, and no further', async () => {
  const programme = range(1, 21).map((game) => [stageOf('line', `Prize ${game}`)]);
  const game = [...calls([1]), { type: 'close-stage' }];
  const moves = programme.flatMap(() => [{ type: 'next-game' }, ...game]).slice(1);
  const night = aNight({ programme, pack: undefined, inPlay: undefined });
  const app = await openApp({ game: withMove(night, ...moves) });
  await app.press('f y end');
  expect(app.text).toMatch(/↑ more[^]*Prize 10 [^]*Prize 20 /);
  expect(app.text).not.toContain('↓ more');
});
