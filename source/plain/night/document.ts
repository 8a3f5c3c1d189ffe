import type { NightRecord } from '../../state/night/record';
import { amountsOf } from '../../state/night/shares';
import { nightView, playedGames, playedStages, sealOfNight } from '../../state/night/view';

export function nightDocument(record: NightRecord): object {
  const view = nightView(record);
  return {
    title: record.setup.title,
    pack: record.setup.pack ?? null,
    seal: sealOfNight(record) ?? null,
    games: playedGames(view).map((game) => ({
      game: game.number,
      balls: game.balls.map((ball) => view.variant.faceOf(ball)),
      stages: playedStages(game).map((stage) => ({
        pattern: stage.pattern.name,
        prize: stage.prize,
        leftOver: amountsOf(stage)?.leftOver || undefined,
      })),
      winners: game.stages.flatMap((stage) =>
        stage.winners.map(({ card = null, name, call, overruled }) => ({
          pattern: stage.pattern.name,
          card,
          name,
          call,
          ...(stage.prize && { prize: stage.prize, share: amountsOf(stage)?.share }),
          ...(overruled && { overruled }),
        })),
      ),
    })),
  };
}
