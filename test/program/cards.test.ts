import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { chunk, omit } from 'es-toolkit';
import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { stretchesOf } from '../../source/services/printing/pdf/directions';
import { commandAfter, newMachine } from '../support/cli';
import { fixture } from '../support/folders';
import { BY_EYE, gridOf } from '../support/patterns';
import { CLI } from '../support/terminal';

async function readPdf(file: string) {
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(file)));
  const { text, totalPages } = await extractText(pdf, { mergePages: true });
  const words = text.replace(/\s+/g, ' ');
  const cards = [
    ...words.matchAll(/Card (\d+) (?:Game (\d+) )?(.*?) ?B I N G O (.+?) Pack (\S+)/g),
  ].map(([, number, game = '1', name, numbers, pack]) => ({
    number: Number(number),
    game: Number(game),
    name,
    pack,
    numbers: numbers.split(' ').map((word) => (word === 'FREE' ? 0 : Number(word))),
  }));
  return { cards, totalPages, words, size: (await pdf.getPage(1)).view.slice(2).map(Math.round) };
}

test('a pack is printed, read back out of its PDF and called, and every card gets the right verdict', async () => {
  const machine = newMachine();
  machine.run('cards --count 30 --games 2 --out pack.pdf --seed paper');
  const { cards } = await readPdf(join(machine.home, 'pack.pdf'));
  expect(cards.map(({ number, game }) => [number, game])).toEqual(
    cards.map((_, index) => [Math.floor(index / 2) + 1, (index % 2) + 1]),
  );
  expect(cards).toHaveLength(60);

  // A machine that has never seen the pack calls it.
  const game = [
    ...Array(38).fill('call'),
    ...cards.filter(({ game }) => game === 1).map(({ number }) => `check ${number}`),
    'close yes',
    'next',
  ];
  const { stdout } = newMachine().run(
    `host --pack ${cards[0].pack} --seed draw`,
    [...game, ...game, 'end'].join('\n'),
  );
  const draws = chunk(
    [...stdout.matchAll(/^[BINGO](\d+), call/gm)].map((match) => Number(match[1])),
    38,
  );
  const verdicts = [...stdout.matchAll(/^(Bingo!|Not yet\.) Card/gm)].map(
    (match) => match[1] === 'Bingo!',
  );
  const truth = cards
    .toSorted((a, b) => a.game - b.game)
    .map((card) => BY_EYE.line(gridOf(card.numbers, draws[card.game - 1])));
  expect(verdicts).toEqual(truth);
  expect(new Set(truth).size).toBe(2);

  for (const isWin of [true, false]) {
    const number = truth.slice(30).indexOf(isWin) + 1;
    const { status, stdout } = machine.run(
      `check --pack ${cards[0].pack.toLowerCase()} --card ${number} --game 2 --called ${draws[1].join()} --json`,
    );
    expect([status, JSON.parse(stdout).valid]).toEqual([isWin ? 0 : 1, isWin]);
  }
});

test.each([
  ['--count 1 --per-page 4', 1, 1, [595, 842]],
  ['--count 2 --per-page 1 --paper letter', 2, 2, [612, 792]],
  ['--count 3 --per-page 2', 3, 2, [842, 595]],
  ['--count 13 --per-page 6', 13, 3, [595, 842]],
])('cards %s prints exactly that many', async (flags, count, totalPages, size) => {
  const machine = newMachine();
  expect(machine.run(`cards ${flags}`).lines[1]).toMatch(/^\/.*bingo-cards\.pdf$/);
  const pdf = await readPdf(join(machine.home, 'bingo-cards.pdf'));
  expect([pdf.cards.length, pdf.totalPages, pdf.size]).toEqual([count, totalPages, size]);
});

test('--first prints more of the same pack, with names and a title', async () => {
  const machine = newMachine();
  const { pack, cards } = machine.json('cards --count 62');
  machine.run(
    [
      'cards',
      '--pack',
      pack,
      '--first',
      '61',
      '--roster',
      '-',
      '--title',
      'Fête',
      '--out',
      'late.pdf',
    ],
    'Łukasz\nΣοφία\n',
  );
  const pdf = await readPdf(join(machine.home, 'late.pdf'));
  expect(pdf.cards).toEqual(
    ['Łukasz', 'Σοφία'].map((name, index) => ({
      number: 61 + index,
      game: 1,
      name,
      pack,
      numbers: cards[60 + index].rows.flat(),
    })),
  );
  expect(pdf.words).toContain('Fête');
});

test('a name that no font has whole is printed as far as it can be, and is named', async () => {
  const machine = newMachine();
  writeFileSync(join(machine.home, 'names.txt'), 'Ada \u{1fae8}\nBo\u{10fffd}b\nCy שלום\n');
  const { status, stderr } = machine.run('cards --roster names.txt');
  expect(status).toBe(0);
  expect(stderr).toMatch(/of "Ada \u{1fae8}", "Bo\u{10fffd}b", so .*--font/u);
  const { cards } = await readPdf(join(machine.home, 'bingo-cards.pdf'));
  expect(cards.map(({ name }) => name)).toEqual(['Ada', 'Bo□b', expect.stringMatching(/^Cy /)]);
});

test('a word that no font has is refused, and so is replacing a file unasked', () => {
  const machine = newMachine();
  writeFileSync(join(machine.home, 'words.txt'), [...'abcdefghijk\u{10fffd}'].join('\n'));
  expect(machine.run('cards --words words.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--font'),
  });
  expect(existsSync(join(machine.home, 'bingo-cards.pdf'))).toBe(false);
  writeFileSync(join(machine.home, 'bingo-cards.pdf'), 'precious');
  expect(machine.run('cards')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(join(machine.home, 'bingo-cards.pdf'), 'utf8')).toBe('precious');
  expect(machine.run('cards --force').status).toBe(0);
});

test('the menu prints cards, asks before replacing a file, and offers the pack to the next host', async () => {
  const machine = newMachine();
  writeFileSync(join(machine.home, 'bingo-cards.pdf'), 'old');
  const printer = await machine.open('');
  await printer.press('4', 'How many');
  await printer.goTo('How many');
  await printer.press('12', /How many +12/);
  await printer.goTo('Make the');
  await printer.press('\r', 'Replace it?');
  await printer.press('y', 'Your cards are ready');
  await printer.quit();
  const { cards } = await readPdf(join(machine.home, 'bingo-cards.pdf'));
  expect(cards).toHaveLength(12);
  await (await machine.open('')).press('3\r', new RegExp(`pack ${cards[0].pack}[^]*cards 1-12`));
});

test('a key writes the bracket as a PDF, beside any earlier one', async () => {
  const machine = newMachine();
  const terminal = await machine.open('tournament --players Łukasz,Bo,Cy --referee');
  await terminal.press('S\r\r\r2S\r', 'Written');
  await expect.poll(() => existsSync(join(machine.home, 'bracket-2.pdf'))).toBe(true);
  expect((await readPdf(join(machine.home, 'bracket-2.pdf'))).words.match(/Łukasz|Bo|Cy/g)).toEqual(
    ['Bo', 'Cy', 'Łukasz', 'Cy'],
  );
});

test('check says late with --last-ball, and lists the numbers that are missing', () => {
  const machine = newMachine();
  const check = (flags: string) => machine.json(`check --pack 7KYM-BCQB --card 23 ${flags}`);
  expect(check('--called 65,g46,18,3,1')).toEqual({ valid: true, completedOnCall: 4, missing: [] });
  expect(check('--called 65,46,18,3,1 --last-ball')).toEqual({
    valid: false,
    completedOnCall: 4,
    missing: [],
    late: true,
  });
  expect(check('--called 65,3 --pattern corners')).toEqual({
    valid: false,
    completedOnCall: null,
    missing: [5, 74],
  });
});

test.each([
  ['قاعة ٢٠', ['٠٢', ' ', 'قاعة']],
  ['שלום Ян', ['Ян', ' ', 'שלום']],
  ['שרה (א)', ['(', 'א', ')', ' ', 'שרה']],
  ['Cy שלום עולם', ['Cy', ' ', 'שלום עולם']],
])('%s is set from left to right, one direction at a time', (text, stretches) => {
  expect(stretchesOf(text)).toEqual(stretches);
});

test('a colour font is refused as one', () => {
  const machine = newMachine();
  const font = readFileSync('node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  font.write('COLR', font.indexOf('FFTM'));
  writeFileSync(join(machine.home, 'emoji.ttf'), font);
  expect(machine.run('cards --font emoji.ttf')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('colour font'),
  });
});

test.each([
  ['en_US.UTF-8', [612, 792]],
  ['en_GB.UTF-8', [595, 842]],
])("in %s results and cards are on the locale's paper", async (LC_ALL, size) => {
  const { home, run } = newMachine();
  const sizeOf = async (command: string[]) => {
    run([...command, '--out', 'sheet.pdf', '--force'], '', { LC_ALL });
    return (await readPdf(join(home, 'sheet.pdf'))).size.toSorted();
  };
  for (const save of ['tournament-swiss', 'tournament-knockout', 'night-ninety']) {
    const file = fixture(`saves-v2/${save}.json`);
    expect(await sizeOf(['export', file, '--format', 'pdf'])).toEqual(size);
  }
  expect(await sizeOf(['cards', '--count', '1'])).toEqual(size);
});

test('an earlier night prints a fresh pack like its last, which leads on to hosting it as before', async () => {
  const machine = newMachine();
  const { pack } = machine.json('cards --balls 90 --count 66 --games 2 --title Hall --out old.pdf');
  writeFileSync(join(machine.home, 'plan.txt'), 'line: £5\nfull house: £20\n');
  const host = await machine.open(`host --pack ${pack} --programme plan.txt --last-ball`);
  await host.press(' ', 'call 1 of');
  await host.quit();

  const terminal = await machine.open('');
  await terminal.press('4', /Hall, \d+ [^]*90-ball[^]*How many +11[^]*Games +2/);
  await terminal.goTo('Make the');
  await terminal.press('\r', 'Your tickets are ready');
  await terminal.press('h', /Hall, pack[^]*line +£5/i);
  await terminal.press('\r', /Hall[^]*Prize: £5/);
  await terminal.quit();
  const [first, second] = machine.saves().map(({ setup }) => setup);
  expect(first.pack).not.toBe(second.pack);
  expect(omit(first, ['pack', 'randomSeed'])).toEqual(omit(second, ['pack', 'randomSeed']));
});

test('the command to type next is one that works in another terminal', () => {
  const { home } = newMachine();
  const installed = join(home, 'parlour-tui');
  symlinkSync(CLI, installed);
  const copy = join(realpathSync(home), "Zoë's $5 games", 'dist/cli.js');
  cpSync(dirname(CLI), dirname(copy), { recursive: true });
  cpSync(join(CLI, '../../package.json'), join(copy, '../../package.json'));
  const saidBy = (script: string, env = {}) => {
    const parameters = [script, 'cards', '--count', '1', '--force', '--no-save'];
    const options = { cwd: home, env: { PATH: home, ...env }, encoding: 'utf8' } as const;
    const printed = execFileSync(process.execPath, parameters, options);
    return commandAfter('To call the night:', printed).slice(0, 3);
  };
  expect(saidBy(CLI)).toEqual(['node', CLI, 'host']);
  expect(saidBy(copy)).toEqual(['node', copy, 'host']);
  expect(saidBy(installed)).toEqual(['parlour-tui', 'host', '--pack']);
  expect(saidBy(installed, { npm_lifecycle_script: 'parlour-tui' })).toEqual(['node', CLI, 'host']);
});

test.each([1, 2, 6])('a book of %i tickets carries its number', async (tickets) => {
  const { home, run } = newMachine();
  run(`cards --balls 90 --tickets ${tickets} --count ${2 * tickets}`);
  const { text } = await extractText(new Uint8Array(readFileSync(join(home, 'bingo-cards.pdf'))));
  expect(text.join().match(/Book 2/g)).toHaveLength(tickets);
});
