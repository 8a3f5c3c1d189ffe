import type { TournamentRecord } from '../../state/tournament/record';
import { tournamentView } from '../../state/tournament/view';
import { drawBracketPages } from './bracket-pages';
import { drawPairingsPage } from './pairings-page';
import { drawTablePages } from './table-pages';
import { TournamentSheet } from './tournament-sheet';

/** The tournament as it stands, to pin on a wall and fill in. */
export function drawTournamentPdf(
  record: TournamentRecord,
  font: string | undefined,
  today: Date,
): Promise<Buffer> {
  const view = tournamentView(record);
  const sheet = new TournamentSheet(record, font, today);
  if (view.sport?.numbersBoards && view.currentRound) {
    drawPairingsPage(sheet, record, view.currentRound);
  }
  if (view.hasTables) drawTablePages(sheet, record);
  for (const tree of view.trees) drawBracketPages(sheet, view, tree);
  return sheet.finish();
}
