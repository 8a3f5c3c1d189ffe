import { clamp } from 'es-toolkit';
import type { TournamentView } from '../../state/formats/view';
import type { Area } from '../display';
import { widestOf } from '../drawing/short-names';
import { CHAMPION_SHARE, hasChampionBeside } from '../formats/ending';

const NARROWEST_LIST = 26;
/** The columns of a game's row that are not names: borders, the pointer, and a table's number or a score. */
const BESIDE_NAMES = 18;
export const TIME_WIDTH = '10:00 '.length;
/** The list of games is wider than this only for long names. */
const WIDEST_LIST = 52;

/** The sizes of the list of games, and of the standings or the bracket beside it. */
export function refereeLayout(
  { width, height }: Area,
  view: TournamentView,
  isForRoom = false,
): { list: Area; panel: Area } {
  const wanted = 2 * widestOf(view.names) + BESIDE_NAMES + (view.timetable ? TIME_WIDTH : 0);
  const share = hasChampionBeside(view) ? CHAMPION_SHARE : Math.min(0.34, WIDEST_LIST / width);
  const listWidth = clamp(
    Math.max(wanted, Math.floor(width * share)),
    NARROWEST_LIST,
    Math.floor(width * (isForRoom && !view.timetable ? 0.52 : 0.45)),
  );
  return { list: { width: listWidth, height }, panel: { width: width - listWidth, height } };
}
