import { clamp } from 'es-toolkit';
import type { PublicTournament } from '../../../state/tournament/record';
import { isScouted } from '../../../state/tournament/scouting';
import { isOver, tournamentView } from '../../../state/tournament/view';
import { lastGameStory, type Sentence } from '../../../state/tournament/words';
import type { Area } from '../../display';
import { widestOf } from '../../drawing/short-names';
import { HAND, layOutStory, NARROWEST_WITH_HANDS } from './last-game-pane';
import { SCOUTING_HEIGHT } from './scouting-pane';

export type TournamentLayout = {
  /** The list, the scouting and the results together. */
  side: Area;
  /** The seeds, a round's winners or the standings. */
  list: Area;
  scouting: Area | undefined;
  results: Area | undefined;
  lastGame: Area | undefined;
  board: Area;
};

const NARROWEST_LIST = 26;
/** Borders, pointer, a seed and the `v` between two names. */
const BESIDE_NAMES = 12;
/** The same with a table's number, or a score between them. */
const BESIDE_REFEREED_NAMES = 18;
export const TIME_WIDTH = '10:00 '.length;
/** A referee's list is wider than this only for long names. */
const WIDEST_GAMES = 52;
const LEAST_RESULTS_HEIGHT = 5;
/** From this size the last game goes under the list, which leaves the board the window's whole height. */
const LARGE: Area = { width: 120, height: 32 };

/** The sizes of the panes. The last game's grows with its throws, and a referee's screen does without it. */
export function tournamentLayout(
  { width, height }: Area,
  record: PublicTournament,
  afterword: readonly string[],
): TournamentLayout {
  const view = tournamentView(record);
  const wanted =
    2 * widestOf(view.labels) +
    (view.isRefereed ? BESIDE_REFEREED_NAMES : BESIDE_NAMES) +
    (view.timetable ? TIME_WIDTH : 0);
  // Beside a final table, the side is wider to hold the champion's name in large letters.
  const inPlay = view.isRefereed ? Math.min(0.34, WIDEST_GAMES / width) : 0.25;
  const share = isOver(view) && view.trees.length === 0 ? 0.42 : inPlay;
  const isLarge = !view.isRefereed && width >= LARGE.width && height >= LARGE.height;
  const sideWidth = clamp(
    Math.max(wanted, Math.floor(width * share)),
    isLarge ? NARROWEST_WITH_HANDS : NARROWEST_LIST,
    Math.floor(width * 0.45),
  );
  const lastGame = view.isRefereed
    ? undefined
    : lastGameSize(
        { width: isLarge ? sideWidth : width, height },
        lastGameStory(record, afterword),
        isLarge,
      );
  const top = height - (lastGame?.height ?? 0);
  const scouting = isScouted(record) && !isOver(view) && top >= 10 ? SCOUTING_HEIGHT : 0;
  const spare = top - scouting - (view.names.length + 2);
  const hasChampionBeside = isOver(view) && view.trees.length === 0;
  const results = isLarge && spare >= LEAST_RESULTS_HEIGHT && !hasChampionBeside ? spare : 0;
  const ofHeight = (rows: number): Area => ({ width: sideWidth, height: rows });
  return {
    side: ofHeight(top),
    list: ofHeight(top - scouting - results),
    scouting: scouting > 0 ? ofHeight(scouting) : undefined,
    results: results > 0 ? ofHeight(results) : undefined,
    board: { width: width - sideWidth, height: isLarge ? height : top },
    lastGame,
  };
}

function lastGameSize(
  { width, height }: Area,
  story: readonly Sentence[],
  hasHands: boolean,
): Area {
  const hands = hasHands ? HAND.height + 1 : 0;
  const storyRows = hasHands ? 4 : 2;
  const needed = layOutStory(story, width - 4, storyRows).rows.length;
  const rows = hands + Math.max(storyRows, needed) + 2;
  return { width, height: Math.min(rows, Math.max(4, Math.floor(height / 2))) };
}
