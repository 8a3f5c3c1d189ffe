import { describe, expect, test } from 'vitest';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { roomViewOf } from '../../../source/state/app/room';
import { withMove } from '../../../source/state/core/history';
import { numberedNames } from '../../support/games';
import { aNight, aNightOf, calls, stageOf, wordsVariant } from '../../support/nights';
import { roomText } from '../../support/room';
import { betterSeed, refereeing } from '../../support/tournaments';

const TEAMS = [
  'Castle Utd Blues',
  'Castle Utd Reds',
  'Park Rovers',
  'Oak Road',
  'Ivy Lane',
  'St Mary’s',
  'Łódź',
  'Hill Town',
];
const WORDS = ['l’école', 'sœur', 'Łódź', 'garçon', 'chat', 'chien', 'maison', 'pomme', 'rouge'];
const words = wordsVariant(9, 3, false, (index) => ({ word: WORDS[index] }));

/** The rows of some lines that hold large letters. */
const largeRows = (text: string) =>
  text.split('\n').filter((line) => (line.match(/[█▀▄]+/g)?.length ?? 0) > 2).length;

describe.each([
  [160, 45],
  [80, 24],
])('for the room at %i×%i', (width, height) => {
  const shown = (record, showing = {}) => roomText(roomViewOf({ record, showing }), height, width);

  test.each([1, 2, 3, 4])(
    'the games at %i tables are in large type, under their whole names',
    (venueTables) => {
      const { record } = refereeing({
        names: TEAMS,
        sport: 'football',
        format: 'round-robin',
        venueTables,
      });
      const banners = shown(record)
        .split(/╭ Pitch \d: /)
        .slice(1);
      expect(banners).toHaveLength(venueTables);
      expect(banners[0]).toMatch(/^Castle Utd Blues v Hill Town[^]*Home v Away/);
      expect(largeRows(shown(record).split('Up next')[0])).toBeGreaterThanOrEqual(2 * venueTables);
    },
  );

  test.each([
    ['75-ball', aNight({ programme: [[stageOf('line', '£5')]] }), { card: 1 }],
    ['90-ball', aNightOf(NINETY), { card: 1 }],
    ['words', aNightOf(words, 'usual', { inPlay: [[1, 1]] }), { card: 1 }],
    ['shop-bought', aNight({ pack: undefined, inPlay: undefined }), { heard: [1, 2, 9] }],
  ])('a false claim in %s is in large type, and shows no prize', (_, night, showing) => {
    const text = shown(withMove(night, ...calls([1, 2])), showing);
    expect(largeRows(text)).toBeGreaterThanOrEqual(height / 6);
    expect(text).not.toMatch(/£5|\( *[█▀▄]|[█▀▄] *\)/);
  });

  test.each(WORDS.slice(0, 4))('%s is called in large type', (word) => {
    const called = withMove(
      aNightOf(words, 'usual', { inPlay: [[1, 1]] }),
      ...calls([words.readBall(word)]),
    );
    expect(largeRows(shown(called).split('╭ Called')[0])).toBeGreaterThanOrEqual(3);
  });
});

test('at 160×45 the 90-ball board has large digits', () => {
  const text = roomText(roomViewOf({ record: withMove(aNightOf(NINETY), ...calls([5])) }), 45, 160);
  expect(largeRows(text.split('╭ Called')[1])).toBeGreaterThanOrEqual(12);
});

test("a losers' bracket starts at round 1, and marks whoever has withdrawn", () => {
  const host = refereeing({ names: numberedNames(10), format: 'double' }).playOn(betterSeed, 2);
  host.make({ type: 'withdrawal', entrant: 1 });
  expect(roomText(roomViewOf({ record: host.record }), 45, 160)).toMatch(
    /P1✗[^]*Losers' bracket[^a-z]*Round 1 /,
  );
});

test('during a knockout, the room has the bracket and not the finished groups', () => {
  const { record } = refereeing({ names: TEAMS, format: 'groups' }).playOn(betterSeed, 12);
  const text = roomText(roomViewOf({ record }), 45, 160);
  expect([text.includes('Semifinal'), text.includes('Group A')]).toEqual([true, false]);
});
