import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { moneyIn, totalsOf, writeMoney } from '../../../source/engine/night/prizes';
import { parseProgramme, writeProgramme } from '../../../source/services/readers/programme-file';
import { fixture } from '../../support/folders';
import { stageOf } from '../../support/nights';

const parse = (text: string) => parseProgramme(text, { variant: SEVENTY_FIVE });
const EXPECTED = JSON.parse(readFileSync(fixture('as-typed/expected.json'), 'utf8'));
const sample = (name: string) => parse(readFileSync(fixture(`as-typed/${name}.txt`), 'utf8'));

test.each([
  'jackpot-brackets',
  'jackpot-no-or-less',
  'jackpot-full-stop',
  'hall-punctuation',
  'not-a-jackpot',
])('%s.txt reads as its host meant', (name) => {
  const stages = sample(name).map((game) =>
    game.map((stage) => ({ ...stage, pattern: stage.pattern.name })),
  );
  expect(stages).toEqual(EXPECTED[`${name}.txt`].stages);
});

test('pence.txt adds up', () => {
  const amounts = sample('pence').map(([{ prize }]) => moneyIn(prize));
  expect(totalsOf(amounts).map(writeMoney)).toEqual([EXPECTED['pence.txt'].total]);
});

test.each([
  ['$.50', '$0.50'],
  ['£1.50p', '£1.50'],
  ['1.50p', '£1.50'],
  ['£10.', '£10'],
  ['Rs.50', 'Rs.50'],
  ['£50p', undefined],
])('%s is %s', (prize, amount) => {
  expect(moneyIn(prize) && writeMoney(moneyIn(prize))).toBe(amount);
});

test.each([
  '£100 within 52 calls (else £20)',
  '£100 (within 52 calls), else £20.',
  '£100 (jackpot) - within 52 calls - otherwise £20',
  '£100 [within 52 calls; else £20]',
  '£100 (within 52 calls) (else £20)',
  'Jackpot: £100 within 52 calls. Else £20.',
  '£100 – in 52 #s or less – £20 consolation',
  '£100 JACKPOT in 52 balls (or fewer) (£20 consolation prize).',
  '£100 in 52 numbers or less. Consolation: £20',
  '£100 in 52 numbers or less, (£20) consolation',
])('%s is a jackpot', (text) => {
  expect(parse(`line: ${text}`)[0]).toMatchObject([
    { prize: '£100', within: 52, otherwise: '£20' },
  ]);
});

test.each([
  ['line: $550 in 53', 'Write it as'],
  ['line: $800 in 50 numbers or less, $120', 'Write it as'],
  ['line: $800 if won in 50 calls on a Friday', 'Write it as'],
  ['line: within 50 calls $800', 'Write it as'],
  ['line: £100 within 50 calls, else £50 within 55 calls', 'Write it as'],
  ['line: £5 within 12 words, else £1', 'Write it as'],
  [readFileSync(fixture('as-typed/prize-in-heading.txt'), 'utf8'), 'ends in an amount'],
  ['Game 1 - Early bird £40\nline', 'ends in an amount'],
  ['Game 1 (Red): 40\nline', 'ends in an amount'],
])('%j is refused', (text, reason) => {
  expect(() => parse(text)).toThrow(reason);
});

test.each([
  ['Game 1: Top 40\nline: $550 in 53 within 52 calls, else $100', '$550 in 53'],
  [
    'Game 1: Lucky $100\nline: A hamper (large) within 1 call, else Tea (for two)',
    'A hamper (large)',
  ],
  ['line: The big jackpot within 52 calls', 'The big jackpot'],
])('%j, as earlier releases wrote it, still reads', (text, prize) => {
  expect(parse(text)[0][0].prize).toBe(prize);
});

test('whatever is written to a programme file reads back the same', () => {
  const prize = fc.constantFrom('£5', 'Tea (for two)', '£25 each', 'A jackpot', '12,50 €');
  const stage = fc.oneof(
    fc.record({ prize: fc.oneof(prize, fc.constant('Gone in 60 calls or so')) }),
    fc.record({ prize, within: fc.integer({ min: 1, max: 75 }), otherwise: prize }),
  );
  fc.assert(
    fc.property(stage, fc.constantFrom('Blue', 'Win £5', 'Blackout'), (written, gameName) => {
      const programme = [[{ ...stageOf('line'), ...written, gameName }]];
      expect(parse(writeProgramme(programme, SEVENTY_FIVE))).toEqual(programme);
    }),
  );
});
