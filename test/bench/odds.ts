import { managerFor } from '../../source/state/bingo/record';
import { aBingo, numberedNames } from '../support/games';
import { CLASSICS } from '../support/patterns';
import { CLI } from '../support/terminal';
import { cpuTimeOf, median, report, reportRatio, timeProcess } from './measure';

const GAMES = 100_000;

/** Each size in turn, five times over, so that a change in the machine's speed falls on them all. */
function timeSimulations(...sizes: [cards: number, games: number][]) {
  const rounds = Array.from({ length: 5 }, () =>
    sizes.map(([cards, games]) =>
      cpuTimeOf([
        CLI,
        'odds',
        '--cards',
        String(cards),
        '--wins',
        '5',
        '--simulate',
        String(games),
      ]),
    ),
  );
  return sizes.map((_, size) => median(rounds.map((times) => times[size])));
}

export function benchOdds() {
  const exact = CLASSICS.map(({ name }) =>
    timeProcess([CLI, 'odds', '--pattern', name, '--cards', '10000'], 3),
  );
  report('exact odds, the slowest pattern, whole process', `${Math.max(...exact).toFixed(0)} ms`, {
    text: '< 1 s',
    isMet: Math.max(...exact) < 1000,
  });

  const [usual, moreCards, moreGames] = timeSimulations(
    [100, GAMES],
    [1000, GAMES],
    [100, 10 * GAMES],
  );
  report('100,000 games of 100 cards to 5 wins, CPU time', `${usual.toFixed(0)} ms`);
  reportRatio('ten times the cards', moreCards, usual, 10);
  reportRatio('ten times the games', moreGames, usual, 10);

  const start = performance.now();
  const record = aBingo(
    { names: numberedNames(100), cardsEach: 1, games: GAMES, winsPerGame: 5 },
    'bench',
  );
  const games = managerFor(record).play(GAMES, 5);
  while (!games.next().done);
  const managed = performance.now() - start;
  report(
    'the same 100,000 games by GameManager',
    `${managed.toFixed(0)} ms, ${(managed / usual).toFixed(0)}×`,
  );
}
