import { clamp } from 'es-toolkit';
import type { TournamentView } from '../../../state/tournament/view';
import type { Area } from '../../display';

export type TournamentLayout = { list: Area; lastGame: Area; bracket: Area; listRows: number };

const ROWS_AROUND_THROWS = 6;

/** The last game's pane grows with its throws, at the list's expense. */
export function tournamentLayout({ width, height }: Area, view: TournamentView): TournamentLayout {
  const side =
    width >= 140 ? clamp(Math.floor(width * 0.3), 48, 70) : clamp(Math.floor(width * 0.3), 26, 40);
  const usual = height >= 40 && side >= 48 && !view.isRefereed ? 18 : height >= 20 ? 9 : 7;
  const lastHeight = clamp(
    (view.lastGame?.throws.length ?? 0) + ROWS_AROUND_THROWS,
    usual,
    Math.max(usual, height - 7),
  );
  return {
    list: { width: side, height: height - lastHeight },
    lastGame: { width: side, height: lastHeight },
    bracket: { width: width - side, height },
    listRows: height - lastHeight - 3,
  };
}
