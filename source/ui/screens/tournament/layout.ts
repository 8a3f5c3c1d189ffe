import { clamp } from 'es-toolkit';
import type { TournamentRecord } from '../../../state/tournament/record';
import { isScouted } from '../../../state/tournament/scouting';
import { lastGameStory } from '../../../state/tournament/story';
import { tournamentView } from '../../../state/tournament/view';
import type { Area } from '../../display';
import { widestOf } from '../../drawing/short-names';
import { HEIGHT_WITH_HANDS, layOutStory } from './last-game-pane';
import { SCOUTING_HEIGHT } from './scouting-pane';

export type TournamentLayout = {
  list: Area;
  scouting: Area | undefined;
  lastGame: Area;
  board: Area;
};

const NARROWEST_LIST = 26;
/** Borders, pointer, a seed and the `v` between two names. */
const BESIDE_NAMES = 12;
/** The house players' sixteen seeds, inside a border. */
const USUAL_HEIGHT = 18;

/** The last game's pane grows with its throws, at the others' expense. */
export function tournamentLayout(
  { width, height }: Area,
  record: TournamentRecord,
): TournamentLayout {
  const view = tournamentView(record);
  const side = clamp(
    Math.max(2 * widestOf(view.labels) + BESIDE_NAMES, Math.floor(width / 4)),
    NARROWEST_LIST,
    Math.floor(width * 0.45),
  );
  const usual =
    height >= USUAL_HEIGHT + HEIGHT_WITH_HANDS + 1 && width > 102 ? HEIGHT_WITH_HANDS : 4;
  const needed = layOutStory(lastGameStory(record), width - 4, usual - 2).rows.length + 2;
  const top = height - clamp(needed, usual, Math.max(usual, Math.floor(height / 2)));
  const scouting =
    isScouted(record) && view.champion === undefined && top >= 10
      ? { width: side, height: SCOUTING_HEIGHT }
      : undefined;
  return {
    list: { width: side, height: top - (scouting?.height ?? 0) },
    scouting,
    board: { width: width - side, height: top },
    lastGame: { width, height: height - top },
  };
}
