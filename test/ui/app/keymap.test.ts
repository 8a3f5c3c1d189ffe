import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Pack } from '../../../source/engine/bingo/pack';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { writeCardsPage } from '../../../source/services/printing/cards-page/page';
import { roomViewOf, showingOf } from '../../../source/state/app/room';
import { CARDS_SETTINGS, newCardsJob } from '../../../source/state/cards/settings';
import { withMove } from '../../../source/state/core/history';
import { markdownOf, resultsGrid } from '../../../source/state/games/results';
import { openApp } from '../../support/app';
import { scratchFolder } from '../../support/folders';
import { aBingo, aTournament, playedOut, settingsWith } from '../../support/games';
import { aNightOf, calls } from '../../support/nights';
import { roomText } from '../../support/room';
import { betterSeed, refereeing } from '../../support/tournaments';

const FOUR = ['Ann', 'Bob', 'Cy', 'Di'];
/** The menu is for every kind of bingo, and the default file keeps its name. */
const CARD = /(?<!4 +Print bingo |Watch it, or mark your own |bingo-)\bcards?\b/i;
const movesOf = (app) => app.state.session.record.moves;

function inScratchFolder() {
  const [before, folder] = [process.cwd(), scratchFolder()];
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  return folder;
}

describe('a 90-ball ticket is never a card', () => {
  const size = [160, 50];

  /** Reads the screen, and the room's, after each key. */
  async function walk(app, keys: string) {
    for (const key of keys.split(' ')) {
      await app.press(key);
      expect(app.text).not.toMatch(CARD);
      const record = app.state.session?.record;
      if (record?.kind !== 'night') continue;
      expect(roomText(roomViewOf({ record, showing: showingOf(app.state) }))).not.toMatch(CARD);
    }
  }

  async function chooseNinety(app, item: string) {
    await app.press(item);
    await app.goTo('Kind');
    await walk(app, 'right ? esc');
  }

  test('in printing, the odds, and the night that follows', async () => {
    inScratchFolder();
    const app = await openApp({ size });
    await chooseNinety(app, '4');
    await app.goTo('For');
    await walk(app, 'right');
    await app.goTo('More options');
    await walk(app, 'enter');
    await app.goTo('Odds');
    await walk(app, 'enter down x ctrl+u esc down enter');
    await app.see('Your tickets are ready');
    await walk(app, 'h');
    await app.goTo('Books in play');
    await walk(app, 'x enter ctrl+u up enter x enter esc');
    await app.goTo('Programme');
    await walk(app, 'enter ? esc enter esc esc');
    await app.goTo('Start the night');
    await walk(app, 'enter space');
    expect(app.text).toContain('tickets 1-180');
  });

  test('in a night with a pack, and in its results', async () => {
    const night = aNightOf(NINETY);
    const row = new Pack(night.setup.pack).card(1, 1).slice(0, 9).filter(Boolean);
    const app = await openApp({ size, game: withMove(night, ...calls(row)) });
    await walk(app, 't ? esc v ? esc 0 enter 2 enter enter v 9 9 enter ? esc a esc');
    await walk(app, 'l x enter ctrl+u 1 - 6 enter v 1 enter enter space c h esc f y ? esc S esc');
    expect(app.text).toContain('ticket 1');
    const { record } = app.state.session;
    expect(markdownOf(record)).not.toMatch(CARD);
    expect(resultsGrid(record)[0]).toContain('Card');
  });

  test('in a night with shop-bought ones', async () => {
    const game = aNightOf(NINETY, 'usual', { pack: undefined, inPlay: undefined });
    await walk(await openApp({ size, game }), 'space ? esc v 1 enter A enter');
  });

  test('in Bingo', async () => {
    const app = await openApp({ size });
    await chooseNinety(app, '2');
    await app.goTo('How many tickets per player');
    await walk(app, '0 enter ctrl+u 9');
    await app.goTo('Start');
    await walk(app, 'enter space ? esc b b right g');
    expect(app.text).toContain('← tickets');
  });

  test('on the page for phones', () => {
    const job = newCardsJob(settingsWith(CARDS_SETTINGS, { kind: 90, count: 6 }), 'test');
    const text = writeCardsPage(job).replace(/<(style|script)>[^]*?<\/\1>|<[^>]*>/g, ' ');
    expect(text).toContain('Bingo tickets');
    expect(text).not.toMatch(CARD);
  });
});

describe('Print or save', () => {
  const ALL = ['PDF', 'Spreadsheet', 'Text'];
  test.each([
    ['a tournament under way', () => aTournament({ referee: true }), ['PDF', 'Text']],
    ['a finished tournament', () => refereeing({ names: FOUR }).playOn(betterSeed).record, ALL],
    ['a night', () => withMove(aNightOf(NINETY), { type: 'end-night' }), ALL],
    ['Bingo', () => playedOut(aBingo({ games: 1 }), () => 'game'), ['Spreadsheet', 'Text']],
  ])('offers what %s can make, and writes it', async (_, game, offers) => {
    const folder = inScratchFolder();
    const app = await openApp({ game: game() });
    await app.press('g');
    if (offers.includes('Spreadsheet')) expect(app.text).toContain('S print or save');
    for (const [index, offer] of offers.entries()) {
      await app.press('S');
      expect(ALL.filter((title) => app.text.includes(title))).toEqual(offers);
      // Only the built program has the PDF's fonts.
      if (offer === 'PDF') {
        await app.press('esc');
        continue;
      }
      await app.press(`down*${index} enter`);
      await app.see('Written');
      await app.press('enter');
    }
    expect(readdirSync(folder).sort()).toEqual(
      offers.includes('Spreadsheet') ? ['results.csv', 'results.md'] : ['results.md'],
    );
  });

  test('leaves S as scissors for a player with Caps Lock on', async () => {
    const app = await openApp();
    await app.press('1');
    await app.goTo('Who plays');
    await app.press('right');
    await app.goTo('Start');
    await app.press('enter');
    await app.see('r p s throw');
    await app.press('S');
    expect(JSON.stringify(movesOf(app))).toContain('scissors');
    expect(app.text).not.toContain('Print or save');
  });
});

test('both players forfeit only after a yes', async () => {
  const app = await openApp({ game: aTournament({ names: FOUR, referee: true }) });
  await app.press('enter b');
  expect(app.text).toContain('Do Ann and Di both forfeit this game?');
  await app.press('enter n');
  expect(movesOf(app)).toEqual([]);
  await app.press('b y');
  expect(movesOf(app)).toMatchObject([{ type: 'double-forfeit' }]);
});

test.each([
  [
    'a night',
    aNightOf(NINETY, 'usual', { cage: true, voice: true }),
    [/e +Edit the programme/, /f +Finish the night/, /l .*latecomers/],
  ],
  [
    'a tournament',
    aTournament({ referee: true, format: 'double' }),
    [/l .*latecomer/, /x +Withdraw/, /S +Print or save/],
  ],
])('at 80x24, what the host of %s needs is one visible key away', async (_, game, needs) => {
  const app = await openApp({ game });
  expect(app.text).toContain('? help');
  await app.press('?');
  for (const need of needs) expect(app.text).toMatch(need);
});
