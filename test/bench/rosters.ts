import { maxBy } from 'es-toolkit';

import { unlessRefused } from '../../source/text/input-error';
import { parseRoster } from '../support/rosters';
import { reportUnder } from './measure';

const MOST = 5_000_000;
const filledWith = (text: string) => text.repeat(MOST / text.length);

// Work that grew by the square would take minutes on any of these.
const HOSTILE: [string, () => string][] = [
  ['combining marks', () => `a${'\u0301\u0323'.repeat(50_000)}`],
  ['commas', () => `a${','.repeat(100_000)}b`],
  ['cells', () => filledWith('a,')],
  ['wide rows', () => `${'a,'.repeat(199)}a\n`.repeat(10_000)],
  [
    'wide rows under headings',
    () => `Name${',x'.repeat(199)}\n${`a${',1'.repeat(199)}\n`.repeat(10_000)}`,
  ],
  ['a log of one name', () => `Name,Join,Leave\n${'Al,9:00,9:45\n'.repeat(10_000)}`],
  ['spaces', () => `a${filledWith(' ')}b`],
  ['spaces before an address', () => `a${filledWith(' ')}b <a@x.org>`],
  ['angle brackets', () => filledWith('<')],
  ['at signs', () => `<a@x.org>${filledWith('@')}`],
  ['emphasis', () => `${'*a _b '.repeat(50)}\n`.repeat(10_000)],
  ['recipients', () => filledWith('a <a@x.org>,')],
  ['quotation marks', () => filledWith('"a" ')],
  ['digits', () => filledWith('1')],
  ['bars', () => filledWith('|')],
  ['ticks', () => `${filledWith('✅')}a`],
  ['blank lines', () => filledWith('\n')],
];

export function benchRosters() {
  const times = HOSTILE.map(([what, make]) => {
    const text = make();
    const start = performance.now();
    unlessRefused(() => parseRoster(text));
    return { what, ms: performance.now() - start };
  });
  const { what, ms } = maxBy(times, ({ ms }) => ms)!;
  reportUnder(`the slowest of ${times.length} huge rosters: ${what}`, ms, 10_000);
}
