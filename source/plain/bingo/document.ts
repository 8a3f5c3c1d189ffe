import { chunk } from 'es-toolkit';
import { SIDE } from '../../engine/bingo/masks';
import { type BingoRecord, totalWins } from '../../state/bingo/record';
import { movesMade } from '../../state/history';

export function bingoDocument(record: BingoRecord): object {
  const { players } = record.setup;
  const totals = totalWins(record);
  const games: { game: number; balls: number[]; wins: number[] | null }[] = [];
  for (const { game, balls, winners } of movesMade(record)) {
    const entry = (games[game - 1] ??= { game, balls: [], wins: null });
    entry.balls.push(...balls);
    if (!winners) continue;
    const wins = new Map(winners);
    entry.wins = players.map((_, player) => wins.get(player) ?? 0);
  }
  return {
    players: players.map(({ name, cards }, index) => ({
      name,
      cards: cards.map((card) => chunk(card, SIDE)),
      totalWins: totals[index],
    })),
    games,
  };
}
