import { seatPlayers } from '../../source/state/bingo/record';
import { houseNames, newBingo } from '../../source/state/bingo/setup';
import { CLASSICS } from '../support/patterns';
import { CLI } from '../support/terminal';
import { report, reportRatio, timeProcess } from './measure';

const GAMES = 100_000;

const simulation = (cards: number, games: number) =>
  timeProcess(
    [CLI, 'odds', '--cards', String(cards), '--wins', '5', '--simulate', String(games)],
    5,
  );

export function benchOdds() {
  const exact = CLASSICS.map(({ name }) =>
    timeProcess([CLI, 'odds', '--pattern', name, '--cards', '10000'], 3),
  );
  report('exact odds, the slowest pattern, whole process', `${Math.max(...exact).toFixed(0)} ms`, {
    text: '< 1 s',
    isMet: Math.max(...exact) < 1000,
  });

  const usual = simulation(100, GAMES);
  report('100,000 games of 100 cards to 5 wins, whole process', `${usual.toFixed(0)} ms`);
  reportRatio('ten times the cards', simulation(1000, GAMES), usual, 10);
  reportRatio('ten times the games', simulation(100, 10 * GAMES), usual, 10);

  const start = performance.now();
  const { setup } = newBingo(
    { names: houseNames(100), cardsEach: 1, games: GAMES, winsPerGame: 5 },
    'bench',
  );
  const games = seatPlayers(setup).play(GAMES, 5);
  while (!games.next().done);
  const managed = performance.now() - start;
  report(
    'the same 100,000 games by GameManager',
    `${managed.toFixed(0)} ms, ${(managed / usual).toFixed(0)}×`,
  );
}
