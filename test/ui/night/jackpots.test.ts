import { expect, test } from 'vitest';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { documentOf, transcriptOf } from '../../../source/plain/games';
import { parseProgramme, writeProgramme } from '../../../source/services/readers/programme-file';
import { parsePrize } from '../../../source/services/readers/written-prize';
import { withMove } from '../../../source/state/core/history';
import { recordOf } from '../../../source/state/core/session';
import { describeAccounts } from '../../../source/state/night/accounts';
import { isUnwonJackpot } from '../../../source/state/night/jackpots';
import { nightSettingsOf } from '../../../source/state/night/settings';
import { nameOfGame, nightView } from '../../../source/state/night/view';
import { reducer } from '../../../source/state/reducer';
import { openApp, stateWith } from '../../support/app';
import { aNight, calls, stageOf, topRowOf } from '../../support/nights';

const parse = (text: string) => parseProgramme(text, { variant: SEVENTY_FIVE });
const WIN = { type: 'award-card', card: 1, overruled: false };
const END = { type: 'end-night' };
const JACKPOT = 'Game 1: Jackpot\nline: $1,000 within 5 calls, else $150\n';
const prizesWon = (record) => documentOf(record).games[0].winners.map(({ prize }) => prize);
const ROW = topRowOf(1);
const SPARE = SEVENTY_FIVE.balls.filter((ball) => !ROW.includes(ball));

test.each([
  ['$1,000 within 52 calls, else $150', { prize: '$1,000', within: 52, otherwise: '$150' }],
  [
    '$1,000 in 52 numbers or less, $150 consolation',
    { prize: '$1,000', within: 52, otherwise: '$150' },
  ],
  ['A hamper within 40 calls', { prize: 'A hamper', within: 40 }],
  ['Dinner in 3 courses', { prize: 'Dinner in 3 courses' }],
])('the prize %j is read', (text, prize) => {
  expect(parsePrize(text, SEVENTY_FIVE)).toStrictEqual(prize);
});

test('names and jackpots are written as they were read, and a limit must be possible', () => {
  const text = `${JACKPOT}\nGame 2: "Blackout"\nline\nx: Tea\n\nGame 3: Early bird (blue sheet)\nx\n`;
  expect(parse(text).map(([{ gameName }]) => gameName)).toEqual([
    'Jackpot',
    'Blackout',
    'Early bird (blue sheet)',
  ]);
  expect(writeProgramme(parse(text), SEVENTY_FIVE)).toBe(text);
  expect(() => parse('line: $5 within 76 calls')).toThrow('from 1 to 75');
  expect(() => parse('Game 1: lime')).toThrow('"lime" is not one');
});

test('the call that completed the card decides a jackpot, and a correction can move it', () => {
  const night = aNight({ cage: true, programme: parse(JACKPOT) });
  expect(prizesWon(withMove(night, ...calls([...ROW, SPARE[0]]), WIN))).toEqual(['$1,000']);
  const late = withMove(night, ...calls([...ROW.slice(0, 4), SPARE[0], ROW[4]]), WIN);
  expect(documentOf(late).games[0]).toMatchObject({
    name: 'Jackpot',
    stages: [{ prize: '$1,000', within: 5, otherwise: '$150' }],
    winners: [{ call: 6, prize: '$150', share: 150 }],
  });
  // The card's other line is finished by the corrected fifth ball.
  const column = [0, 5, 10, 15, 20].map((spot) => nightView(night).pack!.card(1, 1)[spot]);
  const others = ROW.slice(1);
  const both = withMove(night, ...calls([...column.slice(0, 4), 75, ...others]), WIN);
  expect(prizesWon(both)).toEqual(['$150']);
  expect(prizesWon(withMove(both, { type: 'correct-call', call: 5, ball: column[4] }))).toEqual([
    '$1,000',
  ]);
});

test('a shop-bought card goes by what was read out, or else by its claim', () => {
  const record = withMove(
    aNight({ pack: undefined, inPlay: undefined, programme: parse(JACKPOT) }),
    ...calls([...ROW, SPARE[0]]),
    { type: 'award-name', name: 'Ann', read: ROW },
    { type: 'award-name', name: 'Bob' },
  );
  expect(prizesWon(record)).toEqual(['$1,000', '$150']);
  expect(documentOf(record).paid).toBe(1150);
});

test.each([
  [
    '50p',
    '£10',
    30,
    ['Takings: £30, from 60 books at 50p', 'Total paid: £10', 'Left after prizes: £20'],
  ],
  [
    '2',
    '$150',
    120,
    ['Takings: $120, from 60 books at $2', 'Total paid: $150', 'Short after prizes: $30'],
  ],
  ['€1', '£10', undefined, ['Takings: €60, from 60 books at €1', 'Total paid: £10']],
])('books at %s and a prize of %s', (price, prize, takings, lines) => {
  const record = withMove(
    aNight({ price, programme: [[stageOf('line', prize)]] }),
    ...calls(ROW),
    WIN,
  );
  expect(describeAccounts(record)).toEqual(lines);
  expect(documentOf(record).takings).toBe(takings);
});

test.each([0, 1])("a game's name outlasts its first stage, after %i calls", (count) => {
  const night = withMove(
    aNight({ programme: parse('Game 1: Blue\nline\nx') }),
    ...calls(ROW.slice(0, count)),
  );
  let state = reducer(stateWith(night), { screen: 'night', type: 'open-programme' });
  const names = [
    { type: 'set-prize', texts: ['£5'] },
    { type: 'name-game', text: 'Pink' },
    { type: 'remove-stage' },
    { type: 'name-game', text: '' },
  ].map((action) => {
    state = reducer(state, { screen: 'programme', ...action });
    return nameOfGame(nightView(recordOf(state, 'night')), 1);
  });
  expect(names).toEqual(['Blue', 'Pink', 'Pink', undefined]);
});

test('a winner is named with n, for this night only', async () => {
  const won = withMove(aNight({ cage: true }), ...calls(ROW), WIN);
  const app = await openApp({ game: won });
  await app.press('n Ann enter');
  expect(app.text).toContain('Ann (card 1)');
  await app.press('u');
  expect(app.text).not.toContain('Ann (card 1)');
  await app.close();

  const next = withMove(
    won,
    { type: 'close-stage' },
    { type: 'close-stage' },
    { type: 'next-game' },
  );
  const named = withMove(next, { type: 'name-winner', card: 1, name: 'Ann' }, END);
  expect(transcriptOf(named).join('\n')).toContain('Ann (card 1) on call 5');
  expect(transcriptOf(next).join('\n')).not.toContain('Ann');
  expect(nightSettingsOf(named).holders).toBeUndefined();
});

test('the same night again asks what an unwon jackpot is now', async () => {
  const missed = withMove(
    aNight({ programme: parse(JACKPOT) }),
    ...calls([SPARE[0], ...ROW]),
    WIN,
    END,
  );
  const app = await openApp({ game: { ...missed, cursor: missed.cursor - 1 }, size: [140, 42] });
  await app.press('U');
  expect(app.text).toContain('Jackpot not won in game 1: $1,000 within 5 calls');
  await app.press('y');
  expect(app.text).toContain('Start asks what the jackpot is now.');
  await app.press('enter');
  expect(app.text).toMatch(/was \$1,000 within 5 calls\. It was[^]*not won[^]*enter next/);
  await app.type('$1,100 in 6\r\r\r');
  expect(app.text).toMatch(/❯ Prize +\$1,100 in 6[^]*Give the prize alone/);
  await app.type('$1,100\r6\r\r');
  expect(app.state.session.record.setup.programme[0]).toMatchObject([
    { prize: '$1,100', within: 6, otherwise: '$150', gameName: 'Jackpot' },
  ]);
  await app.close();
});

test.each([
  [5, 100],
  [4, 20],
])('a jackpot within %i calls pays a line on call 5 £%i', (within, paid) => {
  const programme = [[{ ...stageOf('line', '£100'), within, otherwise: '£20' }]];
  const won = withMove(aNight({ programme }), ...calls(topRowOf(1)), {
    type: 'award-card',
    card: 1,
    overruled: false,
  });
  expect(documentOf(won)).toMatchObject({ paid });
  expect(isUnwonJackpot(nightView(won).stage)).toBe(paid === 20);
});

test('takings at 50p are in pounds before any prize is paid', () => {
  expect(describeAccounts(aNight({ price: '50p' }))).toEqual([
    'Takings: £30, from 60 books at 50p',
    'Left after prizes: £30',
  ]);
});
