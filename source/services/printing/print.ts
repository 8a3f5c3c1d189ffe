import { uniq } from 'es-toolkit';
import type { CardsJob } from '../../state/cards/job';
import { isWebPage } from '../../state/cards/settings';
import { tournamentView } from '../../state/formats/view';
import { isSeries, type Results } from '../../state/games/results';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { abridged } from '../../text/numbers';
import { checkTarget, writeNewFile } from '../storage/write-file';
import type { Drawn } from './pdf/sheet';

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

/** A game's results on paper, and what to call the file. */
export function resultsPdfOf(results: Results): Printable {
  if (isSeries(results)) {
    return {
      name: 'season',
      draw: async (font) => (await import('./pdf/tournament-pdf')).drawSeasonPdf(results, font),
    };
  }
  switch (results.kind) {
    case 'tournament':
      return {
        name: tournamentView(results).hasStandings ? 'tournament' : 'bracket',
        draw: async (font) =>
          (await import('./pdf/tournament-pdf')).drawTournamentPdf(results, font, new Date()),
      };
    case 'night':
      return {
        name: 'report',
        draw: async (font) => (await import('./pdf/night-report')).drawNightReport(results, font),
      };
    case 'bingo':
      return refuse('Only a tournament or a bingo night has a PDF. Try csv or markdown.');
  }
}
