import { existsSync } from 'node:fs';
import type { CardsJob } from '../state/cards-job';
import type { TournamentRecord } from '../state/tournament/record';
import { writeNewFile } from './files';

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

/** One key does it, with no question, so it takes the first name that is free. */
export function printBracket(record: TournamentRecord, font: string | undefined): Promise<string> {
  let path = 'bracket.pdf';
  for (let number = 2; existsSync(path); number++) path = `bracket-${number}.pdf`;
  return writeNewFile(path, false, async () =>
    (await import('./pdf/bracket-pdf')).drawBracketPdf(record, font),
  );
}
