import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compact, range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { writeCardsPage } from '../../source/services/printing/cards-page/page';
import { CARDS_SETTINGS, newCardsJob } from '../../source/state/cards/settings';
import { newMachine } from '../support/cli';
import { fixture } from '../support/folders';
import { settingsWith } from '../support/games';
import { chromiumPhone, launchChromium, type Phone, SCREEN, webKitPhone } from './phones';

const NAME = 'Zoë & "Al" <3';
const PHRASES =
  `SNOWMAN,Photosynthesis,MAMMOTH,You're on mute,Can you see my screen?,Circle back,Low-hanging fruit,
  Let's take this offline,Someone's dog barks,Next slide please,Deep dive,Last Christmas,Jingle Bell Rock,
  All I Want for Christmas Is You,Fairytale of New York,Silent Night,Mistletoe,Reindeer,cat,56,Снеговик,
  Sorry I was late,Who just joined?,Any other business,Congratulations!,either/or/neither`.split(
    /,\s*/,
  );

function makePage(flags: string) {
  const machine = newMachine();
  const write = (file: string, lines: string[]) =>
    writeFileSync(join(machine.home, file), lines.join('\n'));
  write('names.txt', [
    "Ann O'Brien",
    NAME,
    ...range(10).map((index) => `Guest ${'ABCDEFGHIJ'[index]}`),
  ]);
  write('phrases.txt', PHRASES);
  return machine.json(`cards --roster names.txt --games 3 --seed 1 --out cards.html ${flags}`);
}

async function openPage(phone: Phone, flags = ''): Promise<string> {
  const { file } = makePage(flags);
  await phone.open(file);
  return file;
}

const shown = (phone: Phone, selector: string, property = 'id') =>
  phone.read<string[]>(
    `[...document.querySelectorAll('${selector}')].filter((element) => element.checkVisibility()).map((element) => element.${property}.replaceAll('\\u00ad', ''))`,
  );
const box = (card: string, place: number) => `#card-${card} label:nth-of-type(${place}) input`;
const marksOn = (phone: Phone, card: string) =>
  phone.read<number[]>(
    `[...document.querySelectorAll('#card-${card} input')].flatMap((box, index) => box.checked ? [index + 1] : [])`,
  );
const expectCards = (phone: Phone, ...cards: string[]) =>
  expect.poll(() => shown(phone, 'section')).toEqual(cards.map((card) => `card-${card}`));

describe.each([
  ['Chromium', () => chromiumPhone()] as const,
  ...(process.env.WEBKIT_DRIVER ? [['WebKit', webKitPhone] as const] : []),
])('in %s', (_, newPhone) => {
  test('marks are kept until a player agrees to clear that game', async () => {
    const phone = await newPhone();
    const file = await openPage(phone);
    expect(await shown(phone, '#unkept')).toEqual([]);
    await phone.tap('#book-2 > summary');
    await phone.tap(box('2-1', 4));
    await phone.tap('[for=game-2-2]');
    await phone.tap(box('2-2', 7));
    const gap = await phone.read<number>(
      `document.querySelector('#card-2-2 + .clear').getBoundingClientRect().top - document.querySelector('#card-2-2').getBoundingClientRect().bottom`,
    );
    expect(gap).toBeGreaterThan(44);
    await phone.tap('#card-2-2 + .clear summary');
    await phone.open(file);
    expect(await marksOn(phone, '2-2')).toEqual([7]);

    await phone.tap('#card-2-2 + .clear summary');
    await phone.tap('#card-2-2 + .clear button');
    expect(await marksOn(phone, '2-2')).toEqual([]);
    await phone.open(file);
    expect([await marksOn(phone, '2-1'), await marksOn(phone, '2-2')]).toEqual([[4], []]);
  });

  test('the second of a double tap marks nothing and clears nothing', async () => {
    const phone = await newPhone();
    await openPage(phone);
    await phone.doubleTap('#book-3 > summary');
    await expectCards(phone, '3-1');
    expect(await marksOn(phone, '3-1')).toEqual([]);
    await phone.tap(box('3-1', 1));
    await phone.read(`document.documentElement.style.fontSize = '22px'`);
    await phone.doubleTap('#card-3-1 + .clear summary');
    expect(await marksOn(phone, '3-1')).toEqual([1]);
    await phone.tap(box('3-1', 5));
    expect(await shown(phone, '.clear button')).toEqual([]);
    await phone.tap('#card-3-1 + .clear summary');
    await phone.doubleTap('#card-3-1 + .clear button');
    expect(await marksOn(phone, '3-1')).toEqual([]);
  });

  test("one tap on somebody else's card does not make it yours, and two do", async () => {
    const phone = await newPhone();
    await openPage(phone);
    await phone.tap('#book-2 > summary');
    await phone.tap(box('2-1', 1));
    for (const [taps, own] of [
      [[1], '2-1'],
      [[5, 5], '2-1'],
      [[5, 6], '3-1'],
    ] as const) {
      await phone.tap('#book-3 > summary');
      await expectCards(phone, '3-1');
      for (const place of taps) await phone.tap(box('3-1', place));
      await phone.reload();
      await expectCards(phone, own);
    }
  });

  test('a player comes back to their own card and game', async () => {
    const phone = await newPhone();
    const file = await openPage(phone);
    await phone.tap('#book-11 > summary');
    await expectCards(phone, '11-1');
    await phone.tap('[for=game-11-2]');
    await phone.tap(box('11-2', 1));
    for (const [book, card] of [
      [1, '1-1'],
      [11, '11-2'],
      [1, '1-1'],
    ] as const) {
      await phone.tap(`#book-${book} > summary`);
      await expectCards(phone, card);
    }
    await phone.open(file);
    await expectCards(phone, '11-2');
    await expect
      .poll(() => phone.read(`document.querySelector('#card-11-2').getBoundingClientRect().bottom`))
      .toBeLessThan(SCREEN.height);
  });

  test('a book is found by name or number, and its strip fits the screen', async () => {
    const phone = await newPhone();
    await openPage(phone, '--balls 90');
    for (const [typed, books] of [
      ['zoe', ['book-7']],
      ['nobody', []],
      ['O’Brien', ['book-1']],
      ['tic', []],
      ['ticket 9', ['book-7']],
      ['Book 9', ['book-49']],
      ['#20', ['book-19']],
      ['3', ['book-1', 'book-13']],
      ['70', ['book-67']],
    ] as const) {
      await phone.type('#find', typed);
      expect(await shown(phone, '.book')).toEqual(books);
      expect(await shown(phone, '#unfound')).toHaveLength(books.length > 0 ? 0 : 1);
    }
    expect(await shown(phone, '.book > summary', 'textContent')).toEqual([
      'Guest J · Book 12 · Tickets 67–72',
    ]);
    await phone.type('#find', '70\n');
    await expectCards(phone, ...range(67, 73).map((ticket) => `${ticket}-1`));
    const edges = `['#card-67-1', '#card-72-1'].map((id) => document.querySelector(id).getBoundingClientRect())`;
    await expect
      .poll(() =>
        phone.read(`${edges}.every(({ top, bottom }) => top >= 0 && bottom <= ${SCREEN.height})`),
      )
      .toBe(true);
  });

  test('phrases are 10 px or more, and a word is broken only at a hyphen or a slash', async () => {
    const phone = await newPhone();
    await openPage(phone, '--words phrases.txt --size 5');
    await phone.tap('#book-1 > summary');
    const cells = await phone.read<
      { text: string; size: number; height: number; isWhole: boolean }[]
    >(
      String.raw`[...document.querySelectorAll('#card-1-1 label span')].map((span) => ({
        text: span.textContent,
        size: parseFloat(getComputedStyle(span).fontSize),
        height: span.offsetHeight,
        isWhole: span.childElementCount > 0 || [...span.textContent.matchAll(/(?<!\u00ad)[^ \u00ad-]+/g)].every(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(span.firstChild, index);
          range.setEnd(span.firstChild, index + word.length);
          return [...range.getClientRects()].filter(({ width }) => width > 0).length === 1;
        }),
      }))`,
    );
    expect(cells.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['SNOWMAN', 'Photosy\u00adnthesis']),
    );
    expect(cells.filter(({ isWhole }) => !isWhole)).toEqual([]);
    expect(cells.filter(({ size }) => size < 10)).toEqual([]);
    const heights = cells.map(({ height }) => height);
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThanOrEqual(1);
  });
});

test.each(['', '--balls 90', '--words phrases.txt'])(
  'with scripts off, a player is warned, and can mark any game of their book (%j)',
  async (flags) => {
    const { cards, file } = makePage(flags);
    const { page, ...phone } = await chromiumPhone(await launchChromium(false));
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await phone.open(file);
    expect(await shown(phone, '#unkept, #find', 'textContent')).toEqual([
      expect.stringContaining('marks will not be kept'),
    ]);
    await page.getByText(NAME).click();
    const { number, rows } = cards.find(({ name, game }) => name === NAME && game === 2);
    await phone.tap(`[for=game-${number}-2]`);
    expect(await shown(phone, `#card-${number}-1`)).toEqual([]);
    expect(await shown(phone, `#card-${number}-2 label`, 'textContent')).toEqual(
      compact(rows.flat()).map(String),
    );
    await phone.tap(box(`${number}-2`, 2));
    expect(await marksOn(phone, `${number}-2`)).toEqual([2]);
    expect(await phone.read('document.documentElement.scrollWidth')).toBe(SCREEN.width);
    expect(requests).toHaveLength(1);
  },
);

test('the warning stays where the browser will store nothing', async () => {
  const phone = await chromiumPhone();
  await phone.page.addInitScript('Storage.prototype.setItem = () => { throw new Error("Full") }');
  await openPage(phone);
  await phone.tap('#book-1 > summary');
  await phone.tap(box('1-1', 1));
  await phone.tap(box('1-1', 2));
  expect([await shown(phone, '#unkept'), await marksOn(phone, '1-1')]).toEqual([
    ['unkept'],
    [1, 2],
  ]);
});

test("two tabs keep each other's marks, even if one sleeps through a change", async () => {
  const browser = await launchChromium();
  const [one, other] = [await chromiumPhone(browser), await chromiumPhone(browser)];
  await other.open(await openPage(one));
  await other.read('onstorage = onfocus = null');
  for (const tab of [one, other]) await tab.tap('#book-1 > summary');
  await one.tap(box('1-1', 1));
  await expect.poll(() => other.read('JSON.stringify(localStorage)')).toContain('card-1-1');
  await other.tap(box('1-1', 2));
  for (const tab of [one, other]) await expect.poll(() => marksOn(tab, '1-1')).toEqual([1, 2]);
});

test('marks that a page from 1.1 stored still show', async () => {
  const machine = newMachine();
  const file = join(machine.home, 'cards.html');
  copyFileSync('test/fixtures/cards-page-v1.html', file);
  const phone = await chromiumPhone();
  await phone.open(file);
  await phone.tap('summary');
  await phone.tap(box('2-1', 3));
  await phone.tap(box('6-2', 15));
  machine.json('cards --pack 97EF-VR7H --count 6 --out cards.html --force');
  await phone.open(file);
  expect([await marksOn(phone, '2-1'), await marksOn(phone, '6-2')]).toEqual([[3], [15]]);
});

test('markup in a title, a name or a word stays text', async () => {
  const markup = '"></script><img src=x>';
  const words = range(30).map((index) => ({ word: `${markup} ${index}` }));
  const settings = settingsWith(CARDS_SETTINGS, { kind: 'words', words, count: 1 });
  const file = join(newMachine().home, 'cards.html');
  writeFileSync(
    file,
    writeCardsPage({ ...newCardsJob(settings, 'test'), title: markup, names: [markup] }),
  );
  const phone = await chromiumPhone();
  await phone.open(file);
  await phone.tap('summary');
  expect(await shown(phone, 'h1, bdi, label', 'textContent')).toEqual(
    range(26).map(() => expect.stringContaining(markup)),
  );
});

test.each([
  [1, 'Ticket 7', ['card-7-1']],
  [2, 'Book 4 · Tickets 7–8', ['card-7-1', 'card-8-1']],
  [3, 'Book 3 · Tickets 7–9', ['card-7-1', 'card-8-1', 'card-9-1']],
])('a book shows its %i tickets for one game', async (ticketsInBook, label, tickets) => {
  const settings = settingsWith(CARDS_SETTINGS, { kind: 90, count: 12, games: 2 });
  const file = join(newMachine().home, 'cards.html');
  writeFileSync(file, writeCardsPage({ ...newCardsJob(settings, 'test'), ticketsInBook }));
  const phone = await chromiumPhone();
  await phone.open(file);
  await phone.page.getByText(label).first().click();
  expect(await shown(phone, 'section')).toEqual(tickets);
});

test('two tabs keep their own places', async () => {
  const browser = await launchChromium();
  const [one, other] = [await chromiumPhone(browser), await chromiumPhone(browser)];
  const file = await openPage(one);
  await one.tap('#book-1 > summary');
  await one.tap(box('1-1', 1));
  await other.open(file);
  await other.tap('#book-2 > summary');
  await other.tap(box('2-1', 1));
  await Promise.all([one.reload(), other.reload()]);
  await Promise.all([expectCards(one, '1-1'), expectCards(other, '2-1')]);
});

test("marks that 1.2's page kept still show", async () => {
  const phone = await chromiumPhone();
  const { file, pack } = makePage('');
  copyFileSync(fixture('cards-page-1.2.html'), `${file}.old.html`);
  await phone.open(`${file}.old.html`);
  expect(await phone.read('document.body.id')).toBe(pack);
  await phone.tap('#book-2 > summary');
  await phone.tap(box('2-1', 4));
  await phone.open(file);
  await expectCards(phone, '2-1');
  expect(await marksOn(phone, '2-1')).toEqual([4]);
});
