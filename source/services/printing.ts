import type { CardsJob } from '../state/cards-job';
import type { NightRecord } from '../state/night/record';
import type { TournamentRecord } from '../state/tournament/record';
import { tournamentView } from '../state/tournament/view';
import { checkTarget, freeName, writeNewFile } from './write-file';

// pdfkit is most of the program's weight, so it is loaded only here, when it is needed.

/** Gives the paths written: the cards, and then the call sheet that goes with printed words. */
export async function printCards(
  job: CardsJob,
  path: string,
  overwrite: boolean,
  onProgress: (share: number) => void,
): Promise<string[]> {
  if (/\.html?$/i.test(path)) {
    return [
      await writeNewFile(path, overwrite, async () =>
        (await import('./cards-page')).writeCardsPage(job),
      ),
    ];
  }

  const callsPath = `${path.replace(/\.pdf$/i, '')}-calls.pdf`;
  for (const target of job.words ? [path, callsPath] : [path]) checkTarget(target, overwrite);
  const calls = job.words && (await (await import('./pdf/call-sheet')).drawCallSheet(job));
  const cards = await writeNewFile(path, overwrite, async () =>
    (await import('./pdf/cards-pdf')).drawCardsPdf(job, onProgress),
  );
  return calls ? [cards, await writeNewFile(callsPath, overwrite, () => calls)] : [cards];
}

export function printReport(
  record: NightRecord,
  path: string,
  overwrite: boolean,
  font: string | undefined,
): Promise<string> {
  return writeNewFile(path, overwrite, async () =>
    (await import('./pdf/night-report')).drawNightReport(record, font),
  );
}

export function printBracket(record: TournamentRecord, font: string | undefined): Promise<string> {
  const name = tournamentView(record).hasTables ? 'tournament' : 'bracket';
  return writeNewFile(freeName(name, 'pdf'), false, async () =>
    (await import('./pdf/tournament-pdf')).drawTournamentPdf(record, font, new Date()),
  );
}
