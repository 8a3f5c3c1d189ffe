import type { CardsJob } from '../state/cards-job';
import type { TournamentRecord } from '../state/tournament/record';
import { tournamentView } from '../state/tournament/view';
import { freeName, writeNewFile } from './write-file';

// pdfkit is most of the program's weight, so it is loaded only here, when it is needed.

export function printCards(
  job: CardsJob,
  path: string,
  overwrite: boolean,
  onProgress: (share: number) => void,
): Promise<string> {
  return writeNewFile(path, overwrite, async () =>
    (await import('./pdf/cards-pdf')).drawCardsPdf(job, onProgress),
  );
}

export function printBracket(record: TournamentRecord, font: string | undefined): Promise<string> {
  const name = tournamentView(record).hasTables ? 'tournament' : 'bracket';
  return writeNewFile(freeName(name, 'pdf'), false, async () =>
    (await import('./pdf/tournament-pdf')).drawTournamentPdf(record, font, new Date()),
  );
}
