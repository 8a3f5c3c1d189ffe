// Makes the readme's pictures by playing the built program. The printed page needs Poppler's pdftoppm.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CLI, KEY, Terminal } from '../../test/support/terminal';
import { capture, type Frame, toSvg } from './svg';

/** Keys, what they bring up, and for how many seconds the recording shows it. */
type Step = [keys: string, expected: string | RegExp, seconds: number];

const home = mkdtempSync(join(tmpdir(), 'parlour-pictures-'));
const here = (name: string) => join(import.meta.dirname, name);

/** The caller's screen ignores a call key that comes within half a second of the last. */
const CALL_GAP_MS = 550;

async function record(command: string, steps: Step[]): Promise<Frame[]> {
  const terminal = new Terminal(
    [...command.split(' ').filter(Boolean), '--seed', 'demo', '--no-save'],
    { home },
  );
  const frames = [];
  await terminal.see('quit');
  for (const [keys, expected, seconds] of steps) {
    if (command.startsWith('host')) await pause(CALL_GAP_MS);
    await terminal.press(keys, expected);
    if (seconds > 0) frames.push(capture(terminal.emulator, seconds));
  }
  await terminal.quit();
  return frames;
}

/** A key that ends the staging of a game, and does nothing else. */
const SKIP = 'z';

const games = await record('', [
  ['', 'Bingo', 1.8],
  ['1\r', 'game 1 of 8', 1],
  ['\r', 'will play this game', 0.7],
  ['', /: (rock|paper|scissors)/, 1],
  [`${'\r'.repeat(3)}${SKIP}`, 'game 5 of 8', 0.8],
  [`${'\r'.repeat(4)}${SKIP}`, 'Round 1 winners', 1],
  [`${'\r'.repeat(3)}${SKIP}`, 'game 3 of 4', 1],
  [`${'\r'.repeat(4)}${SKIP}`, 'game 2 of 2', 0.8],
  [`${'\r'.repeat(3)}${SKIP}`, 'Champion', 2],
  [`${KEY.esc}2\r${' '.repeat(35)}`, 'ball 35 ', 0.7],
  [' ', 'ball 36 ', 0.6],
  [' ', 'ball 37 ', 0.6],
  [' ', 'ball 38 ', 1.2],
  ['w', '2 of 5 wins', 1.6],
]);

const groups = await record(
  'tournament --players Ada,Kofi,Jun,Lena,Mei,Tom,Zoë,José --format groups --scores --tables 2 --title Friday',
  ['21-17', '15-21', '21-9', '19-21', '21-12', '21-18'].map((score, index): Step => [
    `${index % 2 === 1 ? KEY.down : ''}\r${score}\r`,
    `game ${index + 2} of`,
    index < 3 ? 0 : 1,
  ]),
);

writeFileSync(join(home, 'night.txt'), 'Game 1\nline: Chocolates\nfull house: The hamper\n');
const calls = Array.from({ length: 12 }, (_, index): Step => [
  ' ',
  `call ${index + 1} of`,
  index < 9 ? 0 : 0.9,
]);
const ninety = await record('host --balls 90 --programme night.txt', calls);
const [claim] = await record('host --pack 7KYM-BCQB --in-play 1-60 --programme night.txt', [
  ...calls.map(([keys, expected]): Step => [keys, expected, 0]),
  ['v23\r', 'Card 23 wins', 2.4],
]);

writeFileSync(here('recording.svg'), toSvg([...games, ...groups, ...ninety, claim]));
writeFileSync(here('bracket.svg'), toSvg([games[7]]));
writeFileSync(here('bingo.svg'), toSvg([games.at(-1)!]));
writeFileSync(here('caller.svg'), toSvg([ninety.at(-1)!]));
writeFileSync(here('groups.svg'), toSvg([groups.at(-1)!]));

const pdf = join(home, 'cards.pdf');
execFileSync(process.execPath, [
  CLI,
  'cards',
  '--pack',
  '7KYM-BCQB',
  '--count',
  '1',
  '--per-page',
  '2',
  '--title',
  'Winter social',
  '--out',
  pdf,
  '--no-save',
]);
execFileSync('pdftoppm', ['-png', '-singlefile', '-scale-to', '640', pdf, here('page')]);
rmSync(home, { recursive: true });
