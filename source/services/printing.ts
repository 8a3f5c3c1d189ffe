import type { CardsJob } from '../state/cards/job';
import { isWebPage } from '../state/cards/settings';
import type { GameKind, GameRecord, RecordOf } from '../state/games/record';
import { tournamentView } from '../state/tournament/view';
import { InputError } from '../text/input-error';
import { checkTarget, writeNewFile } from './write-file';

// pdfkit is most of the program's weight, so it is loaded only here, when it is needed.

/** Gives the paths written: the cards, and then the call sheet that goes with printed words. */
export async function printCards(
  job: CardsJob,
  path: string,
  overwrite: boolean,
  onProgress: (share: number) => void,
): Promise<string[]> {
  if (isWebPage(path)) {
    return [
      await writeNewFile(path, overwrite, async () =>
        (await import('./cards-page/page')).writeCardsPage(job),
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

type Printable = { name: string; draw: (font: string | undefined) => Promise<Buffer> };

const SHEETS: { [Kind in GameKind]: ((record: RecordOf<Kind>) => Printable) | undefined } = {
  tournament: (record) => ({
    name: tournamentView(record).hasTables ? 'tournament' : 'bracket',
    draw: async (font) =>
      (await import('./pdf/tournament-pdf')).drawTournamentPdf(record, font, new Date()),
  }),
  bingo: undefined,
  night: (record) => ({
    name: 'report',
    draw: async (font) => (await import('./pdf/night-report')).drawNightReport(record, font),
  }),
};

/** A game's results on paper, and what to call the file. */
export function sheetOf(record: GameRecord): Printable {
  const sheet = SHEETS[record.kind] as ((record: GameRecord) => Printable) | undefined;
  if (!sheet) {
    throw new InputError('Only a tournament or a bingo night has a PDF. Try csv or markdown.');
  }
  return sheet(record);
}
