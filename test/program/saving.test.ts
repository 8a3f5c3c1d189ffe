import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toCsv } from '../../source/services/printing/csv';
import { writeSave } from '../../source/services/storage/saves/format';
import { newMachine } from '../support/cli';
import { fixture } from '../support/folders';
import { aTournament } from '../support/games';
import { topRowOf } from '../support/nights';
import { betterSeed, refereeing } from '../support/tournaments';

const BINGO = 'bingo --players Ann,Bob --games 3 --seed demo';

test('a session that is killed at many points resumes whole each time, and ends as it would have', async () => {
  const machine = newMachine();
  const cursor = () => machine.saves()[0]?.cursor ?? -1;
  const whole = machine.json(BINGO);
  const draw = whole.games.flatMap(({ balls }) => balls);

  let terminal = await machine.open(BINGO);
  for (let round = 0; cursor() < draw.length - 25; round++) {
    const goal = Math.max(0, cursor()) + 1 + ((7 * round) % 19);
    // Keys are still arriving, and writes under way, when the kill lands.
    terminal.pty.write(' '.repeat(20));
    await expect.poll(cursor, { interval: 1 }).toBeGreaterThanOrEqual(goal);
    await terminal.kill();

    const [save, ...copies] = machine.saves();
    expect(copies).toEqual([]);
    expect(save.moves.flatMap(({ balls }) => balls)).toEqual(draw.slice(0, save.cursor));
    terminal = await machine.open('resume', {
      until: `Game ${save.moves.at(-1).game} of 3 · ball`,
    });
  }
  await terminal.press('uUggg', 'Results after 3 games:');
  await terminal.quit();
  expect(machine.json('export')).toEqual(whole);
  expect(readdirSync(machine.savesFolder)).toHaveLength(1);
});

test('a night that is killed during a claim resumes whole', async () => {
  const machine = newMachine();
  const terminal = await machine.open(
    'host --pack 7KYM-BCQB --cage --pattern line,corners --in-play 1-20',
  );
  const balls = [...new Set([...topRowOf(17), ...topRowOf(9)])];
  await terminal.press(`${balls.join('\r')}\rv17\r\rv9\r`, 'Card 9 wins');
  await expect.poll(() => machine.saves()[0]?.cursor).toBe(balls.length + 2);
  await terminal.kill();

  const resumed = await machine.open('');
  await resumed.press('\r', 'Line won by card 17');
  await resumed.press('v9\r\rcfy', 'Summary');
  await resumed.quit();
  expect(machine.json('export').games).toMatchObject([
    { balls, winners: [{ pattern: 'line', card: 17, call: 5 }, { card: 9 }] },
  ]);
});

test('a second terminal asks before it goes on in a copy, which is labelled', async () => {
  const machine = newMachine();
  const first = await machine.open(BINGO);
  await first.press(' ', 'ball 1 ');
  await expect.poll(() => machine.saves()[0]?.cursor).toBe(1);
  const second = await machine.open('resume', { until: 'in a separate copy?' });
  expect(machine.saves()).toHaveLength(1);
  await second.press('y', 'Bingo (copy)');
  await second.press('    ', 'ball 5 ');
  await first.press(' ', 'ball 2 ');
  await second.press('uU ', 'ball 6 ');
  await Promise.all([first.quit(), second.quit()]);
  expect(machine.run('saves').lines[0]).toContain('Bingo (copy)');
  expect((await machine.open('')).text).toMatch(/Continue +Bingo \(copy\) · Game 1 of 3 · ball 6/);
  expect(
    machine
      .saves()
      .map(({ cursor }) => cursor)
      .sort(),
  ).toEqual([2, 6]);
});

test('a finished game that two terminals both change is kept twice', async () => {
  const machine = newMachine();
  const { record } = refereeing({ names: ['Ann', 'Bob'] }).playOn(betterSeed);
  mkdirSync(machine.savesFolder);
  writeFileSync(join(machine.savesFolder, 'final.json'), writeSave({ record }, new Date()));
  const terminals = [await machine.open('resume final'), await machine.open('resume final')];
  for (const [index, terminal] of terminals.entries()) {
    await terminal.press(`n\rAda${index}\r`, /name is now|in a copy/);
    await terminal.quit();
  }
  expect(
    machine
      .saves()
      .map(({ moves }) => moves.at(-1).name)
      .sort(),
  ).toEqual(['Ada0', 'Ada1']);
});

test('quitting a replay gives the real result, wherever the replay had got to', async () => {
  const machine = newMachine();
  const terminal = await machine.open(['resume', fixture('saves-v1/tournament-finished.json')]);
  await terminal.press('uu', 'Replay');
  await terminal.quit();
  expect(terminal.text).toMatch(/Champion: Mabel/);
  expect(machine.saves()).toEqual([]);
});

test('when saving fails, play goes on under a warning until it works again', async () => {
  const machine = newMachine();
  writeFileSync(machine.savesFolder, 'in the way');
  const terminal = await machine.open(BINGO);
  await terminal.press('  ', /ball 2 [^]*Not saved: a file is in the way/);
  rmSync(machine.savesFolder);
  await terminal.see((text) => !text.includes('Not saved'));
  expect(machine.saves()).toMatchObject([{ cursor: 2 }]);
});

test('a game that still cannot be saved at exit is put somewhere else', async () => {
  const machine = newMachine();
  writeFileSync(machine.savesFolder, 'in the way');
  const terminal = await machine.open(BINGO, { env: { TMPDIR: machine.home } });
  terminal.pty.write('  q');
  expect(await terminal.exited).toBe(1);
  const rescued = readdirSync(machine.home).find((name) => name.endsWith('.json'))!;
  expect(terminal.output).toContain(rescued);
  expect(machine.json(['export', rescued]).games[0].balls).toHaveLength(2);
});

test('a save from outside the data folder is copied, and goes on with the same balls', async () => {
  const machine = newMachine();
  cpSync(fixture('saves-v1/bingo.json'), join(machine.home, 'mine.json'));
  const terminal = await machine.open('resume mine.json', { until: 'This is a copy' });
  await terminal.press('ggg', 'Results after 3 games:');
  await terminal.quit();
  expect(readFileSync(join(machine.home, 'mine.json'))).toEqual(
    readFileSync(fixture('saves-v1/bingo.json')),
  );
  expect(machine.json('export')).toEqual(
    machine.json('bingo --players Zoë,李雷 --cards 2 --games 3 --seed demo'),
  );
});

test('a planned programme waits for the next start, and is used up by its night', async () => {
  const machine = newMachine();
  const planner = await machine.open('');
  await planner.press('3\t\t\t\t\t\reA hamper\r', /Line +\* A hamper/);
  await planner.quit();
  const host = await machine.open('');
  await host.press('3\r', 'Prize: A hamper');
  await host.quit();
  const next = await machine.open('');
  await next.press('3', 'Programme');
  expect(next.text).toContain('Line…');
});

test('--no-save, pipes and --json save nothing', async () => {
  const machine = newMachine();
  const terminal = await machine.open(`${BINGO} --no-save`);
  await terminal.press(' ', 'ball 1 ');
  await terminal.quit();
  machine.run(BINGO);
  machine.json(BINGO);
  expect(readdirSync(machine.home)).toEqual([]);
});

test('a damaged save is named by saves, resume and export, and never changed', () => {
  const machine = newMachine();
  mkdirSync(machine.savesFolder);
  cpSync(fixture('saves-v1/night.json'), join(machine.savesFolder, 'good.json'));
  const newer = '{"format":"parlour-tui","version":7,"savedAt":"2999-01-01T00:00:00Z"}';
  writeFileSync(join(machine.savesFolder, 'newer.json'), newer);

  expect(machine.run('saves').lines).toEqual([
    expect.stringMatching(/^newer .* version 7/),
    expect.stringMatching(/^good .* Bingo night · Game 2/),
  ]);
  for (const command of ['resume newer', 'export newer'])
    expect(machine.run(command)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/newer\.json: .*version 7/),
    });
  expect(machine.run('export')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('newer cannot be opened'),
  });
  expect(readFileSync(join(machine.savesFolder, 'newer.json'), 'utf8')).toBe(newer);
});

test('a key writes the same CSV as export', async () => {
  const machine = newMachine();
  const save = fixture('saves-v1/night-finished.json');
  await (await machine.open(['resume', save])).press('Sj\r', 'Written');
  expect(readFileSync(join(machine.home, 'results.csv'), 'utf8')).toBe(
    machine.run(['export', save, '--format', 'csv']).stdout,
  );
});

test('the CSV opens cleanly in Excel: a byte-order mark, CRLF, and no formulas', () => {
  const { stdout } = newMachine().run([
    'export',
    fixture('saves-v1/tournament-refereed.json'),
    '--format',
    'csv',
  ]);
  expect(stdout).toMatch(/^\ufeffPlace,Name,Wins,Result\r\n,Sam,0,Still in/);
  expect(stdout).toContain(`,"'=1+1",`);
  expect(stdout).toContain(',"Lind, Tom",');
  expect(toCsv([[1, 'x;=cmd()', 'x;=cmd();']])).toBe(`\ufeff1,"x;=cmd()","x;'=cmd();"\r\n`);
});

test('export --out writes the same bytes, in the format that its ending names', () => {
  const machine = newMachine();
  const save = fixture('saves-v1/night-finished.json');
  expect(machine.run(['export', save, '--out', 'won.csv']).status).toBe(0);
  expect(readFileSync(join(machine.home, 'won.csv'), 'utf8')).toBe(
    machine.run(['export', save, '--format', 'csv']).stdout,
  );
  expect(machine.run(['export', save, '--out', 'won.csv']).stderr).toContain('--force');
});

test('again starts a game with the settings of the last one, and a fresh game code unless one is given', () => {
  const machine = newMachine();
  const first = machine.json('tournament --players A,B,C,D,E --format swiss --shuffle --seed one');
  const save = join(machine.home, 'cup.json');
  writeFileSync(
    save,
    writeSave(
      { record: aTournament({ names: [...'ABCDE'], format: 'swiss', shuffle: true }) },
      new Date(),
    ),
  );
  expect(machine.json(['again', save, '--seed', 'one'])).toEqual(first);
  expect(machine.json(['again', save]).seed).not.toBe('test');
  expect(machine.run('again --plain').stderr).toContain('There is no saved game');
});
