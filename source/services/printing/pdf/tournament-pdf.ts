import { at, chunk, clamp, range } from 'es-toolkit';
import type { TournamentRecord } from '../../../state/formats/record';
import { describeSeries, type Series, seriesGrid } from '../../../state/formats/series';
import { tournamentView } from '../../../state/formats/view';
import { drawBracketPages } from './bracket-pages';
import { drawPairingsPage } from './pairings-page';
import type { Drawn } from './sheet';
import { drawStandingsPages } from './standings-pages';
import { drawOwnLists, drawTimetablePages } from './timetable-pages';
import { TitledSheet, TournamentSheet } from './tournament-sheet';

/** The tournament as it stands, to pin on a wall and fill in. */
export function drawTournamentPdf(
  record: TournamentRecord,
  font: string | undefined,
  today: Date,
): Promise<Drawn> {
  const view = tournamentView(record);
  const sheet = new TournamentSheet(record, font, today);
  const timetable = view.timetable && drawTimetablePages(sheet, view);
  const round = view.sport?.numbersBoards ? view.currentRound : undefined;
  if (round) drawPairingsPage(sheet, record, round);
  if (view.hasStandings) drawStandingsPages(sheet, record, round ? undefined : timetable);
  for (const tree of view.trees) drawBracketPages(sheet, view, tree);
  if (view.timetable) drawOwnLists(sheet, view);
  return sheet.finish();
}

/** A longer season is continued underneath. */
const MOST_EVENTS_ABREAST = 12;

export function drawSeasonPdf(series: Series, font: string | undefined): Promise<Drawn> {
  const sheet = new TitledSheet(series.title, describeSeries(series), font);
  const [headings, ...rows] = seriesGrid(series).map((row) => row.map(String));
  const drawer = sheet.tables(
    '',
    clamp(640 / (rows.length + 1), 20, 36),
    rows.length > 20 ? 11 : 14,
    series.events.length > 5 ? 'landscape' : 'portrait',
  );
  const [always, events] = [range(4), range(4, headings!.length)];
  for (const some of events.length > 0 ? chunk(events, MOST_EVENTS_ABREAST) : [[]]) {
    const shown = [...always, ...some];
    drawer.title('Standings', rows.length);
    drawer.table(
      shown.map((at) =>
        at === 1 ? { align: 'left' } : { heading: headings![at], width: at < 4 ? 50 : 40 },
      ),
      rows.map((row) => ({ cells: at(row, shown), hasRule: true })),
    );
  }
  return sheet.finish();
}
