import { sumBy } from 'es-toolkit';
import type { Side } from '../../engine/tournament/moves';
import type { TournamentRecord } from './record';
import { type Choice, type GameView, namesIn, tournamentView, winnerOf } from './view';

/** The score as one side would tell it, where there is one to speak of. */
export function describeScore({ score, sets, forfeit }: GameView, first: Side = 0): string {
  const pairs = sets.length > 0 ? sets : !forfeit && Math.max(...score) > 1 ? [score] : [];
  return pairs.map((pair) => `${pair[first]}–${pair[1 - first]}`).join(', ');
}

export function describeMargin(game: GameView): string {
  const margin = game.forfeit ? 'by forfeit' : describeScore(game, game.winner);
  return margin && ` ${margin}`;
}

export function describeResult(game: GameView, names: readonly string[]): string {
  const both = namesIn(game, names);
  if (game.winner === undefined) {
    return `${both.join(' and ')} ${game.forfeit ? 'both forfeited' : `drew${describeMargin(game)}`}`;
  }
  return game.isBye
    ? `${both[game.winner]} had a bye`
    : `${both[game.winner]} beat ${both[1 - game.winner]}${describeMargin(game)}`;
}

export function describeThirdPlace(game: GameView, names: readonly string[]): string {
  if (game.seats.includes(undefined)) return 'Third place: the losing semifinalists';
  if (!game.isDecided) return `Third place: ${namesIn(game, names).join(' v ')}`;
  return `Third place: ${game.isBye ? (names[winnerOf(game) ?? -1] ?? 'nobody') : describeResult(game, names)}`;
}

export function describeChoice({ game, table }: Choice, names: readonly string[]): string {
  return `${table === undefined ? '' : `Table ${table}: `}${namesIn(game, names).join(' v ')}`;
}

export function describeEnding(champion: string | undefined): string {
  return champion === undefined ? 'Over, with no champion' : `Champion: ${champion}`;
}

export function tournamentProgress(record: TournamentRecord): string {
  const { currentRound, rounds, names, champion } = tournamentView(record);
  if (currentRound === undefined) return describeEnding(names[champion ?? -1]);
  const { id, heading } = currentRound;
  const stage = rounds.filter((round) => round.heading === heading);
  const games = sumBy(stage, ({ progress }) => progress.games);
  const played = sumBy(stage, ({ progress }) => progress.played);
  // A numbered round counts even its only game.
  return games === 1 && typeof id !== 'number'
    ? heading
    : `${heading} · game ${played + 1} of ${games}`;
}
