import type { NightRecord } from '../../state/night/record';
import { nightView, playedGames, playedStages } from '../../state/night/view';

export function nightDocument(record: NightRecord): object {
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
