import { uniq } from 'es-toolkit';
import type { CardsJob } from '../state/cards/job';
import { isWebPage } from '../state/cards/settings';
import type { GameKind, GameRecord, RecordOf } from '../state/games/record';
import { tournamentView } from '../state/tournament/view';
import { quoted } from '../text/clean';
import { InputError } from '../text/input-error';
import { abridged } from '../text/numbers';
import type { Drawn } from './pdf/sheet';
import { checkTarget, writeNewFile } from './write-file';

// pdfkit is most of the program's weight, so it is loaded only here, when it is needed.

/** The paths written, and a note of any text that could not be printed whole. */
type Printed = { paths: string[]; note?: string };

const MOST_NAMED = 6;

/** Writes the cards, and then the call sheet that goes with printed words. */
export async function printCards(
  job: CardsJob,
  path: string,
  overwrite: boolean,
  onProgress: (share: number) => void,
): Promise<Printed> {
  if (isWebPage(path)) {
    checkTarget(path, overwrite);
    const { writeCardsPage } = await import('./cards-page/page');
    return { paths: [writeNewFile(path, overwrite, writeCardsPage(job))] };
  }

  const drawers: Record<string, () => Promise<Drawn>> = {
    [path]: async () => (await import('./pdf/cards-pdf')).drawCardsPdf(job, onProgress),
  };
  if (job.words) {
    drawers[`${path.replace(/\.pdf$/i, '')}-calls.pdf`] = async () =>
      (await import('./pdf/call-sheet')).drawCallSheet(job);
  }
  return writePdfs(drawers, overwrite);
}

/** Draws a PDF for each path. Every path is checked first, since drawing can take a while. */
export async function writePdfs(
  drawers: Record<string, () => Promise<Drawn>>,
  overwrite: boolean,
): Promise<Printed> {
  for (const path of Object.keys(drawers)) checkTarget(path, overwrite);
  const paths: string[] = [];
  const texts: string[] = [];
  for (const [path, draw] of Object.entries(drawers)) {
    const { bytes, incomplete } = await draw();
    paths.push(writeNewFile(path, overwrite, bytes));
    texts.push(...incomplete);
  }
  if (texts.length === 0) return { paths };
  const names = abridged(uniq(texts).map(quoted), MOST_NAMED).join(', ');
  return {
    paths,
    note: `No font on this computer has every character of ${names}, so some are left out or printed as boxes. To print them, give a font that has them with --font FILE.`,
  };
}

type Printable = { name: string; draw: (font: string | undefined) => Promise<Drawn> };

const RESULTS_PDFS: { [Kind in GameKind]: ((record: RecordOf<Kind>) => Printable) | undefined } = {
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
export function resultsPdfOf(record: GameRecord): Printable {
  const pdfOf = RESULTS_PDFS[record.kind] as ((record: GameRecord) => Printable) | undefined;
  if (!pdfOf) {
    throw new InputError('Only a tournament or a bingo night has a PDF. Try csv or markdown.');
  }
  return pdfOf(record);
}
