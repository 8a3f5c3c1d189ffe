import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { newMachine } from '../support/cli';
import { fixture } from '../support/folders';
import { CLI } from '../support/terminal';

describe('bingo', () => {
  test('asks its three questions, and prints exactly the specified lines', () => {
    const machine = newMachine();
    const { status, lines } = machine.run(
      'bingo --seed demo',
      '5\n1\nDracula Wolfman Frankenstein Mr.Hyde VanHelsing\n',
    );
    expect(status).toBe(0);
    expect(lines.slice(0, 7)).toEqual([
      'Game code: demo',
      'How many players are there?',
      'How many cards per player?',
      'Enter the names for 5 players.',
      'The players are ready! Let the games begin!',
      'Starting game 1!',
      'Game 1: There are 1 wins after ball 38',
    ]);
    for (const line of lines.slice(5, -6))
      expect(line).toMatch(/^(Starting game \d+!|Game \d+: There are \d+ wins after ball \d+)$/);
    expect(lines.slice(-6)).toEqual([
      'Results after 10 games:',
      'Wolfman : 12 wins.',
      'VanHelsing : 12 wins.',
      'Dracula : 11 wins.',
      'Mr.Hyde : 10 wins.',
      'Frankenstein : 9 wins.',
    ]);
  });

  test('asks again after a bad answer, takes names on several lines, and can show the cards', () => {
    const { stdout } = newMachine().run(
      'bingo --games 2 --show-cards',
      'abc\r\n3\r\n0\r\n1\r\nMary Ann\r\n\r\nBo, Cy',
    );
    expect(stdout).toContain(
      'The number of players must be a whole number from 1 to 1,000, not "abc".\nHow many players are there?',
    );
    expect(stdout.match(/^(Mary Ann|Bo|Cy), card 1:\n {2}B {3}I/gm)).toHaveLength(6);
  });

  test('gives JSON whose wins follow from its cards and balls', () => {
    const { players, games } = newMachine().json(
      'bingo --players A,B --cards 2 --games 3 --wins 4',
    );
    const five = [0, 1, 2, 3, 4];
    const linesOf = (rows) => [
      ...rows,
      ...five.map((column) => rows.map((row) => row[column])),
      five.map((at) => rows[at][at]),
      five.map((at) => rows[at][4 - at]),
    ];
    const winsWith = (balls) =>
      players.map(
        ({ cards }) =>
          cards
            .flatMap(linesOf)
            .filter((line) => line.every((ball) => ball === 0 || balls.includes(ball))).length,
      );
    expect(games.map(({ wins }) => wins)).toEqual(games.map(({ balls }) => winsWith(balls)));
    expect(players[1].totalWins).toBe(games[0].wins[1] + games[1].wins[1] + games[2].wins[1]);
  });
});

describe('a referee', () => {
  const referee = (players: string, answers: string[], flags = '') =>
    newMachine().run(`tournament --players ${players} --referee ${flags}`, answers.join('\n'));
  const win = (seed: number, side: number) => [String(seed), String(side)];

  test('corrects a result, which clears only the later ones that it names', () => {
    const firstRound = [0, 1, 2, 3].flatMap((seed) => win(seed, 1));
    const { status, stdout } = referee('A,B,C,D,E,F,G,H', [
      ...[...firstRound, ...win(0, 1), ...win(1, 1)],
      ...['correct', '7', '6', 'perhaps', 'y'],
      ...[...win(0, 1), ...win(0, 1)],
    ]);
    expect(status).toBe(0);
    expect(stdout).toContain('The number must be a whole number from 1 to 6, not "7".');
    expect(stdout).toContain(
      'A beat H. Make H the winner instead?\nThis clears 1 later result: A v D (round 2).\n',
    );
    expect(stdout).toMatch(
      /neither y nor n[^]*The result is changed[^]*played:\n0 H\n3 D\n[^]*H and B will play[^]*Champion: H\n$/,
    );
  });

  test('renames a player and lets a latecomer take a bye', () => {
    const { stdout } = referee('A,B,C', [
      ...['Rename', '2', 'C'],
      ...['latecomer', 'Dee', '1', 'yes'],
      ...[...win(0, 2), ...win(1, 1), ...win(0, 1)],
    ]);
    expect(stdout).toMatch(/A and Dee will play[^]*Dee and C \(2\) will play[^]*Champion: Dee\n$/);
  });

  test('takes back a point in the middle of a game', () => {
    const { stdout } = referee('A,B', ['0', '1', 'undo', '0', '2', '2'], '--best-of 3');
    expect(stdout).toMatch(/The score is 1–0[^]*Undone[^]*The score is 0–1[^]*B wins 2–0!/);
  });

  test('changes nothing by going back, saying no, or having nothing to mend', () => {
    const { stdout } = referee('A,B,C,D', [
      ...['undo', 'correct', ...win(0, 1), 'latecomer'],
      ...['correct', '', 'correct', '1', 'n', 'rename', '1', ''],
      ...[...win(1, 1), ...win(0, 1)],
    ]);
    expect(stdout).toMatch(/nothing to undo[^]*no result to correct[^]*no bye left/);
    expect(stdout.match(/Nothing is changed/g)).toHaveLength(5);
    expect(stdout).toMatch(/Champion: A\n$/);
  });

  test('corrects the final of a resumed tournament, and that is saved', async () => {
    const machine = newMachine();
    const played = await machine.open('tournament --players A,B --referee --plain', {
      until: 'Choose a player',
    });
    await played.press('0\r1\r', 'Champion: A');
    expect(await played.exited).toBe(0);

    const resumed = await machine.open(['resume', machine.saveFiles()[0], '--plain'], {
      until: 'Press Enter to finish',
    });
    await resumed.press('correct\r1\ry\r\r', 'Champion: B');
    expect(await resumed.exited).toBe(0);
    expect(JSON.parse(machine.run('export --format json').stdout).champion).toBe('B');
  });
});

describe('the tournament', () => {
  test('lists the unplayed seeds, and asks until it gets one', () => {
    const { status, stdout } = newMachine().run(
      'tournament --players A,B,C,D',
      'x\n4\n3\n0\n\n1\n1\n',
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Round 1\nPlayers who have not yet played:\n0 A\n1 B\n2 C\n3 D\n[^]*not "x"[^]*no seed 4[^]*A and D will play[^]*\n1 B\n2 C\n[^]*Seed 0 has already played/,
    );
    expect(stdout).toMatch(/Champion: [A-D]\n$/);
  });

  test('shows byes as null, and the third-place game outside the rounds', () => {
    const document = newMachine().json(
      'tournament --players Ada,BYE,Ada --third-place --seed demo',
    );
    expect(document.rounds[0]).toEqual({
      round: 1,
      players: ['Ada', 'BYE', 'Ada (2)', null],
      games: [
        { seeds: [0, 3], throws: [], winner: 0 },
        {
          seeds: [1, 2],
          throws: [
            ['scissors', 'scissors'],
            ['rock', 'scissors'],
          ],
          winner: 1,
        },
      ],
    });
    expect(document.standings.map(({ name }) => name)).toEqual(['BYE', 'Ada', 'Ada (2)']);
  });

  test("takes a referee's word, and a human's throws, with the game code last", () => {
    const machine = newMachine();
    expect(
      machine.run('tournament --players A,B,C --referee --best-of 3', '1\n2\nb\n2\n0\nx1\n').stdout,
    ).toMatch(/C wins 2–1![^]*C wins by forfeit![^]*Champion: C/);
    const { lines } = machine.run(
      'tournament --players A,B --human a --seed SECRET',
      `0\n${'r\n'.repeat(30)}`,
    );
    expect(lines.findIndex((line) => line.includes('SECRET'))).toBe(lines.length - 1);
  });

  test('reads a roster from standard input, and shuffles only when asked', () => {
    const machine = newMachine();
    const order = (flags: string) =>
      JSON.parse(
        machine.run(`tournament --roster - --json --seed demo ${flags}`, 'A\nB\nC\nD\nE\nF\nG\nH')
          .stdout,
      ).rounds[0].players.join('');
    expect(order('')).toBe('ABCDEFGH');
    expect(order('--shuffle')).toMatch(/^(?!ABCDEFGH)[A-H]{8}$/);
  });
});

test('a night is hosted by typed lines, with its game code revealed at the end', () => {
  const script = [
    ...Array(11).fill(''),
    'check 23',
    'call',
    'win 99',
    'check 23',
    'win 23',
    'undo',
    'redo',
    'close',
    'close',
    'close yes',
    'next',
    'dance',
    'end',
  ];
  const { status, stdout } = newMachine().run(
    'host --pack 7KYM-BCQB --in-play 1-60 --pattern line,blackout --seed demo',
    script.join('\n'),
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Seal: 2a97516c354b6884\n[^]*N36, call 1 of 75[^]*Card 23 still needs G46[^]*Card 99 is not in play[^]*Bingo! Card 23 wins Line[^]*Nobody has won[^]*Game 2: Line[^]*not a command/,
  );
  expect(stdout.slice(stdout.indexOf('Bingo night'))).toBe(
    'Bingo night, pack 7KYM-BCQB\nGame 1\n  Line: card 23 on call 12\n  Blackout: no winner\nGame code: demo\n',
  );
});

test('a typed correction says whether the recorded wins stand', () => {
  const script = ['1', '65', '46', '18', '3', 'win 23', 'correct 1 2', 'correct 2 n31', 'end'];
  expect(newMachine().run('host --pack 7KYM-BCQB --cage', script.join('\n')).stdout).toContain(
    'Call 1 is now B2. Every recorded win stands.\nCall 2 is now N31. Card 23 no longer wins Line.\n',
  );
});

test.each([
  ['', 'Usage:'],
  ['tournament', 'input ended'],
  ['bingo', 'input ended'],
  ['tournament --fast', "unknown option '--fast'"],
  ['chess', "unknown command 'chess'"],
  ['tournament --players Ada', 'from 2 players up'],
  ['tournament --players ,', 'from 2 to 1,024 players'],
  ['tournament --best-of 2', 'odd number'],
  ['tournament --players A,B --third-place', 'at least 3 players'],
  ['tournament --players A,B --human C', '"C" is not one of the players'],
  ['tournament --referee --json', 'cannot go with --referee'],
  ['tournament --human Ada --auto', 'cannot go with --human'],
  ['tournament --roster nowhere.csv', 'nowhere.csv: It cannot be read: there is no such file'],
  ['tournament --roster columns.csv', '--column'],
  ['bingo --players ,', 'from 1 to 1,000 players'],
  ...['0', '-1', '2.5', 'abc'].map((count) => [
    `bingo --players A --cards ${count}`,
    `not "${count}"`,
  ]),
  ['bingo --players A,B --wins 25', 'highest possible target is 24'],
  ['bingo --players A,B --cards 5001', 'limit is 10,000'],
  ['bingo --games 1001', 'from 1 to 1,000'],
  ['host --pack 7KYM-BCQC', 'has a typo'],
  ['host --pattern lime', 'Did you mean "line"?'],
  ['host --last-ball', 'needs --pack'],
  ['cards --count 5001 --games 2', 'limit is 10,000'],
  ['cards --per-page 3', '1, 2, 4, 6'],
  ['cards --out nowhere/cards.pdf', 'no such file or folder'],
  ['cards --font columns.csv', 'not a font'],
  ['check --pack 7KYM-BCQB --card 1 --called 3,3', 'called already'],
  ['odds --cards 2 --wins 2 --pattern x', 'needs --pattern line'],
  ['odds --wins 13', 'highest possible target is 12'],
  ['odds --simulate 100000001', 'to 100,000,000'],
  ['resume', 'no unfinished game'],
  ['export nothing', 'no saved game or file'],
])('"%s" exits 2, and says why', (command, cause) => {
  const machine = newMachine();
  writeFileSync(join(machine.home, 'columns.csv'), 'Red,Blue\nAda,Tom\n');
  const { status, stderr } = machine.run(command);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  if (command !== '') expect(stderr).toMatch(/^parlour-tui: .+\n(.+\n)?$/);
});

test('a roster on standard input may arrive a little at a time', async () => {
  const child = spawn(process.execPath, [CLI, 'tournament', '--roster', '-', '--json']);
  // More than a pipe holds, so this write only ends once the program is reading.
  await new Promise((resolve) => child.stdin.write(`Ann${' '.repeat(1_000_000)}\n`, resolve));
  await once(spawn(process.execPath, ['-e', '']), 'exit');
  child.stdin.end('Bob\n');
  expect(JSON.parse(await text(child.stdout)).rounds[0].players).toEqual(['Ann', 'Bob']);
});

test('a closed pipe is quiet', () => {
  const script = `"${process.execPath}" "${CLI}" bingo --roster "${fixture('rosters/notepad.txt')}" --games 1000 --show-cards | head -1`;
  expect(spawnSync('sh', ['-c', script], { encoding: 'utf8' })).toMatchObject({
    stderr: '',
    stdout: expect.stringMatching(/^Game code: .+\n$/),
  });
});
