import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { readPackCode } from '../../source/engine/bingo/pack-code';
import { booksOf, packOf, pagesOf, rowsOf } from '../../source/state/cards/job';
import { CARDS_SETTINGS, newCardsJob } from '../../source/state/cards/settings';
import { newMachine } from '../support/cli';
import { fixture } from '../support/folders';
import { settingsWith } from '../support/games';

const RELEASED = JSON.parse(readFileSync(fixture('packs-v2.json'), 'utf8')).filter(
  ({ words }) => !words,
);

async function printed(machine: ReturnType<typeof newMachine>, flags: string) {
  const { stdout } = machine.run(`cards ${flags} --force`);
  const bytes = readFileSync(join(machine.home, 'bingo-cards.pdf'));
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = (await extractText(pdf)).text.map((page) => page.replace(/\s+/g, ' '));
  return { stdout, pages, size: (await pdf.getPage(1)).view.slice(2).map(Math.round) };
}

test.each(RELEASED)('pack $code has the same tickets in every layout', ({ code, sha256 }) => {
  const { games } = readPackCode(code);
  for (const tickets of [1, 2, 3, 6]) {
    const settings = settingsWith(CARDS_SETTINGS, { pack: code, tickets, books: 600 / tickets });
    const job = newCardsJob(settings, 'unused');
    expect(job.ticketsInBook).toBe(tickets);
    const books = booksOf(job);
    for (const perPage of [1, 2, 4, 6]) {
      const cards = pagesOf(books, perPage)
        .flat()
        .sort((a, b) => a.number - b.number || a.game - b.game);
      expect(cards).toHaveLength(600 * games);
      const rows = cards.slice(0, 600).map(({ numbers }) => rowsOf(numbers, packOf(job).variant));
      expect(createHash('sha256').update(JSON.stringify(rows)).digest('hex')).toBe(sha256);
    }
  }
});

test('one ticket for each of six games is one sheet, with the number of its book', async () => {
  const { stdout, pages } = await printed(
    newMachine(),
    '--balls 90 --tickets 1 --games 6 --count 8',
  );
  expect(stdout).toContain('8 books of 1 ticket for each of 6 games, with tickets numbered 1 to 8');
  expect(pages).toHaveLength(8);
  expect(pages[7].match(/Ticket \d+ Game \d|Book \d+/g)).toEqual(
    range(1, 7).flatMap((game) => [`Ticket 8 Game ${game}`, 'Book 8']),
  );
});

test("a released pack's ticket is printed large, on its side", async () => {
  const [{ code, firstCard }] = RELEASED;
  const { pages, size } = await printed(
    newMachine(),
    `--pack ${code} --tickets 1 --count 1 --per-page 1`,
  );
  expect(pages[0]).toContain(firstCard.flat().filter(Boolean).join(' '));
  expect(size).toEqual([842, 595]);
});

test("a pack's books are remembered, or said on another machine, and names follow them", async () => {
  const [here, elsewhere] = [newMachine(), newMachine()];
  for (const { home } of [here, elsewhere]) writeFileSync(join(home, 'names.txt'), 'Ada\nKofi\n');
  const { pack } = here.json('cards --balls 90 --tickets 2 --roster names.txt --out first.pdf');
  const { pages } = await printed(here, `--pack ${pack} --first 5 --count 1`);
  expect(pages[0].match(/(Ticket|Book) \d+/g)).toEqual([
    'Ticket 5',
    'Book 3',
    'Ticket 6',
    'Book 3',
  ]);
  for (const { stdout } of [
    here.run(`host --pack ${pack} --in-play 1-4`, 'check 3\ncheck 7\nend\n'),
    elsewhere.run(`host --pack ${pack} --tickets 2 --roster names.txt`, 'check 3\ncheck 7\nend\n'),
  ]) {
    expect(stdout).toContain('Ticket 3 (Kofi)');
    expect(stdout).toContain('type in-play 1-4,7-8');
  }
});

test('--tickets is refused where it has no meaning', () => {
  const machine = newMachine();
  expect(machine.run('cards --tickets 2').stderr).toContain('--tickets is for 90-ball.');
  expect(machine.run('cards --balls 90 --tickets 4').stderr).toContain('1, 2, 3, 6');
  expect(machine.run('host --balls 90 --tickets 2').stderr).toContain('needs --pack');
});

test('a game that would be too short is said, with the ways to lengthen it that would work', () => {
  const machine = newMachine();
  const said = (words: number, flags = '') => {
    writeFileSync(
      join(machine.home, 'words.txt'),
      range(words)
        .map((index) => `word${index}`)
        .join('\n'),
    );
    return machine.run(`cards --words words.txt --count 24 --json ${flags}`).stderr;
  };
  expect(said(16)).toContain('6 sheets, about 2.5 calls a game. That is short: try a blackout');
  expect(said(20, '--size 3')).toMatch(/try 4×4 cards \(\d calls\) or a blackout/);
  expect(said(20)).toBe('');
});
