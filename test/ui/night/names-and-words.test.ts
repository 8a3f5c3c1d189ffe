import { expect, test } from 'vitest';
import { readBalls } from '../../../source/engine/bingo/calls';
import { roomViewOf } from '../../../source/state/app/room';
import { withMove } from '../../../source/state/core/history';
import { nightView } from '../../../source/state/night/view';
import { openApp } from '../../support/app';
import { aNight, aNightOf, calls, stageOf, topRowOf, wordsVariant } from '../../support/nights';
import { roomText } from '../../support/room';

const SONGS = [
  "Don't Stop Me Now",
  'Help!',
  'Hello, Goodbye',
  'Hello',
  'Its',
  "It's",
  '4',
  '8',
  '48',
];
const songs = wordsVariant(9, 3, false, (index) => ({ word: SONGS[index] }));
const room = (record, showing = {}) => roomText(roomViewOf({ record, showing }), 24, 80);

const jackpotNight = aNight({
  title: 'Winter social',
  cage: true,
  holders: [
    [16, 'Ada Lovelace'],
    [17, 'Ada Lovelace'],
    [18, 'Adam'],
    [99, 'Kofi'],
  ],
  programme: [
    [{ ...stageOf('line', '£100'), within: 6, otherwise: '£20', gameName: 'Blue sheet' }],
    [stageOf('blackout', 'A hamper')],
  ],
});
const lineOf17 = withMove(jackpotNight, ...calls(topRowOf(17)));

test("a claim by name shows the holder's best card, and asks which of two is meant", async () => {
  const app = await openApp({ game: lineOf17 });
  await app.type('v/ada');
  expect(app.text).toContain('Ada Lovelace · Adam');
  await app.press('enter');
  expect(app.text).toContain('could be');
  await app.type(' l\r');
  expect(app.text).toContain('Card 17 (Ada Lovelace) wins Line');
  await app.type('/kofi\r');
  expect(app.text).toContain('Card 99 (Kofi) is not in play');
  await app.type('/zed\r');
  expect(app.text).toContain('No card has the name "zed" on it.');
});

test('a word from a hat is completed as it is typed', async () => {
  const app = await openApp({ game: aNightOf(songs, 'usual', { cage: true, inPlay: [[1, 1]] }) });
  await app.type(' dont s');
  expect(app.text).toContain("Enter: Don't Stop Me Now");
  await app.type('\r hello\r');
  const { balls } = nightView(app.state.session.record).game;
  expect(balls.map(songs.nameOf)).toEqual(["Don't Stop Me Now", 'Hello']);
});

test.each([
  ['HELP, dont stop me now', ['Help!', "Don't Stop Me Now"]],
  ['hello goodbye; hello, goodbye', ['Hello, Goodbye', 'Hello, Goodbye']],
  ["its, it's", ['Its', "It's"]],
  ['4, 8, 48', ['4', '8', '48']],
])('%s is read back as %j', (typed, words) => {
  expect(readBalls(songs, typed).map(songs.nameOf)).toEqual(words);
});

test('punctuation is asked for when two words are alike without it', () => {
  expect(() => songs.readBall('its!')).toThrow(/could be "It's" or "Its"/);
});

test('the room sees the programme, then a win, then the winners and what is next', () => {
  expect(room(jackpotNight)).toMatch(/❯ Game 1: Blue sheet +Line +£100 within 6 calls[^]*A hamper/);
  const won = withMove(lineOf17, { type: 'award-card', card: 17, overruled: false });
  expect(room(won)).toContain('Line won by Ada Lovelace');
  expect(room(won)).not.toContain('Called');
  expect(room(withMove(won, { type: 'close-stage' }))).toMatch(
    /Next: game 2, Blackout[^]*Ada Lovelace[^]*❯ Game 2/,
  );
});

test('a jackpot counts down, and then its prize changes', () => {
  const after = (count) =>
    room(withMove(jackpotNight, ...calls([1, 2, 3, 4, 5, 6, 7].slice(0, count))));
  expect(after(4)).toMatch(/Game 1: Blue sheet[^]*Prize: £100[^]*2 calls left/);
  expect(after(6)).toMatch(/Prize: £100[^]*Last call!/);
  expect(after(7)).toMatch(/Prize: £20[^]*Jackpot gone/);
});

test('a claimed card has large digits in the smallest usual window, and its verdict only as a headline', () => {
  const text = room(lineOf17, { card: 18 });
  expect(text).toContain('Card 18 (Adam) still');
  expect(text).not.toMatch(/not yet|Called/i);
  expect(text.split('\n').filter((line) => line.slice(0, 50).includes('█')).length).toBeGreaterThan(
    9,
  );
});

test('a long word is never given a number', () => {
  const variant = wordsVariant(30, 5, false, (index) => ({
    word: `${'very '.repeat(9)}long ${index}`,
  }));
  const called = withMove(aNightOf(variant), ...calls([11]));
  expect(room(called) + room(called, { card: 1 })).not.toMatch(/#\d/);
});
