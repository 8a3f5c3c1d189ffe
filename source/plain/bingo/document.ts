import { type BingoRecord, totalWins, variantIn } from '../../state/bingo/record';
import { rowsOf } from '../../state/cards/job';
import { movesMade } from '../../state/core/history';

export function bingoDocument(record: BingoRecord): object {
  const { players } = record.setup;
  const variant = variantIn(record);
  const totals = totalWins(record);
  const games: { game: number; balls: unknown[]; wins: number[] | null }[] = [];
  for (const { game, balls, winners } of movesMade(record)) {
    const entry = (games[game - 1] ??= { game, balls: [], wins: null });
    entry.balls.push(...balls.map(variant.faceOf));
    if (!winners) continue;
    const wins = new Map(winners);
    entry.wins = players.map((_, player) => wins.get(player) ?? 0);
  }
  return {
    players: players.map(({ name, cards }, index) => ({
      name,
      cards: cards.map((card) => rowsOf(card, variant)),
      totalWins: totals[index],
    })),
    games,
  };
}
