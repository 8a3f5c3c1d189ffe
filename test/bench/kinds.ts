import { join } from 'node:path';
import { CLI } from '../support/terminal';
import { newHome, report, reportRatio, reportUnder, timeBalls, timeProcess } from './measure';

const KINDS = { '75-ball': '--balls 75', '90-ball': '--balls 90', words: '--words party' };
/** A player of 90-ball gets a strip of six. */
const BOOKS = { '75-ball': 1000, '90-ball': 167, words: 1000 };

const command = (line: string) => [CLI, ...line.split(' ')];

export async function benchKinds() {
  const out = ['--out', join(newHome(), 'cards.pdf'), '--force'];
  for (const [kind, flags] of Object.entries(KINDS)) {
    const ms = timeProcess([...command(`cards ${flags} --count ${BOOKS[kind]}`), ...out], 3);
    reportUnder(`a PDF of 1,000 cards, ${kind}`, ms, 5000);
  }
  const books = command('cards --balls 90 --tickets 1 --games 6 --count 1000');
  reportUnder('a PDF of 1,000 books of six games', timeProcess([...books, ...out], 3), 10_000);

  const [usual, ninety, words] = await timeBalls(
    Object.values(KINDS).map((flags) =>
      command(`bingo ${flags} --players A,B,C,D,E --cards 3 --games 1000 --seed bench`),
    ),
  );
  report('a bingo key, 75-ball', `${usual.toFixed(1)} ms`);
  reportRatio('a bingo key, 90-ball', ninety, usual, 1.25);
  reportRatio('a bingo key, words', words, usual, 1.25);

  const simulation = (flags: string) =>
    timeProcess(command(`odds ${flags} --cards 120 --simulate 300000`), 5);
  reportRatio(
    'simulating 90-ball, against 75-ball',
    simulation(KINDS['90-ball']),
    simulation(KINDS['75-ball']),
    2,
  );
}
