import { expect, test } from 'vitest';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { VOICE_STYLES } from '../../../source/engine/night/moves';
import { documentOf } from '../../../source/plain/games';
import { withMove } from '../../../source/state/core/history';
import { resultsGrid } from '../../../source/state/games/results';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aNight, aNightOf, calls, PACK, stageOf, topRowOf } from '../../support/nights';

const calling = (balls: number[], setup = {}) =>
  withMove(aNight({ cage: true, ...setup }), ...calls(balls));
const BOARD = /Called[^]*B .*15[^]*O .*75/;

test('numbers from a shop-bought card are confirmed or flagged beside the board, and then a name wins', async () => {
  const app = await openApp({ game: calling([4, 42], { pack: undefined, inPlay: undefined }) });
  await app.type('v4 n42 17');
  expect(app.text).toMatch(/✓ B4 +✓ N42 +✗ I17/);
  expect(app.text).toMatch(BOARD);
  await app.type('\r\rTable 4\r');
  expect(app.text).toMatch(/Not called: I17\.[^]*record a win for Table 4\?/);
  await app.press('y');
  expect(app.text).toContain('Line won by Table 4 (uncalled number, overruled)');
});

test("a latecomer's book is added where it is refused, and wins under its printed name", async () => {
  const spoken: string[] = [];
  const app = await openApp({
    game: calling(topRowOf(61), { voice: true, voiceStyles: ['announce'] }),
    packs: [{ code: PACK.code, cards: [[1, 61]], holders: [[61, 'Ann']] }],
    services: {
      speak: (speech) => speech && spoken.push(speech.phrases.map(({ words }) => words).join(' ')),
    },
  });
  await app.type('v61\r');
  expect(app.text).toContain('Press a to add it');
  await app.press('a');
  expect(app.text).toMatch(BOARD);
  await app.press('enter');
  expect(app.text).toContain('Line won by Ann (card 61)');
  expect(spoken).toEqual(['Bingo! Ann wins Line, for Chocolates.']);
  expect(documentOf(app.state.session.record).games[0].winners).toMatchObject([
    { card: 61, name: 'Ann' },
  ]);
});

test('a shared prize is split in the summary, the CSV and the JSON', async () => {
  const app = await openApp({
    game: calling(
      [17, 9, 4].flatMap((card) => topRowOf(card)),
      { programme: [[stageOf('line', '£25')]] },
    ),
  });
  await app.type('v17\r\rv9\r\rv4\r\rc');
  expect(app.text).toMatch(/That was the last game[^]*£8\.33/);
  expect(app.text).not.toMatch(/game over/i);
  await app.type('fy');
  expect(app.text).toContain('Total paid: £24.99, with £0.01 left over');
  const { record } = app.state.session;
  expect(resultsGrid(record).map((row) => row.slice(-2))).toEqual([
    ['Share', 'Left over'],
    [8.33, 0.01],
    [8.33, ''],
    [8.33, ''],
  ]);
  expect(documentOf(record).games[0].winners.map(({ share }) => share)).toEqual([8.33, 8.33, 8.33]);
});

test('the voice repeats, gives the digits, says it again and is muted', async () => {
  const spoken: object[] = [];
  const app = await openApp({
    game: aNight({ cage: true, voice: true, voiceStyles: VOICE_STYLES }),
    services: {
      speak: (speech) =>
        speech &&
        spoken.push({
          words: speech.phrases.map(({ words }) => words).join(' '),
          isSlow: speech.isSlow,
        }),
    },
  });
  await app.type('42\rrm7\rm8\r');
  expect(spoken).toEqual(
    [
      'Game 1. Line, for Chocolates. Eyes down. N, 42, 4 2. N, 42, 4 2',
      'N, 42, 4 2. N, 42, 4 2',
      'B, 8. B, 8',
    ].map((words) => ({ words, isSlow: true })),
  );
});

test('opening the programme, or backing out of a new stage, changes nothing', async () => {
  const app = await openApp();
  await app.press('3 down*5 enter s esc n esc');
  expect(app.text).toMatch(/about \d+ minutes in all/);
  await app.press('esc');
  expect([app.state.programme, /Programme +Line/.test(app.text)]).toEqual([undefined, true]);
});

test("the current game's stages can change until they are won, and one that is implied is pointed out", async () => {
  const app = await openApp({ game: calling([1, 2]) });
  await app.type('e\rframe\r');
  expect(app.text).toContain('whoever wins Frame has Four corners');
  await app.press('esc');
  expect(app.text).toMatch(/call 2 of 75[^]*╭ Frame /);
});

test('an interval counts down until the next game starts', async () => {
  const app = await openApp({ game: aNight() });
  await app.type('cycyi\r');
  expect([app.text.includes('Interval.'), app.state.intervalSeconds > 590]).toEqual([true, true]);
  await expect.poll(() => app.state.intervalSeconds).toBeLessThan(600);
  await app.press('space');
  expect(app.state.intervalSeconds).toBeUndefined();
});

test.each([
  [SEVENTY_FIVE, '75'],
  [NINETY, '90'],
])('the ball and the board stay in view at 60×20 (%#)', async (variant, last) => {
  const app = await openApp({ game: aNightOf(variant), size: [60, 20] });
  await app.press('space');
  expect(app.text).toMatch(new RegExp(`[█▀▄][^]*Called[^]* 1 [^]*${last}`));
});

test('too few numbers are not a win until the host says so, and enough of them need no question', async () => {
  const app = await openApp({
    game: calling([1, 2, 3, 4], { pack: undefined, inPlay: undefined }),
  });
  await app.type('v1 2 3\r');
  expect(app.text).toContain('3 called so far, and Line needs 4');
  await app.type('\tBob\rn');
  expect(app.state.session.record.moves).toHaveLength(4);
  await app.press('ctrlU tab 4 tab B o enter');
  expect(app.text).toContain('Line won by Bo');
});

test('finishing early names the prize that is still open', async () => {
  const app = await openApp({ game: calling(topRowOf(17)) });
  await app.type('v17\r\rcf');
  expect(app.text).toContain('Game 1 has no winner for Four corners yet.');
});

test.each(['', '--balls 90'])(
  'the game code in the summary of "host %s" gives the same calls',
  async (kind) => {
    const machine = newMachine();
    const night = machine.json(`host --seed hall-7 ${kind}`);
    const app = await openApp({
      game: aNightOf(kind ? NINETY : SEVENTY_FIVE, 'usual', { randomSeed: 'hall-7' }),
    });
    await app.press('space f y');
    const [, code] = /Game code (\S+) · seal \w{16}/.exec(app.text)!;
    expect(machine.json(`host --seed ${code} ${kind}`).games[0].balls).toEqual(
      night.games[0].balls,
    );
  },
);

test("a latecomer's book and the night both take the title of the pack that was printed last", async () => {
  const { pack } = aNightOf(NINETY).setup;
  const app = await openApp({ packs: [{ code: pack!, cards: [[1, 240]], title: 'Hall' }] });
  await app.press('4');
  await app.goTo('Pack');
  await app.press('right');
  expect(app.text).toMatch(
    /Title +Hall[^]*How many +1 [^]*First number +241[^]*hall-bingo-cards-from-2/,
  );
  await app.press('esc esc 3 enter');
  expect(app.text).toContain('Parlour › Hall');
});
