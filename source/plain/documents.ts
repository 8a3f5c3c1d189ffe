import { SIDE } from '../engine/bingo/masks';
import { type BingoRecord, totalWins } from '../state/bingo/record';
import { movesMade } from '../state/history';
import type { NightRecord } from '../state/night/record';
import { nightView, playedGames, playedStages } from '../state/night/view';
import { type GameRecord, isFinished, visibleGameCode } from '../state/record';
import type { TournamentRecord } from '../state/tournament/record';
import { tournamentStandings } from '../state/tournament/standings';
import { type GameView, type SeatView, tournamentView } from '../state/tournament/view';
import { chunks } from '../text/numbers';

/** A game as JSON, for scripts. These shapes may grow, but nothing in them is ever renamed. */
export function documentOf(record: GameRecord): object {
  const head = {
    game: record.kind,
    seed: visibleGameCode(record) ?? null,
    finished: isFinished(record),
  };
  switch (record.kind) {
    case 'tournament':
      return { ...head, ...tournamentDocument(record) };
    case 'bingo':
      return { ...head, ...bingoDocument(record) };
    case 'night':
      return { ...head, ...nightDocument(record) };
  }
}

function tournamentDocument(record: TournamentRecord): object {
  const view = tournamentView(record);
  const { bracket, bestOf, referee } = record.setup;
  const nameOf = (seat: SeatView): string | null =>
    typeof seat === 'number' ? view.names[seat]! : null;
  const gameDocument = ({ seeds, throws, winner, score, forfeit }: GameView): object => ({
    seeds,
    throws,
    winner: winner === undefined ? null : seeds[winner],
    ...((bestOf > 1 || referee) && { score }),
    ...(forfeit && { forfeit }),
  });
  const isKnown = ({ seats }: GameView): boolean => seats.some((seat) => seat !== undefined);
  return {
    champion: nameOf(view.champion),
    bracket,
    bestOf,
    rounds: view.rounds.flatMap((games, index) => {
      const players = [
        ...games.map(({ seats }) => seats[0]),
        ...games.map(({ seats }) => seats[1]).reverse(),
      ].map(nameOf);
      return games.some(isKnown)
        ? [{ round: index + 1, players, games: games.map(gameDocument) }]
        : [];
    }),
    ...(view.thirdPlace && {
      thirdPlace: { players: view.thirdPlace.seats.map(nameOf), ...gameDocument(view.thirdPlace) },
    }),
    standings: tournamentStandings(view).map(({ place, name, wins }) => ({ place, name, wins })),
  };
}

function bingoDocument(record: BingoRecord): object {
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
      cards: cards.map((card) => chunks(card, SIDE)),
      totalWins: totals[index],
    })),
    games,
  };
}

function nightDocument(record: NightRecord): object {
  const view = nightView(record);
  return {
    pack: record.setup.pack ?? null,
    seal: view.seal ?? null,
    games: playedGames(view).map((game) => ({
      game: game.number,
      balls: game.balls,
      stages: playedStages(game).map(({ pattern, prize }) => ({ pattern: pattern.name, prize })),
      winners: game.stages.flatMap(({ pattern, prize, winners }) =>
        winners.map(({ card = null, name, call, overruled }) => ({
          pattern: pattern.name,
          card,
          name,
          call,
          ...(prize && { prize }),
          ...(overruled && { overruled }),
        })),
      ),
    })),
  };
}
