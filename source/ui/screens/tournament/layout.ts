import { clamp } from 'es-toolkit';
import type { PublicTournament } from '../../../state/tournament/record';
import { isScouted } from '../../../state/tournament/scouting';
import { isOver, tournamentView } from '../../../state/tournament/view';
import { lastGameStory, type Sentence } from '../../../state/tournament/words';
import type { Area } from '../../display';
import { widestOf } from '../../drawing/short-names';
import { HEIGHT_WITH_HANDS, layOutStory, WIDTH_WITH_HANDS } from './last-game-pane';
import { SCOUTING_HEIGHT } from './scouting-pane';

export type TournamentLayout = {
  /** All that is beside the board. */
  side: Area;
  /** The seeds, a round's winners or the standings. */
  list: Area;
  scouting: Area | undefined;
  lastGame: Area | undefined;
  board: Area;
};

const NARROWEST_LIST = 26;
/** Borders, pointer, a seed and the `v` between two names. */
const BESIDE_NAMES = 12;
/** The same with a table's number, or a score between them. */
const BESIDE_REFEREED_NAMES = 18;
/** The house players' sixteen seeds, inside a border. */
const USUAL_HEIGHT = 18;

/** The sizes of the panes. The last game's grows with its throws, and a referee's screen does without it. */
export function tournamentLayout(
  { width, height }: Area,
  record: PublicTournament,
  afterword: readonly string[],
): TournamentLayout {
  const view = tournamentView(record);
  const wanted =
    2 * widestOf(view.labels) + (view.isRefereed ? BESIDE_REFEREED_NAMES : BESIDE_NAMES);
  // Beside a final table, the side is wider to hold the champion's name in large letters.
  const share = isOver(view) && view.trees.length === 0 ? 0.42 : view.isRefereed ? 0.34 : 0.25;
  const sideWidth = clamp(
    Math.max(wanted, Math.floor(width * share)),
    NARROWEST_LIST,
    Math.floor(width * 0.45),
  );
  const top = view.isRefereed
    ? height
    : height - lastGameHeight({ width, height }, lastGameStory(record, afterword));
  const scouting =
    isScouted(record) && !isOver(view) && top >= 10
      ? { width: sideWidth, height: SCOUTING_HEIGHT }
      : undefined;
  return {
    side: { width: sideWidth, height: top },
    list: { width: sideWidth, height: top - (scouting?.height ?? 0) },
    scouting,
    board: { width: width - sideWidth, height: top },
    lastGame: view.isRefereed ? undefined : { width, height: height - top },
  };
}

function lastGameHeight({ width, height }: Area, story: readonly Sentence[]): number {
  const usual =
    height > USUAL_HEIGHT + HEIGHT_WITH_HANDS && width > WIDTH_WITH_HANDS ? HEIGHT_WITH_HANDS : 4;
  const needed = layOutStory(story, width - 4, usual - 2).rows.length + 2;
  return clamp(needed, usual, Math.max(usual, Math.floor(height / 2)));
}
