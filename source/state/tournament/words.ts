import type { TournamentRecord } from './record';
import { type GameView, loserOf, namesIn, tournamentView, winnerOf } from './view';

/** The score or the forfeit, where there is one to speak of. */
export function describeMargin({ score, forfeit }: GameView): string {
  if (forfeit) return ' by forfeit';
  return Math.max(...score) > 1 ? ` ${Math.max(...score)}–${Math.min(...score)}` : '';
}

export function describeResult(game: GameView, names: readonly string[]): string {
  const [winner, loser] = [winnerOf(game), loserOf(game)];
  return loser === undefined
    ? `${names[winner!]} had a bye`
    : `${names[winner!]} beat ${names[loser]}${describeMargin(game)}`;
}

export function describeThirdPlace(game: GameView, names: readonly string[]): string {
  if (game.seats.includes(undefined)) return 'Third place: the losing semifinalists';
  if (!game.isDecided) return `Third place: ${namesIn(game, names).join(' v ')}`;
  return `Third place: ${game.isBye ? names[winnerOf(game)!] : describeResult(game, names)}`;
}

export function tournamentProgress(record: TournamentRecord): string {
  const { currentRound, rounds, names, champion } = tournamentView(record);
  if (currentRound === undefined) return `Champion: ${names[champion!]}`;
  const { id, heading } = currentRound;
  const games = rounds
    .flatMap((round) => (round.heading === heading ? round.games : []))
    .filter(({ isBye }) => !isBye);
  // A numbered round counts even its only game.
  if (games.length === 1 && typeof id !== 'number') return heading;
  return `${heading} · game ${games.filter(({ isDecided }) => isDecided).length + 1} of ${games.length}`;
}
