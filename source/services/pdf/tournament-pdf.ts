import type { TournamentRecord } from '../../state/tournament/record';
import { tournamentView } from '../../state/tournament/view';
import { drawBracketPages } from './bracket-pages';
import { drawPairingsPage } from './pairings-page';
import type { Drawn } from './sheet';
import { drawTablePages } from './table-pages';
import { drawOwnLists, drawTimetablePages } from './timetable-pages';
import { TournamentSheet } from './tournament-sheet';

/** The tournament as it stands, to pin on a wall and fill in. */
export function drawTournamentPdf(
  record: TournamentRecord,
  font: string | undefined,
  today: Date,
): Promise<Drawn> {
  const view = tournamentView(record);
  const sheet = new TournamentSheet(record, font, today);
  if (view.timetable) drawTimetablePages(sheet, view, record.setup);
  if (view.sport?.numbersBoards && view.currentRound) {
    drawPairingsPage(sheet, record, view.currentRound);
  }
  if (view.hasTables) drawTablePages(sheet, record);
  for (const tree of view.trees) drawBracketPages(sheet, view, tree);
  if (view.timetable) drawOwnLists(sheet, view);
  return sheet.finish();
}
